# Turns what stands on the squares of a designed map into things to spawn.
module Casting
  extend self

  # @param layout [FloorPlan]
  # @param square [Array(Integer, Integer)]
  # @param kind [Symbol] one of Scenario::KINDS
  # @param speech [String, nil] for a person
  # @return [Thing]
  def thing(layout, square, kind, speech = nil)
    at = layout.point_of(square)
    case kind
    when :start then Thing.new(:hero, at, {})
    when :exit then Thing.new(:gate, at + gate_offset(layout, square), {})
    when *PEOPLE then Thing.new(:person, at, { kind: kind, says: speech })
    when *LANDMARKS then Thing.new(:landmark, at, { kind: kind })
    when *Scenario::ITEMS then Thing.new(:pickup, at, { kind: kind })
    else Thing.new(kind, at, prop_options(layout, square, kind))
    end
  end

  private

  # A gate stands against the wall to its north, if there is one.
  def gate_offset(layout, square)
    x, y = square
    return Vec2::ZERO unless layout.plan[x, y - 1] == FloorPlan::ROCK

    [0, 2 - (layout.tiles_of(square).last * FloorPlan::TILE / 2)]
  end

  def prop_options(layout, square, kind)
    case kind
    when :door then { lie: layout.lie_of(square) }
    when :spikes then { phase: square.sum % 3 / 3.0 }
    when :crate then { holds: :gem }
    when :brazier then { lit: true }
    else {}
    end
  end
end
