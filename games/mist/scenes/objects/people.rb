# Tells its object, and nothing else, when the hero is near.
class Greeter < Script
  # @param reach [Numeric]
  # @return [void]
  def setup(reach:)
    every(0.3) { emit :approached, scope: owner if owner.distance_to(scene.hero) <= reach }
  end
end

# Shows the button to press, while its object is `within_reach?`, and the object's `offer`.
class Prompt < Script
  REACH = 34
  BELOW = 12

  # @param height [Numeric] the object's, in pixels
  # @return [void]
  def setup(height:)
    @height = height
    @words = owner.render(:text, "", color: Look::GOLD, outline: Look::INK, lit: false, z: 5)
    every(0.1) { show }
  end

  # @return [void]
  def hide
    @words.text = ""
  end

  private

  # It keeps to the far side from the hero, so as to cover neither of them.
  def show
    return hide unless owner.within_reach?

    @words.text = t("speech.prompt", button: input.label(:talk), offer: owner.offer)
    @words.offset = [0, scene.hero.y < owner.y - BELOW ? BELOW : -@height]
  end
end

# Someone to talk to. A pedlar also trades.
class Person < Entity
  include Presence

  NOTICED = 70
  HEIGHT = 36
  FRAMES = 4
  LAMPS = { keeper: "#ffd890", pedlar: "#ffb060", knight: "#41bcba" }.freeze

  # @return [Symbol] one of PEOPLE
  attr_reader :kind

  # @param kind [Symbol]
  # @param topic [Symbol, nil] the phrase that they say, under "speech"; by default that of their kind
  # @param says [String, nil] a scenario's own words, in place of that
  # @return [void]
  def setup(kind:, topic: nil, says: nil)
    @kind = kind
    first = PEOPLE.index(kind) * FRAMES
    look = { frame: [32, 32], frames: first...(first + FRAMES), fps: 4, offset: [0, -14] }
    sprite "assets/people.png", alpha: kind == :knight ? 0.8 : 1, **look
    sprite "assets/people_glow.png", lit: false, **look
    cast_shadow 0
    body :kinematic, circle: 5, hits: [:hero, :default]
    light radius: 64, color: LAMPS[kind], intensity: 0.4, flicker: 0.1, offset: [4, 0]
    @prompt = script(Prompt, height: HEIGHT)
    script Greeter, reach: NOTICED
    on(:approached, once: true) { float "!", Look::GOLD, at: position + [0, -8] }
    on(:press, :talk) do |press|
      talk(press, says || t("speech.#{topic || kind}", hood: input.label(:hood))) if within_reach?
    end
  end

  # @return [Boolean] whether the hero can talk to them now
  def within_reach? = !run.over? && distance_to(hero) <= Prompt::REACH

  # @return [String]
  def offer = t("speech.talk")

  private

  # Of two who stand together, one speaks.
  def talk(press, words)
    press.stop
    @prompt.hide
    deed :"met_#{kind}"
    push :talk, run: run, speaker: kind, words: words.to_s
  end
end
