# What a Bench does to the selection and to the order of things.
module Arranging
  # @return [Array<Thing>] the selection, without what is inside another part of it
  def outermost = selection.reject { |thing| (thing.ancestors & selection).any? }

  # @param shift [Vec2] in the units of `at`
  # @return [Boolean]
  def nudge(shift)
    change("Move", outermost.to_h { |thing| [thing, { at: (placement(thing).pair(:at) + shift).to_a }] })
  end

  # @param things [Array<Thing>]
  # @return [Boolean]
  def delete(things = outermost)
    calls = unlocked(things).map(&:call)
    calls = calls.reject { |call| calls.any? { |other| !other.equal?(call) && other.holds?(call) } }
    edit("Delete", calls.flat_map { |call| Statements.remove(call) })
  end

  # Lines the selection up along one side of the box around it, or through its middle.
  # @param axis [Integer] 0 for left to right, 1 for top to bottom
  # @param share [Numeric] 0, 0.5 or 1
  # @return [Boolean]
  def align(axis, share)
    movable = outermost.reject { |thing| thing.kind == :tilemap }
    goal = line_through(movable, axis, share)
    changes = movable.to_h do |thing|
      shift = Vec2.from([[1, 0], [0, 1]][axis]) * (goal - line_through([thing], axis, share))
      [thing, { at: (placement(thing).pair(:at) + thing.step_for(shift)).to_a.map(&:round) }]
    end
    change("Align", changes)
  end

  # Swaps it with its neighbour in the source. What comes later is drawn in front, or further along a row.
  # @param way [Integer] -1 or 1
  # @return [Boolean]
  def reorder(way)
    thing = selection.first
    return false unless thing

    siblings = things.select { |other| other.parent.equal?(thing.parent) && beside?(other, thing) }
    place = siblings.index(thing) + way
    raise Refusal, "It is already the first of its block." if place < 0
    raise Refusal, "It is already the last of its block." if place >= siblings.size

    rearrange([thing], way < 0 ? :before : :after, siblings[place])
  end

  # Moves their statements. Under a new parent each stays where it was on the canvas, unless that lays its children out.
  # @param things [Array<Thing>]
  # @param place [Symbol] :before, :after or :inside
  # @param target [Thing]
  # @return [Boolean]
  def rearrange(things, place, target)
    unlocked([*things, target])
    parent = place == :inside ? target : target.parent
    things.each { |thing| check_home(thing, parent) }
    splices = Statements.move(things.map(&:call), place, target.call)
    return edit("Reorder", splices) if things.all? { |thing| parent.equal?(thing.parent) }

    edit("Reparent", splices).tap { |moved| keep_in_place(things.map { |thing| thing.corners.first }) if moved }
  end

  private

  def beside?(one, other)
    one.call.file.equal?(other.call.file) && one.call.token.within.equal?(other.call.token.within)
  end

  def unlocked(things)
    things.each { |thing| raise Refusal, "#{thing.title} is locked. #{thing.lock}" if thing.lock }
  end

  def check_home(thing, parent)
    raise Refusal, "#{parent.title} cannot hold anything." if parent && !parent.holder?
    raise Refusal, "An object or a tilemap belongs in a world." unless thing.kind == :component || parent&.world?
  end

  def line_through(things, axis, share)
    low, high = things.flat_map(&:corners).map { |corner| corner.to_a[axis] }.minmax
    low && (low + ((high - low) * share))
  end

  def keep_in_place(corners)
    return unless selection.size == corners.size

    changes = selection.zip(corners).to_h { |thing, corner| [thing, way_back(thing, corner)] }
    workspace.join_last_steps if change("Reparent", changes.compact)
  rescue Refusal
    nil # they have their new parent all the same
  end

  def way_back(thing, corner)
    place = placement(thing)
    return if thing.kind == :tilemap || place.lock(:at)
    return { at: Edits::UNSET } if thing.laid_out? && !place.written?(:anchor)

    shift = thing.step_for(corner - thing.corners.first)
    { at: (place.pair(:at) + shift).to_a.map(&:round) } unless shift.length.zero?
  end
end
