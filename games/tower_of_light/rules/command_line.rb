# What may follow the game's name: `wisp run tower_of_light -- RACE CLASS [SEED]`, in any letter case.
module CommandLine
  extend self

  USAGE = "Use: wisp run tower_of_light -- RACE CLASS [SEED]".freeze
  LONGEST_SEED = 16

  # @param words [Array<String>]
  # @return [Hash, nil] :race, :calling and :seed; nil without words
  # @raise [ArgumentError] with the choices
  def parse(words)
    return if words.empty?

    race, calling, seed, *others = words
    wish = { race: pick("race", race, Heroes::RACES.keys), calling: pick("class", calling, Heroes::CLASSES.keys) }
    raise ArgumentError, "There are too many words.\n#{USAGE}" if others.any?
    raise ArgumentError, "A seed has at most #{LONGEST_SEED} characters." if seed.to_s.size > LONGEST_SEED

    wish.merge(seed: seed.to_s)
  end

  private

  def pick(what, word, choices)
    chosen = choices.find { |choice| choice.to_s == word.to_s.downcase }
    return chosen if chosen

    problem = word ? "There is no #{what} #{word.inspect}." : "The #{what} is missing."
    raise ArgumentError, "#{problem} Choose one of: #{choices.join(", ")}.\n#{USAGE}"
  end
end
