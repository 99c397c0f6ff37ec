# One scene, made from one version of the texts and standing still.
class Preview
  NO_OUTLINE = { "title" => "Wisp", "canvas" => [1280, 720], "scenes" => [], "prefabs" => [], "scripts" => [] }.freeze

  # Why there is no scene, if there is none: the game's error, or the keywords that the scene needs.
  attr_reader :error, :needs
  attr_reader :scene, :things, :guest

  # @param workspace [Workspace]
  # @param renamed [Array<Sites::Renamed>]
  # @param scene [Symbol, nil] by default, the game's first
  # @param recorded [Recordings]
  def initialize(workspace, renamed, scene, recorded)
    @scene = scene
    @outline = NO_OUTLINE
    @things, @needs = [], []
    @arguments = scene && recorded[scene]
    @guest = Guest.new(workspace, renamed.to_h { |each| [each.file.name, each.text] }, arguments: @arguments)
    load(renamed)
    pose(renamed) if @scene
  rescue Guest::Failure => e
    @error = e.message.gsub(/wisp_site_\d+_\d+/) do |site|
      number, place = site.scan(/\d+/).map(&:to_i)
      renamed[number].calls[place].name
    end
  end

  # @return [Boolean] whether there is a scene to show
  def ready? = @error.nil? && @needs.empty? && !@scene.nil?

  # @return [String]
  def title = @outline["title"]

  # @return [Symbol, nil] the one that the game starts with
  def first_scene = @outline["first"]&.to_sym

  # @return [Vec2]
  def canvas = Vec2.from(@outline["canvas"])

  # @return [Boolean]
  def pixel_perfect? = @outline["pixel_perfect"] == true

  # @param kind [Symbol] :scenes, :prefabs or :scripts
  # @return [Array<Symbol>]
  def names(kind) = @outline[kind.to_s].map(&:to_sym)

  # @return [Hash{Symbol => Array<Symbol>}] the buttons of the actions that every game has
  def actions = @outline.fetch("actions", {}).to_h { |name, buttons| [name.to_sym, buttons.map(&:to_sym)] }

  # @param key [Array, nil] see Thing#key
  # @return [Thing, nil]
  def find(key) = @things.find { |thing| thing.key == key }

  # @return [Thing, nil]
  def world = @things.find(&:world?)

  # @param thing [Thing]
  # @param names [Array<Symbol>]
  # @return [Hash{Symbol => Object}] as the running game has them
  def values(thing, names)
    names.zip(@guest.ask("Survey.values", thing.index, names)).to_h do |name, code|
      value = code && Literal.parse(code)
      [name, Literal.computed?(value) ? nil : value]
    end
  end

  # Shows a change that the source does not have yet.
  # @param thing [Thing]
  # @param changes [Hash{Symbol => Object}]
  # @return [void]
  def try(thing, changes)
    @guest.ask("Survey.try", thing.index, changes)
    thing.update(@guest.ask("Survey.place", thing.index)) unless thing.kind == :part
  end

  # @param holder [Thing, nil]
  # @param point [Vec2] on the canvas
  # @return [Vec2] the `at` that puts its child there
  def point_in(holder, point) = Vec2.from(@guest.ask("Survey.point_in", holder&.index, point.to_a))

  # @return [void]
  def close = @guest&.close

  private

  def load(renamed)
    renamed.each_with_index do |each, number|
      @guest.ask("define_sites", number, each.calls.map(&:name).join(" ")) if each.calls.any?
    end
    @guest.load
    @outline = @guest.ask("outline")
    return if names(:scenes).include?(@scene)

    @scene = first_scene
    @arguments = nil
  end

  def pose(renamed)
    @needs = @guest.ask("needs_of", @scene) unless @arguments
    return if @needs.any?

    @guest.ask("pose", @scene, !@arguments.nil?)
    @outline = @outline.merge("canvas" => @guest.ask("size"))
    counts = Hash.new(-1)
    @guest.ask("Survey.list").each_with_index do |record, index|
      number, place = record["site"]
      parent = record["parent"] && @things[record["parent"]]
      @things << Thing.new(index, record, renamed[number].calls[place], parent, counts[record["site"]] += 1)
    end
  end
end

# The arguments that scenes were given in play, for those that cannot start without any.
class Recordings
  # @param script [String] the path of the game's first file
  def initialize(script)
    @folder = File.join(Wisp::Native.places[:data], "arguments", Wisp::Native.digest(script))
  end

  # @param scene [Symbol]
  # @return [String, nil]
  def [](scene) = Disk.file?(path(scene)) ? File.read(path(scene)) : nil

  # @param scene [Symbol]
  # @param text [String, nil]
  # @return [void]
  def []=(scene, text)
    text ? File.write(path(scene), text) : Wisp::Native.remove_all(path(scene))
  end

  private

  def path(scene) = File.join(@folder, "#{Wisp::Native.digest(scene.to_s)}.json")
end
