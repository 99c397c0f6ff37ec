module Wisp
  # The tree that a scene's components form.
  class Component
    include Living

    # @api private
    attr_reader :wisp_life

    # @return [Symbol, nil] for `scene[name]`
    attr_reader :name
    # @return [Component, nil] nil for a scene's root
    attr_reader :parent

    # @api private
    # @param stage [Stage]
    # @param parent [Component, nil]
    # @param kind [Symbol] what the engine draws
    # @param name [Symbol, nil]
    # @return [void]
    def wisp_join(stage, parent, kind, name)
      @wisp_life = Life.new(parent ? self : stage.scene, stage, wisp_world)
      Native.make_node(self, @wisp_life.number, kind, parent)
      @name = name
      @parent = parent
      @children = []
      parent&.wisp_children&.push(self)
      stage.register(self)
    end

    # @return [Array<Component>] in the order in which they were added
    def children = @children.dup

    # @param name [Symbol]
    # @return [Component] the one of that name inside it. Raises if there is none
    def [](name)
      inside = descendants
      inside.find { |component| component.name == name } ||
        Mistakes.unknown("component", name, inside.filter_map(&:name).uniq)
    end

    # @return [Array<Component>] its children, theirs, and so on
    def descendants = @children.flat_map { |child| [child] + child.descendants }

    # Makes it the parent of what the block adds. In the block, `self` is the scene.
    # @yieldparam component [Component] itself
    # @yieldreceiver [Scene]
    # @return [Component] itself
    def add(&block)
      @wisp_life.check_open(:add)
      raise ArgumentError, "add needs a block" unless block

      @wisp_life.stage.nest(self) { @wisp_life.stage.scene.instance_exec(self, &block) }
      self
    end

    # Changes several properties. One that is given as a lambda stays up to date, until `set` is given it again.
    # @param properties [Hash{Symbol => Object}]
    # @return [Component] itself
    def set(**properties)
      properties.each_key { |name| @wisp_links&.delete(name)&.cancel }
      Properties.assign(self, properties, :set) { @wisp_life }
    end

    # Removes its children.
    # @return [Component] itself
    def clear
      return self unless alive?

      @wisp_life.stage.founders.forget_inside(self)
      @children.last.remove until @children.empty? || @children.last.equal?(@wisp_frame)
      self
    end

    # Takes it out of its scene, and ends its handlers and timers. It may be called twice.
    # @return [nil]
    def remove
      return unless alive?
      raise StateError, "a scene's root cannot be removed. Use `clear`, or leave the scene" unless @parent

      Native.remove(self)
      siblings = @parent.wisp_children
      siblings.last.equal?(self) ? siblings.pop : siblings.delete(self)
      wisp_finish
      nil
    end

    # @return [Boolean] false once it is removed, or its scene has ended
    def alive? = @wisp_life.alive?

    # @return [Boolean] whether it and all that hold it are visible
    def shown? = visible && (@parent.nil? || @parent.shown?)

    # @return [Boolean] whether the pointer is over it. Only a component with a pointer handler knows
    def hovered? = @wisp_life.stage.pointer.over?(@wisp_life)

    alias position at
    alias position= at=

    # @return [String]
    def inspect = "#<#{[self.class, @name&.inspect].compact.join(" ")}>"

    # @api private
    # @return [Array<Component>]
    def wisp_children = @children

    # @api private
    # @return [Hash{Symbol => Properties::Link}] the properties that follow lambdas
    def wisp_links = @wisp_links ||= {}

    # @api private
    # @return [Scene]
    def wisp_scene = @wisp_life.stage.scene

    # @api private
    # @return [World, nil]
    def wisp_world = nil

    # @api private
    # @return [void]
    def wisp_finish
      @children.each(&:wisp_finish)
      @wisp_life.finish
      @wisp_life.stage.unregister(self)
    end
  end

  # The keywords of `image` that choose its picture.
  class Picture
    # @param picture [String, Image] a new picture, cut up as the old one was
    # @return [void]
    def picture=(picture)
      @picture = picture
      show(picture, **@cut)
    end

    # @return [String, Image]
    attr_reader :picture

    # @return [Integer] which frame of the sheet it shows
    def index = @cut.fetch(:index, 0)

    # @param index [Integer]
    # @return [void]
    def index=(index)
      show(@picture, **@cut.merge(index: index))
      @cut[:index] = index
    end

    # @api private
    # @param cut [Hash] `frame:`, `area:` and `border:`
    # @return [void]
    def wisp_cut(cut)
      @cut = cut
    end
  end
end
