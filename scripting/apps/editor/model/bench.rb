require_relative "../source/all"
require_relative "drafts"
require_relative "workspace"
require_relative "sites"
require_relative "guest"
require_relative "thing"
require_relative "preview"
require_relative "definitions"
require_relative "placement"
require_relative "letter_map"
require_relative "arranging"
require_relative "copying"
require_relative "catalog"
require_relative "tile_sheet"
require_relative "adding"
require_relative "field"
require_relative "schema"
require_relative "property_sheet"
require_relative "project_sheet"

# The editor without its window: the game's texts, the scene that they make, the selection, and every change to them.
class Bench
  include Arranging
  include Copying
  include Adding

  attr_reader :workspace, :preview, :definitions, :recordings
  # @return [Array<Thing>]
  attr_reader :selection
  # @return [Array(String, Integer), nil] the file and the byte of the last edit, until something else is selected
  attr_reader :changed_at

  # @param script [String] the path of the game's first file
  # @param scene [Symbol, nil]
  # @yieldparam workspace [Workspace] before any scene is made from it
  def initialize(script, scene = nil)
    @workspace = Workspace.new(script)
    @definitions = Definitions.new(@workspace)
    @recordings = Recordings.new(@workspace.path(@workspace.script))
    @sites = Sites.new
    yield @workspace if block_given?
    open_scene(scene)
  end

  # @param things [Array<Thing>]
  # @return [void]
  def selection=(things)
    @changed_at = nil
    @selection = things
  end

  # @return [Array<Thing>] parents before their children
  def things = @preview.things.reject { |thing| thing.kind == :part }

  # @param scene [Symbol, nil]
  # @return [void]
  def open_scene(scene) = show(make(@workspace.texts, scene), [])

  # Makes the scene again from the texts.
  # @param keys [Array] of the things to select
  # @return [void]
  def refresh(keys = selected_keys) = show(make(@workspace.texts, @preview.scene), keys)

  # @param thing [Thing]
  # @return [Placement]
  def placement(thing) = @placements[thing.index] ||= Placement.new(thing, @preview)

  # @param thing [Thing]
  # @return [LetterMap, nil] if it is a tilemap that can be painted
  def letter_map(thing) = @maps.fetch(thing.index) { @maps[thing.index] = LetterMap.of(thing, @workspace) }

  # Changes the texts, as one step of undo. A change that would break a working game is refused.
  # @param label [String] what is being done
  # @param splices [Array<Splice>]
  # @param scene [Symbol] to show afterwards
  # @yieldparam made [Preview] the scene as it would be
  # @yieldreturn [String, nil] a further reason to refuse
  # @return [Boolean] whether anything changed
  def edit(label, splices, scene: @preview.scene, &objection)
    texts = @workspace.texts_after(splices)
    return false if texts == @workspace.texts

    made = make(texts, scene)
    keys = keys_after(splices, made)
    check(made, keys, splices, &objection)
    @workspace.commit(texts, label, [@preview.scene, selected_keys])
    show(made, scene == @preview.scene ? keys : [])
    first = Splice.in_order(splices).first
    @changed_at = [first.file, first.start] unless splices.any?(&:selects)
    true
  end

  # @param label [String]
  # @param changes [Hash{Thing => Hash}] new values of properties
  # @return [Boolean]
  def change(label, changes)
    splices = splices_for(changes)
    edit(label, splices) do |made|
      stuck, = changes.find { |thing, values| stays?(thing, values[:at], made.find(moved_along(thing.key, splices))) }
      "#{stuck.title} is moved by other code, so its place at #{stuck.call.place} would not count." if stuck
    end
  end

  # @param changes [Hash{Thing => Hash}]
  # @return [Array<Splice>]
  def splices_for(changes) = changes.flat_map { |thing, values| placement(thing).splices(values) }

  # @return [String, nil] what was undone
  def undo = travel(@workspace.undo([@preview.scene, selected_keys]))

  # @return [String, nil] what was done again
  def redo = travel(@workspace.redo([@preview.scene, selected_keys]))

  # @return [Guest] playing the open scene, or the game from its start if the scene cannot start by itself
  def play
    arguments = @preview.scene && @recordings[@preview.scene]
    guest = Guest.new(@workspace, @workspace.texts, arguments: arguments, audible: true)
    guest.load
    first = guest.ask("outline")["first"] || raise(Guest::Failure, "This game has no scene yet.")
    @preview.ready? ? guest.ask("enter", @preview.scene, !arguments.nil?) : guest.ask("enter", first.to_sym, false)
    guest
  rescue Guest::Failure => e
    guest&.close
    raise Refusal, e.message
  end

  # Opens the scene that a game in play has reached, with the arguments that it was given.
  # @param guest [Guest]
  # @return [void]
  def adopt(guest)
    name, arguments = guest.ask("whereabouts")
    raise Refusal, "That scene is one of Wisp's own." unless name && @preview.names(:scenes).include?(name.to_sym)

    @recordings[name] = arguments
    open_scene(name.to_sym)
  rescue Guest::Failure => e
    raise Refusal, "That scene cannot be opened, as its arguments cannot be kept: #{e.message}"
  end

  private

  def selected_keys = @selection.map(&:key)
  def make(texts, scene) = Preview.new(@workspace, @sites.rename(@workspace, texts), scene, @recordings)

  def show(preview, keys)
    @preview&.close
    @preview = preview
    @placements, @maps = {}, {}
    self.selection = things.select { |thing| keys.include?(thing.key) }
  end

  def travel(step)
    return unless step

    scene, keys = step.selection
    show(make(@workspace.texts, scene || @preview.scene), keys || [])
    step.label
  end

  def check(made, keys, splices)
    problem = fault_of(made, keys, splices)
    problem ||= yield made if block_given?
    return unless problem

    made.close
    raise Refusal, problem
  end

  def fault_of(made, keys, splices)
    return "That would break the game. #{made.error}" if made.error && !@preview.error

    "Nothing would show there." if keys.empty? && made.ready? && splices.any?(&:selects)
  end

  # A tween or an assignment may have the last word on where it is.
  def stays?(thing, wanted, after)
    return false unless wanted.is_a?(Array) && after && thing[:at]

    asked = placement(thing).pair(:at).to_a
    [0, 1].any? { |axis| (wanted[axis] - asked[axis]).abs >= 1 && after[:at][axis] == thing[:at][axis] }
  end

  def keys_after(splices, made)
    return new_things(splices, made).map(&:key) if splices.any?(&:selects)

    selected_keys.filter_map { |key| moved_along(key, splices) }
  end

  def moved_along(key, splices)
    file, offset, ordinal = key
    own = splices.select { |splice| splice.file == file }
    return if own.any? { |splice| splice.start <= offset && offset < splice.stop }

    [file, offset + own.select { |splice| splice.stop <= offset }.sum(&:growth), ordinal]
  end

  def new_things(splices, made)
    shifts = Hash.new(0)
    found = Splice.in_order(splices).flat_map do |splice|
      start = splice.start + shifts[splice.file]
      shifts[splice.file] += splice.growth
      bytes = splice.selects ? start...(start + splice.text.bytesize) : []
      made.things.select { |thing| thing.key[0] == splice.file && bytes.include?(thing.key[1]) && thing.kind != :part }
    end
    found.reject { |thing| (thing.ancestors & found).any? }
  end
end
