# It stands in a hall, is marked on the automap, and grants one gift to the hero who touches it.
class Landmark < Entity
  include Presence

  NOTICED = 56
  HEIGHT = 50
  GLOW = 0.45

  # @return [Symbol] one of LANDMARKS
  attr_reader :kind

  # @param kind [Symbol]
  # @param spent [Boolean] whether its gift has been taken
  # @return [void]
  def setup(kind:, spent: false)
    @kind = kind
    @spent = spent
    look = { frame: [32, 48], frames: LANDMARKS.index(kind), offset: [0, -18] }
    sprite "assets/landmarks.png", tint: "#a8b0c8", **look
    @runes = sprite("assets/landmarks_glow.png", lit: false, **look)
    cast_shadow 2
    body :kinematic, circle: 5, hits: [:hero, :default]
    light radius: 70, color: "#58c8d0", intensity: GLOW
    script Greeter, reach: NOTICED
    script Prompt, height: HEIGHT
    show
    on(:approached, once: true) { notice kind unless spent? }
    on(:press, :talk) { |press| grant(press) if within_reach? }
    on(:load) { show }
  end

  # @return [Boolean]
  def spent? = @spent

  # @return [Boolean] whether the hero can touch it now
  def within_reach? = !spent? && !run.over? && distance_to(hero) <= Prompt::REACH

  # @return [String] what touching it does
  def offer = t("gift.#{kind}")

  private

  def show
    @runes.visible = light.on = !spent?
  end

  def grant(press)
    press.stop
    @spent = true
    give_gift
    show
    sound :treasure, pitch: 0.75
    sparkle Look::SPIRIT, count: 40
    spawn :flourish, at: position, kind: :quake
    notice :"#{kind}_gift"
    deed :"touched_#{kind}"
    leave_mark
  end

  def give_gift
    case kind
    when :statue then run.gain_heart
    when :well then run.fill_torch
    when :obelisk then scene.reveal_map
    end
  end
end
