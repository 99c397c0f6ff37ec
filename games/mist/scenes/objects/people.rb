# Tells its object, and nothing else, when the hero is near.
class Greeter < Script
  # @param reach [Numeric]
  # @return [void]
  def setup(reach:)
    every(0.3) { emit :approached, scope: owner if owner.distance_to(scene.hero) <= reach }
  end
end

# Someone to talk to. A pedlar also trades.
class Person < Entity
  include Presence

  REACH = 34
  NOTICED = 70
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
    @prompt = render(:text, "", color: Look::GOLD, outline: Look::INK, lit: false, z: 5, offset: [0, 12])
    every(0.1) { @prompt.text = near? ? t("speech.prompt", button: input.label(:talk)) : "" }
    script Greeter, reach: NOTICED
    on(:approached, once: true) { float "!", Look::GOLD, at: position + [0, -8] }
    on(:press, :talk) { |press| talk(press, says || t("speech.#{topic || kind}", hood: input.label(:hood))) if near? }
  end

  private

  def near? = !run.over? && distance_to(hero) <= REACH

  # Of two who stand together, one speaks.
  def talk(press, words)
    press.stop
    @prompt.text = ""
    deed :"met_#{kind}"
    push :talk, run: run, speaker: kind, words: words.to_s
  end
end

# It stands in a hall, and is marked on the automap.
class Landmark < Entity
  include Presence

  NOTICED = 56

  # @return [Symbol] one of LANDMARKS
  attr_reader :kind

  # @param kind [Symbol]
  # @return [void]
  def setup(kind:)
    @kind = kind
    look = { frame: [32, 48], frames: LANDMARKS.index(kind), offset: [0, -18] }
    sprite "assets/landmarks.png", tint: "#a8b0c8", **look
    sprite "assets/landmarks_glow.png", lit: false, **look
    cast_shadow 2
    body :kinematic, circle: 5, hits: [:hero, :default]
    light radius: 70, color: "#58c8d0", intensity: 0.3
    script Greeter, reach: NOTICED
    on(:approached, once: true) { notice kind }
  end
end
