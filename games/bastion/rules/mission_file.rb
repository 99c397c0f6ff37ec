# Reads a mission from its text file. The game's README describes the format.
class MissionFile
  # What is wrong with a file, and where.
  class Fault < StandardError; end

  FOLDER = "content/missions".freeze
  FACTS = %w[name story land gold gems].freeze
  PARTS = %w[map rounds].freeze
  GOLD = (0..100_000)
  TOUGHNESS = (0.1..10_000)
  GAP = (0.1..60)
  WAVE_SIZE = (1..300)
  MOST_WAVES = 10
  MOST_ROUNDS = 99
  LONGEST = { "name" => 28, "story" => 160 }.freeze

  # @return [Array<String>] of the missions that come with the game and those in the player's data folder
  def self.ids = Dir.glob("#{FOLDER}/*.txt").map { |path| File.basename(path, ".txt") }

  # @param id [String]
  # @return [Mission]
  def self.load(id)
    new(id).parse(File.read("#{FOLDER}/#{id}.txt"))
  rescue Wisp::FileError => e
    raise Fault, "#{id}.txt: #{e.message}"
  end

  # @param mission [Mission]
  # @return [Mission, nil] the next in the list, if there is one and it can be read
  def self.after(mission)
    id = ids.drop_while { |each| each != mission.id }[1]
    id && load(id)
  rescue Fault
    nil
  end

  # @param id [String]
  def initialize(id)
    @id = id
    @facts = {}
    @parts = {}
  end

  # @param text [String]
  # @return [Mission]
  def parse(text)
    text.lines.each_with_index do |line, index|
      @line = index + 1
      read_line(line.tr("\u00a0", " ").strip)
    end
    @line = nil
    fault "it needs a line such as \"name: Greenmarch\"" if @facts.fetch("name", "").empty?
    PARTS.each { |part| fault "it needs a line \"[#{part}]\", with the #{part} below" if @parts.fetch(part, []).empty? }
    map = MapReader.new(@parts["map"], self)
    Mission.new(@id, facts: @facts, grounds: map.grounds, road: map.road, rounds: rounds)
  end

  # @param message [String]
  # @param line [Integer, nil]
  # @return [void] it always raises
  def fault(message, line = @line)
    raise Fault, "#{@id}.txt#{":#{line}" if line}: #{message}"
  end

  private

  def read_line(line)
    return if line.empty? || line.start_with?("#")
    return begin_part(line[1..-2].strip.downcase) if line.start_with?("[") && line.end_with?("]")

    @part ? @part << [@line, line] : read_fact(line)
  end

  def begin_part(name)
    fault "there is a second [#{name}]" if @parts.key?(one_of(PARTS, name, "part"))
    @part = @parts[name] = []
  end

  def read_fact(line)
    key, value = line.split(":", 2).map(&:strip)
    fault "\"#{line}\" should look like \"name: Greenmarch\", or come after [map] or [rounds]" unless value
    fact, language = key.split(".", 2)
    fact = one_of(FACTS, fact.to_s, "fact")
    fault "only a name and a story can have a language, not \"#{key}\"" if language && !LONGEST.key?(fact)
    key = [fact, language].compact.join(".")
    fault "\"#{key}\" is given twice" if @facts.key?(key)
    @facts[key] = value_of(fact, value)
  end

  def value_of(fact, value)
    case fact
    when "land" then one_of(Mission::LANDS, value, "land")
    when "gold" then whole_number(value, GOLD, "the gold")
    when "gems" then starting_gems(value)
    else value.size > LONGEST[fact] ? fault("the #{fact} can have at most #{LONGEST[fact]} letters") : value
    end
  end

  def starting_gems(value)
    gems = value.split(",").map do |entry|
      kind, grade = entry.strip.split(" ", 2)
      kind = one_of(Gem.kinds, kind.to_s, "gem")
      Gem.new(kind, whole_number(grade || "1", 1..(Gems::UTILITY.key?(kind) ? 1 : Gem::TOP_GRADE), "a grade"))
    end
    gems.size > Tuning::BAG_SIZE ? fault("the bag holds only #{Tuning::BAG_SIZE} gems") : gems
  end

  def rounds
    fault "there can be at most #{MOST_ROUNDS} rounds" if @parts["rounds"].size > MOST_ROUNDS
    @parts["rounds"].map do |number, line|
      @line = number
      toughness, *waves = line.split("|").map(&:strip)
      unless waves.size.between?(1, MOST_WAVES)
        fault "a round is a toughness and 1 to #{MOST_WAVES} waves, as in \"1.5 | 6 basic every 2.5\""
      end
      Mission::Round.new(number(toughness, TOUGHNESS, "the toughness"), waves.map { |wave| read_wave(wave) })
    end
  end

  def read_wave(text)
    groups, gap = text.downcase.split("every", 2).map(&:strip)
    fault "\"#{text}\" should look like \"6 basic + 2 quick every 2.5\"" if gap.nil? || groups.empty?
    groups = groups.split("+", -1).map do |group|
      count, kind = group.strip.split(" ", 2)
      count = whole_number(count.to_s, WAVE_SIZE, "the number of creeps")
      [one_of(CREEPS.keys, kind.to_s.strip, "creep")] * count
    end
    fault "a wave can have at most #{WAVE_SIZE.last} creeps" unless WAVE_SIZE.cover?(groups.sum(&:size))
    Mission::Wave.new(mingle(groups), number(gap, GAP, "the seconds between creeps"))
  end

  # Spreads each group evenly through the wave.
  def mingle(groups)
    places = groups.each_with_index.flat_map do |group, order|
      group.each_with_index.map { |kind, index| [(index + 0.5) / group.size, order, kind] }
    end
    places.sort.map(&:last)
  end

  def one_of(choices, word, what)
    choices.find { |choice| choice.to_s == word.downcase } ||
      fault("there is no #{what} \"#{word}\"; there are #{choices.join(", ")}")
  end

  def whole_number(text, range, what)
    return text.to_i if text.match?(/\A\d{1,9}\z/) && range.cover?(text.to_i)

    fault "#{what} must be a whole number from #{range.first} to #{range.last}, not \"#{text}\""
  end

  def number(text, range, what)
    return text.to_f if text.match?(/\A\d*\.?\d+\z/) && range.cover?(text.to_f)

    fault "#{what} must be a number from #{range.first} to #{range.last}, written like 2.5, not \"#{text}\""
  end
end
