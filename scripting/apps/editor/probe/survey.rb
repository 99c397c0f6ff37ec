module EditorProbe
  # Lists and measures what the scene holds. A thing is known to the editor by its place in `@things`.
  module Survey
    extend self

    # Of those of one kind that one call made. The rest are drawn, but not listed.
    MOST_ALIKE = 60
    # Half the size of an object that has no picture.
    BARE = Vec2[6, 6]
    FAR = 1000.0

    # @return [Array<Hash>] parents before their children
    def list
      @things, @records = [], []
      @listed = Hash.new(0)
      visit(Wisp.director.top.root, nil)
      [Wisp.director.top.scene, Wisp.director.top.root].each { |owner| record_parts(owner, nil) }
      @records.zip(@things).map do |record, thing|
        record.merge(unlisted: [@listed[[record[:site], thing.class]] - MOST_ALIKE, 0].max)
      end
    end

    # @param index [Integer]
    # @return [Hash] its corners on the canvas, and what a step right and a step down are in its `at`
    def place(index)
      thing = @things[index]
      case thing
      when Entity then place_object(thing)
      when Wisp::Tilemap then place_tilemap(thing)
      else place_component(thing)
      end
    end

    # @param index [Integer, nil] of a component, or nil for the scene
    # @param point [Array<Numeric>] on the canvas
    # @return [Array<Numeric>] the `at` that puts a child there
    def point_in(index, point)
      holder = index ? @things[index] : Wisp.director.top.root
      return holder.camera.to_world(point).to_a if holder.is_a?(Wisp::World)

      (Wisp::Native.to_local(holder, point) - (holder.respond_to?(:padding) ? holder.padding : 0)).to_a
    end

    # @param index [Integer]
    # @param names [Array<Symbol>]
    # @return [Array<String, nil>] each value as Ruby
    def values(index, names)
      thing = @things[index]
      names.map do |name|
        reader = reader_of(thing, name)
        plain(thing.__send__(reader)).inspect if thing.respond_to?(reader)
      end
    end

    # Shows a change while it is being dragged, before the source has it.
    # @param index [Integer]
    # @param changes [Hash{Symbol => Object}]
    # @return [void]
    def try(index, changes)
      thing = @things[index]
      changes.each do |name, value|
        parent = thing.is_a?(Entity) && name == :at && thing.wisp_parent
        value = Vec2.from(value) + parent.wisp_position if parent
        setter = :"#{reader_of(thing, name)}="
        thing.__send__(setter, value) if thing.respond_to?(setter)
      end
      Wisp::Native.lay_out(Wisp.director.top.root)
      nil
    end

    # @param index [Integer] of a tilemap
    # @param cells [Array<Array(Integer, Integer)>]
    # @param value [Integer]
    # @return [void]
    def try_tiles(index, cells, value)
      cells.each { |x, y| @things[index][x, y] = value }
      nil
    end

    # @param on [Boolean]
    # @return [void]
    def light(on)
      @ambients ||= Wisp.director.top.worlds.map { |world| [world, world.ambient] }
      @ambients.each { |world, ambient| world.ambient = on ? ambient : nil }
      nil
    end

    # @param object [Entity]
    # @return [Array(Vec2, Vec2)] the corners of what it draws, from its centre
    def extent_of(object)
      points = Wisp::Native.visuals(object).flat_map do |visual|
        outline_of(visual).map { |point| (Vec2.from(point) * visual.scale).rotate(visual.rotation) + visual.offset }
      end
      return [BARE * -1, BARE] if points.empty?

      [:min, :max].map { |pick| Vec2[points.map(&:x).__send__(pick), points.map(&:y).__send__(pick)] }
    end

    private

    # A game may have redefined an object's plain names.
    def reader_of(thing, name)
      return name unless thing.is_a?(Entity)

      name == :at ? :wisp_position : :"wisp_#{name}"
    end

    def visit(thing, parent)
      origin = EditorProbe.origin_of(thing)
      return if origin && (@listed[[origin.site, thing.class]] += 1) > MOST_ALIKE

      parent = record(thing, origin, parent, describe(thing)) if origin
      record_parts(thing, parent) if origin
      held_by(thing).each { |child| visit(child, parent) } if thing.is_a?(Wisp::Component)
    end

    def record_parts(object, index)
      EditorProbe.parts_of(object).each { |part, origin| record(part, origin, index, describe_part(part)) }
    end

    def held_by(component)
      return component.children unless component.is_a?(Wisp::World)

      placed = (component.tilemaps + component.all).select { |thing| EditorProbe.origin_of(thing) }
      placed.sort_by { |thing| EditorProbe.origin_of(thing).order } + component.children
    end

    def record(thing, origin, parent, details)
      @things << thing
      index = @things.size - 1
      details = details.merge(place(index), at: live_place(thing)) unless details[:kind] == "part"
      @records << details.merge(parent: parent, site: origin.site, runs: EditorProbe.runs[origin.site],
                                passed: origin.keywords, types: thing.class.ancestors.grep(Class).filter_map(&:name))
      index
    end

    def live_place(thing) = thing.is_a?(Wisp::Tilemap) ? nil : thing.__send__(reader_of(thing, :at)).to_a

    def describe(thing)
      case thing
      when Entity then describe_object(thing)
      when Wisp::Tilemap then { kind: "tilemap", shown: true }.merge(Lettering.describe(thing, world_of(thing)))
      else
        words = thing.respond_to?(:text) ? thing.text : (thing.picture if thing.is_a?(Wisp::Picture))
        { kind: "component", name: thing.name, words: (words.scrub if words.is_a?(String)), shown: thing.shown?,
          laid_out: thing.is_a?(Wisp::Box) && thing.layout != :free }
      end
    end

    def describe_part(part) = { kind: "part", name: (part.class.name if part.is_a?(Script)) }

    def describe_object(object)
      keywords = object.class.instance_method(:setup).parameters.filter_map { |kind, key| key if kind == :key }
      { kind: "object", name: Wisp::PREFABS.name_of(object.class), shown: object.wisp_visible, accepts: keywords }
    end

    def place_component(component)
      axes = to_local(component)
      own = own_corners(component, Wisp::Native.laid_out_size(component))
      corners = own.map { |corner| to_canvas(corner, *axes) || component.bounds.first(2) }
      steps = to_local(component.parent).drop(1).map(&:to_a)
      { corners: corners, steps: steps }.merge(component.is_a?(Wisp::World) ? view_of(component, [0, 0]) : {})
    end

    # The inverse of `to_local`.
    def to_canvas(point, origin, across, down)
      area = (across.x * down.y) - (across.y * down.x)
      return if area.abs < 1e-9

      from = point - origin
      [((from.x * down.y) - (from.y * down.x)) / area, ((from.y * across.x) - (from.x * across.y)) / area]
    end

    def own_corners(component, size)
      points = case component
               when Wisp::Line then [component.from, component.to]
               when Wisp::Polygon then component.points
               end
      return corners_between(Vec2::ZERO, size) if points.nil? || points.empty?

      corners_between(*[:min, :max].map { |pick| Vec2[points.map(&:x).__send__(pick), points.map(&:y).__send__(pick)] })
    end

    # Where the canvas's origin and a step along each of its axes are in a component. All is 0 in one that is scaled
    # to nothing.
    def to_local(component)
      points = [[0, 0], [FAR, 0], [0, FAR]].map { |point| Wisp::Native.to_local(component, point) }
      return [Vec2::ZERO] * 3 unless points.flat_map(&:to_a).all? { |part| part.abs < FAR**4 }

      origin, right, below = points
      [origin, (right - origin) / FAR, (below - origin) / FAR]
    end

    def corners_between(low, high) = [low, Vec2[high.x, low.y], high, Vec2[low.x, high.y]]

    def view_of(world, point) = { center: world.camera.to_screen(point).to_a, zoom: world.camera.zoom }

    def place_object(object)
      camera = object.wisp_world.camera
      corners = corners_between(*extent_of(object)).map do |corner|
        camera.to_screen(object.wisp_position + (corner * object.wisp_scale).rotate(object.wisp_rotation)).to_a
      end
      step = 1 / camera.zoom
      { corners: corners, steps: [[step, 0], [0, step]] }.merge(view_of(object.wisp_world, object.wisp_position))
    end

    def world_of(map) = Wisp.director.top.worlds.find { |world| world.tilemaps.any? { |own| own.equal?(map) } }

    def place_tilemap(map)
      world = world_of(map)
      x, y, width, height = map.bounds
      corners = corners_between(Vec2[x, y], Vec2[x + width, y + height]).map { world.camera.to_screen(_1).to_a }
      { corners: corners, cell: (map.tile_size * world.camera.zoom).to_a }
    end

    def outline_of(visual)
      return visual.points if visual.is_a?(Wisp::PolygonShape)
      return [visual.from, visual.to] if visual.is_a?(Wisp::LineShape)

      half = case visual
             when Wisp::CircleShape then Vec2[visual.radius, visual.radius]
             when Wisp::TextShape then Vec2[visual.text.size * visual.size / 4, visual.size / 2]
             else visual.size / 2
             end
      corners_between(half * -1, half)
    end

    def plain(value)
      case value
      when Vec2, Array then value.to_a.map { |part| plain(part) }
      when Numeric, String, Symbol, Range, true, false then value
      end
    end
  end
end
