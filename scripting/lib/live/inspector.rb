module Wisp
  # What the console shows of the thing that was clicked. It only reads the game, and runs none of its code.
  #
  # A target names that thing in a way that a replay can find again: "object WORLD ID", "component INDEX INDEX ...",
  # or nothing for the scene on top.
  # @api private
  module Inspector
    extend self

    # So many canvas pixels from its centre, a click finds an object that has nothing to see.
    REACH = 10
    DIGITS = 2
    MOST_ITEMS = 4
    SMALL_STEP = 0.1

    # @param x [String] on the canvas
    # @param y [String]
    # @return [String] the target there
    def pick(x, y)
      stage = Wisp.director.stages.last
      return "" unless stage

      point = Vec2[x.to_f, y.to_f]
      front_first(stage.root).each do |component|
        found = component.is_a?(World) ? object_at(component, point) : component_at(component, point)
        return found if found
      end
      ""
    end

    # @param target [String]
    # @return [Entity, Component, Scene, nil] the scene, if the thing is gone
    def find(target)
      stage = Wisp.director.stages.last
      return unless stage

      kind, *numbers = target.split
      numbers = numbers.map(&:to_i)
      found = case kind
              when "object" then object_in(stage.worlds[numbers.first], numbers.last)
              when "component" then numbers.reduce(stage.root) { |holder, index| holder&.wisp_children&.[](index) }
              end
      found || stage.scene
    end

    # @param target [String]
    # @return [String] lines: its title, where it comes from, its box on the canvas, and then for each value its name,
    #   how it looks, code that sets it and the step of a number, between tabs
    def describe(target)
      thing = find(target)
      return "no scene\n\n\n" unless thing

      rows = properties_of(thing).map { |name, value| row(name, "self.#{name}", value) }
      variables = own?(thing) ? Native.own_variables(thing) : []
      rows += variables.map { |name| row(name, name, thing.instance_variable_get(name)) }
      [*heading_of(thing), *rows].join("\n")
    end

    private

    def own?(thing) = !thing.is_a?(Component)

    def object_in(world, id) = world&.all&.find { |object| object.wisp_id == id }

    def front_first(holder)
      children = holder.wisp_children.select(&:visible).each_with_index.sort_by { |child, index| [-child.z, -index] }
      children.flat_map { |child, _index| front_first(child) << child }
    end

    def object_at(world, point)
      place = world.camera.to_world(point)
      near = world.within(place, REACH / world.camera.zoom.to_f)
      object = world.at_point(place).first || near.min_by { |each| each.wisp_position.distance_to(place) }
      "object #{world.wisp_life.stage.worlds.index(world)} #{object.wisp_id}" if object
    end

    # Blocks only hold others, and what covers the whole canvas is a backdrop or a curtain.
    def component_at(component, point)
      x, y, width, height = component.bounds
      return if component.instance_of?(Block) || (width >= canvas_size.x && height >= canvas_size.y)
      return unless point.x.between?(x, x + width) && point.y.between?(y, y + height)

      "component #{path_of(component).join(" ")}"
    end

    def path_of(component)
      holder = component.parent
      holder ? path_of(holder) << holder.wisp_children.index(component) : []
    end

    def heading_of(thing)
      case thing
      when Entity then [name_of(thing), Native.spawned_at(thing), box_of(thing).join(" ")]
      when Component
        [[thing.class.name.split("::").last, thing.name&.inspect].join(" "), "", thing.bounds.join(" ")]
      else ["scene #{thing.wisp_name.inspect}", "frame #{thing.wisp_stage.clock.frame}", ""]
      end
    end

    def name_of(object) = "#{Filter.names_of(object.class).first || "object"} #{object.wisp_id}"

    def box_of(object)
      camera = object.wisp_world.camera
      sprite = Native.first_sprite(object)
      size = sprite ? (sprite.size * object.wisp_scale).abs * camera.zoom : Vec2[REACH, REACH] * 2
      center = camera.to_screen(object.wisp_position + (sprite ? sprite.offset : Vec2::ZERO))
      (center - (size / 2)).to_a + size.to_a
    end

    def properties_of(thing)
      case thing
      when Entity
        { x: thing.wisp_position.x, y: thing.wisp_position.y, vx: thing.wisp_velocity.x, vy: thing.wisp_velocity.y,
          rotation: thing.wisp_rotation, scale: thing.wisp_scale, z: thing.wisp_z, alpha: thing.wisp_alpha,
          visible: thing.wisp_visible }
      when Component
        names = [:text, :x, :y, :size, :color, :z, :alpha, :visible].select { |name| thing.respond_to?(:"#{name}=") }
        names.to_h { |name| [name, thing.__send__(name)] }
      else {}
      end
    end

    def row(name, place, value)
      source = source_of(value)
      [name, look_of(value, 0), source ? "#{place} = #{source}" : place, step_of(name, value)].join("\t")
    end

    def step_of(name, value)
      return unless value.is_a?(Numeric)

      fine = name == :alpha || (name.start_with?("@") && value.is_a?(Float) && value.abs <= 2)
      fine ? SMALL_STEP : 1
    end

    def source_of(value)
      case value
      when Float then (value.finite? ? value.round(DIGITS) : value).inspect
      when Integer, Symbol, String, nil, true, false then value.inspect
      when Vec2 then "Vec2[#{source_of(value.x)}, #{source_of(value.y)}]"
      end
    end

    def look_of(value, depth)
      case value
      when Entity then value.wisp_alive? ? name_of(value) : "#{name_of(value)} (destroyed)"
      when Array then "[#{items_of(value, depth) { |item| look_of(item, depth + 1) }}]"
      when Hash then "{#{items_of(value, depth) { |key, item| "#{look_of(key, 2)} => #{look_of(item, depth + 1)}" }}}"
      else source_of(value) || Native.show(value)
      end
    end

    def items_of(items, depth, &look)
      shown = depth > 1 ? [] : items.first(MOST_ITEMS).map(&look)
      (items.size > shown.size ? shown << "#{items.size - shown.size} more" : shown).join(", ")
    end
  end
end
