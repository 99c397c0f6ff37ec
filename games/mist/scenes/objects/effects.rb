# What every object of the maze can do to be seen and heard. An object's position is where it meets the ground.
module Presence
  EARSHOT = 260.0
  # Blows and missiles are drawn this far above the ground.
  CHEST = Vec2[0, -8]

  # @return [Hash, nil] in the endless maze, its chunk's `place` and its `number` there
  attr_accessor :birthplace

  private

  def run = scene.run
  def hero = scene.hero
  def notice(key, **values) = emit(:notice, words: t("notice.#{key}", **values))
  def deed(what) = emit(:deed, what: what)

  # Says that it is no longer as its chunk made it.
  def leave_mark
    emit :changed, **birthplace if birthplace
  end

  # Quieter and more to one side, the farther it is from the hero.
  def sound(name, pitch: 1.0)
    away = position - hero.position
    return if away.length >= EARSHOT

    play Sounds[name], volume: 1 - (away.length / EARSHOT), pan: away.x / EARSHOT, pitch: pitch * rand(0.94..1.06)
  end

  def refuse(reason)
    sound :refuse
    notice reason
  end

  def shake(pixels)
    camera.shake(pixels) if settings[:screen_shake]
  end

  def cast_shadow(size) = sprite("assets/shadow.png", frame: [32, 12], frames: size, z: -1)

  def sparkle(color, count: 10, at: position + CHEST)
    world.burst at, count: count, color: color, speed: 20..80, life: 0.25..0.6, size: 1..2, drag: 3, lit: false
  end

  def float(words, color, at: position) = world.float_text(words.to_s, at: at + [0, -28], color: color)
end

# A bar under a wounded foe. It is drawn only once it has something to show.
class Gauge < Script
  SIZE = Vec2[16, 2]
  BELOW = 7

  # @param share [Float] how much health is left, up to 1
  # @return [void]
  def show(share)
    @trough ||= owner.render(:rect, size: SIZE + [2, 2], offset: [0, BELOW], color: Look::INK, lit: false)
    @bar ||= owner.render(:rect, size: SIZE, color: Look::BLOOD, lit: false)
    @trough.visible = @bar.visible = share > 0
    width = (SIZE.x * share).ceil.clamp(1, SIZE.x)
    @bar.size = [width, SIZE.y]
    @bar.offset = [(width - SIZE.x) / 2, BELOW]
  end
end

# A picture that plays once and is gone.
class Flourish < Entity
  KINDS = {
    slash: { frame: [32, 32], fps: 26, lit: false },
    thrust: { frame: [48, 12], fps: 22, lit: false },
    quake: { frame: [80, 80], fps: 20, lit: false },
    spark: { frame: [11, 11], fps: 20, lit: false },
    puff: { frame: [32, 32], fps: 16, alpha: 0.45, z: -1 }
  }.freeze

  # @param kind [Symbol] a key of KINDS
  # @param angle [Numeric]
  # @return [void]
  def setup(kind:, angle: 0)
    sprite "assets/#{kind}.png", loop: false, rotation: angle, z: 1, **KINDS.fetch(kind)
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    destroy if sprite.finished?
  end
end
