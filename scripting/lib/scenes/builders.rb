module Wisp
  # @api private
  USUAL_RADIUS = 8

  # The verbs that add components to a scene. A leading symbol names the component, and the keywords are its properties.
  # A block makes it the parent of what the block adds.
  module Builders
    # Holds other components, and can lay them out in a row or a column.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam block [Block]
    # @return [Block]
    def block(name = nil, **properties, &inside)
      wisp_build(Block, :block, name, properties, inside)
    end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam rect [Block]
    # @return [Block]
    def rect(name = nil, **properties, &inside)
      wisp_build(Block, :rect, name, wisp_painted(properties), inside)
    end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam circle [Circle]
    # @return [Circle]
    def circle(name = nil, **properties, &inside)
      wisp_build(Circle, :circle, name, { radius: USUAL_RADIUS }.merge(wisp_painted(properties)), inside)
    end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam line [Line]
    # @return [Line]
    def line(name = nil, **properties, &inside)
      wisp_build(Line, :line, name, properties, inside)
    end

    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam polygon [Polygon]
    # @return [Polygon]
    def polygon(name = nil, **properties, &inside)
      wisp_build(Polygon, :polygon, name, wisp_painted(properties), inside)
    end

    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam text [Text]
    # @return [Text]
    def text(*name_and_text, **properties, &inside)
      name, words = wisp_name_and(:text, name_and_text) { properties.fetch(:text, "") }
      wisp_build(Text, :text, name, properties.merge(text: words), inside)
    end

    # @param name_and_picture [Array] a file, an Image or a lambda; a name may come first
    # @param frame [Vec2, nil] the size of a sheet's frames, of which `index:` picks one
    # @param area [Array<Integer>, nil] a part of the picture
    # @param border [Integer, nil] makes a nine-slice, whose corners keep their size
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam image [Picture]
    # @return [Picture]
    def image(*name_and_picture, frame: nil, area: nil, border: nil, **properties, &inside)
      name, picture = wisp_name_and(:image, name_and_picture) { raise ArgumentError, "image needs a picture" }
      wisp_build(Picture, :image, name, { picture: picture }.merge(properties), inside) do |made|
        made.wisp_cut({ frame: frame, area: area, border: border })
      end
    end

    # With arguments or a block it adds a world; without, it returns the scene's.
    # @param name_and_kind [Array<Symbol>] :topdown, or :side, which has a gravity of 900; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam world [World]
    # @return [World]
    def world(*name_and_kind, **properties, &inside)
      return wisp_stage.current_world if name_and_kind.empty? && properties.empty? && !inside

      *names, kind = name_and_kind
      raise ArgumentError, "world takes a name and a kind, such as world :cave, :side" if names.size > 1

      wisp_build(World, :world, names.first, properties, inside) { |made| made.wisp_begin(kind || :topdown) }
    end

    private

    def wisp_build(type, verb, name, properties, inside)
      Mistakes.wrong_type("the name of a #{verb}", "a symbol", name) unless name.nil? || name.is_a?(Symbol)
      wisp_life.check_open(verb)
      component = type.allocate
      component.wisp_join(wisp_stage, wisp_stage.parent, verb, name)
      begin
        yield component if block_given?
        Properties.assign(component, properties, verb) { component.wisp_life }
      rescue StandardError
        component.remove
        raise
      end
      wisp_stage.nest(component) { inside.call(component) } if inside
      component
    end

    # With an outline and no colour, a shape is hollow.
    def wisp_painted(properties)
      { color: properties.key?(:outline) ? nil : :white }.merge(properties)
    end

    def wisp_name_and(verb, arguments)
      name = arguments.first if arguments.first.is_a?(Symbol)
      rest = name ? arguments.drop(1) : arguments
      raise ArgumentError, "#{verb} takes a name and one more argument, then keywords" if rest.size > 1

      [name, rest.empty? ? yield : rest.first]
    end
  end
end
