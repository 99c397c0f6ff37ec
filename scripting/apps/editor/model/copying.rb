# How a Bench duplicates, copies and pastes. What is copied is code, so it can go into any scene.
module Copying
  # How far a copy lies from its original, so that both can be seen.
  SHIFT = Vec2[8, 8]
  # `shift` is the splices that move it off its original, which is in `scene` unless it was cut.
  Clip = Struct.new(:thing, :scene, :shift)

  # @return [Boolean]
  def duplicate
    taken = names_in_use
    splices = unlocked(outermost).flat_map do |thing|
      Statements.duplicate(thing.call, shift_of(thing) + renaming(thing, taken))
    end
    edit("Duplicate", splices)
  end

  # @return [String] the code of the selection
  def copy
    raise Refusal, "Select something first." if selection.empty?

    code = unlocked(outermost).map { |thing| Statements.detach(thing.call, []) }.reduce(:+)
    @clips = outermost.map { |thing| Clip.new(thing, preview.scene, shift_of(thing)) }
    code.indented("", "\n")
  end

  # (see #copy)
  def cut
    code = copy
    delete
    @clips.each { |clip| clip.scene = nil }
    code
  end

  # @return [Boolean]
  def paste? = !@clips.nil?

  # Objects go into the world, and components into the selected block or else the scene.
  # @return [Boolean]
  def paste
    raise Refusal, "Nothing has been copied yet." unless paste?

    taken = names_in_use
    code = @clips.map do |clip|
      shift = clip.scene == preview.scene ? clip.shift : []
      Statements.detach(clip.thing.call, shift + renaming(clip.thing, taken))
    end.reduce(:+)
    return add_to_world(selected_world, code, "Paste") if @clips.any? { |clip| clip.thing.kind != :component }

    add_to_holder(holder_for_paste, code, "Paste")
  end

  private

  # What is still selected from being copied gets a neighbour, and not a child.
  def holder_for_paste
    chosen = selection.first
    original = chosen && @clips.any? { |clip| clip.thing.key == chosen.key }
    original || selected_holder.nil? ? chosen&.ancestors&.find { |thing| thing.is?(Wisp::Block) } : selected_holder
  end

  def names_in_use = things.map { |thing| thing[:name] }

  def shift_of(thing)
    place = placement(thing)
    return [] if thing.kind == :tilemap || place.lock(:at) || thing.laid_out?

    place.splices({ at: (place.pair(:at) + SHIFT).to_a })
  end

  # It adds the new name to those that are taken.
  def renaming(thing, taken)
    return [] unless thing.named? && taken.include?(thing[:name])

    stem = thing[:name].sub(/_\d+\z/, "")
    number = 2
    number += 1 while taken.include?("#{stem}_#{number}")
    taken << "#{stem}_#{number}"
    Edits.set(thing.call, { 0 => taken.last.to_sym })
  end
end
