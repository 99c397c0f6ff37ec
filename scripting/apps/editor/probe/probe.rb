# The editor's agent. It runs inside the game that the editor shows, not in the editor, and answers in JSON.
module EditorProbe
  extend self

  # Which call made something, with which keywords. `order` counts the calls as they begin.
  Origin = Struct.new(:site, :keywords, :order)
  # Long enough for what fades or grows in to have arrived.
  SETTLING_FRAMES = 90
  BUILT_IN_ACTIONS = [:left, :right, :up, :down, :confirm, :cancel].freeze
  ARGUMENTS_FILE = "wisp_editor_arguments.json".freeze

  @runs = Hash.new(0)
  # By identity, as a game may have redefined `hash`. Keeping the thing itself keeps its id from being used again.
  @origins = {}
  @parts = {}
  @order = 0

  attr_reader :runs

  # @param number [Integer] of a file
  # @param verbs [String] what each of its sites calls
  # @return [void]
  def define_sites(number, verbs)
    verbs.split.each_with_index do |verb, index|
      site = [number, index]
      Kernel.define_method(:"wisp_site_#{number}_#{index}") do |*arguments, **keywords, &block|
        made = EditorProbe.watch(site, self, keywords.keys) { __send__(verb.to_sym, *arguments, **keywords, &block) }
        Lettering.inherit(made, arguments.first, keywords) if made.is_a?(Wisp::Tilemap)
        made
      end
    end
    nil
  end

  # Of the calls that return the same new thing, the outermost is where its author placed it.
  # @param site [Array(Integer, Integer)]
  # @param receiver [Object]
  # @param keywords [Array<Symbol>]
  # @yield the call
  # @return [Object] its result
  def watch(site, receiver, keywords)
    origin = Origin.new(site, keywords, @order += 1)
    @runs[site] += 1
    made = yield
    case made
    when Wisp::Component, Entity, Wisp::Tilemap
      inner = origin_of(made)
      @origins[made.__id__] = [made, origin] if inner.nil? || inner.order > origin.order
    when Wisp::Visual, Wisp::Body, Wisp::Light, Wisp::Emitter then note_part(receiver, made, origin)
    when Script then note_part(made.owner, made, origin)
    end
    made
  end

  # @param made [Object]
  # @return [Origin, nil]
  def origin_of(made) = @origins[made.__id__]&.last

  # @param made [Object]
  # @return [Boolean] whether its call made others too
  def made_in_a_batch?(made) = !origin_of(made).nil? && @runs[origin_of(made).site] > 1

  # @param object [Entity, Wisp::Component, Scene]
  # @return [Array<Array(Object, Origin)>]
  def parts_of(object) = @parts.fetch(object.__id__, [])

  # @return [Hash] what the game has, once it is loaded
  def outline
    Wisp.settings.apply_all
    first = Wisp::SCENES.name_of(Wisp.project.opening_scene) if Wisp::SCENES.names.any?
    { title: Wisp.project.title, canvas: canvas_size.to_a, pixel_perfect: Wisp::Native.pixel_perfect?,
      scenes: Wisp::SCENES.names, first: first,
      actions: BUILT_IN_ACTIONS.to_h { |action| [action, input.buttons(action)] },
      prefabs: Wisp::PREFABS.names.select { |name| needs(Wisp::PREFABS, name).empty? },
      scripts: Wisp::SCRIPTS.names.select { |name| needs(Wisp::SCRIPTS, name).empty? } }
  end

  # @param name [Symbol] of a scene
  # @return [Array<Symbol>] the keywords that it cannot start without
  def needs_of(name) = needs(Wisp::SCENES, name)

  # @param name [Symbol]
  # @param recorded [Boolean] whether to give it the arguments that it once had in play
  # @return [void]
  def enter(name, recorded)
    go name, **(recorded ? Wisp::Decoder.new(Wisp::Native.read_source(ARGUMENTS_FILE), "the scene").value : {})
  end

  # Enters a scene as a still picture: tweens end, but no timer, update or physics runs.
  # (see #enter)
  def pose(name, recorded)
    stop_timers
    Wisp::Native.mute(false) # after an earlier pose
    enter(name, recorded)
    stage = Wisp.director.top
    Wisp::Native.mute(true)
    SETTLING_FRAMES.times { stage.clock.tick }
    stage.interface.curtain = nil
    stage.settle
    nil
  end

  # Shows one object alone, as large as fits.
  # @param prefab [Symbol]
  # @param side [Integer]
  # @param background [String]
  # @return [void]
  def pose_prefab(prefab, side, background)
    Wisp::Native.canvas(side, side, :smooth, background, true)
    pose(Wisp::SCENES.define(:"wisp_#{prefab}_alone", proc { world(:topdown) { spawn prefab } }), false)
    world = Wisp.director.top.first_world
    low, high = Survey.extent_of(world.all.first)
    world.camera.follow nil
    world.camera.position = (low + high) / 2
    zoom = side * 0.9 / [*(high - low).to_a, 1].max
    world.camera.zoom = zoom > 1 ? [zoom.floor, 4].min : [zoom, 0.01].max
    nil
  end

  # @return [Array(Symbol, String)] the scene on top, and its arguments unless it has none
  def whereabouts
    stage = Wisp.director.top
    [stage.scene.wisp_name, stage.arguments.empty? ? nil : Wisp::Encoder.new.text_for(stage.arguments)]
  end

  # @return [Boolean]
  def ended? = Wisp.quitting

  # @return [Array<Numeric>]
  def size = canvas_size.to_a

  # The game's own line, and not this file's.
  # @yield
  # @return [String]
  def answer
    JSON.generate({ value: yield })
  rescue StandardError, ScriptError, SystemStackError => e
    place = e.backtrace&.find { |line| !line.start_with?("./", "(eval)") }
    JSON.generate({ error: [place&.[](/\A.*?:\d+/), e.message.scrub].compact.join(": ") })
  end

  private

  def note_part(receiver, part, origin)
    parts = (@parts[receiver.__id__] ||= [])
    parts << [part, origin] if parts.none? { |known, _origin| known.equal?(part) }
  end

  def needs(catalog, name)
    catalog.find(name).instance_method(:setup).parameters.filter_map { |kind, key| key if kind == :keyreq }
  end

  def stop_timers
    return if @timers_stopped

    @timers_stopped = true
    [:after, :every].each do |verb|
      usual = Wisp::Living.instance_method(verb)
      Wisp::Living.define_method(verb) { |seconds| usual.bind(self).call(seconds) { nil } }
    end
  end
end
