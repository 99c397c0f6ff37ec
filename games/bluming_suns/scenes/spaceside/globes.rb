# Draws the planets and the sun as they look from space.
module Globes
  extend self

  # A globe's frame is this many times its radius across.
  FRAME = 128 / 56.0
  RADII = { jupiter: 58, saturn: 46, neptune: 36, earth: 32, venus: 30, mars: 29, ganymede: 28, callisto: 28,
            titan: 28 }.freeze
  LESSER = 21
  # What some look like from each stage of the sun.
  AGES = { earth: { 3 => :withered_earth, 4 => :withered_earth, 5 => :scorched_earth },
           moon: { 5 => :scorched_moon } }.freeze

  # @param body [Symbol]
  # @return [Integer] in the measure of the orbits
  def radius_of(body) = RADII.fetch(body, LESSER)

  # @param canvas [Canvas]
  # @param body [Symbol]
  # @param at [Vec2] its middle
  # @param radius [Numeric]
  # @param sun [Integer] the stage
  # @param light [Numeric] the direction of the sun, in degrees
  # @return [void]
  def globe(canvas, body, at, radius, sun:, light: 215)
    place = { at: at - [radius * FRAME / 2, radius * FRAME / 2], size: radius * FRAME }
    rings(canvas, at, radius, 0) if body == :saturn
    canvas.image "globes.png", frame: 128, index: Look::GLOBES.index(AGES.dig(body, sun) || body), **place
    canvas.image "nights.png", frame: 64, index: (light * Look::NIGHTS / 360.0).round % Look::NIGHTS, **place
    rings(canvas, at, radius, 1) if body == :saturn
  end

  # @param canvas [Canvas]
  # @param at [Vec2]
  # @param radius [Numeric]
  # @param age [Float] from 0, yellow, to 1, red
  # @param time [Numeric] which makes its flames shift
  # @return [void]
  def sun(canvas, at, radius, age, time)
    place = { at: at - [radius * 2, radius * 2], size: radius * 4, frame: 512 }
    first = age < 1 ? 0 : 2
    canvas.image "suns.png", index: first, **place
    over, opacity = age.between?(0.01, 0.99) ? [2, age] : [first + 1, 0.5 + (Math.sin(time * 0.9) / 2)]
    canvas.image "suns.png", index: over, tint: Pieces.white(opacity), **place
  end

  # @param canvas [Canvas]
  # @param size [Vec2] to be covered
  # @return [void]
  def stars(canvas, size) = canvas.image("stars.png", size: Vec2[1024, 768] * [size.x / 1024, size.y / 768, 1].max)

  private

  def rings(canvas, at, radius, half)
    canvas.image "rings.png", at: at - [radius * 2.2, radius * 2.2], size: radius * 4.4, frame: 256, index: half
  end
end
