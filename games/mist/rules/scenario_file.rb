# Scenarios as files to share. scenarios/README.md describes the format.
module ScenarioFile
  extend self

  FOLDER = "scenarios".freeze
  ENDING = ".json".freeze
  FORMAT = "mist-scenario".freeze
  VERSION = 1
  LEGEND = { "." => FloorPlan::FLOOR, "#" => FloorPlan::ROCK }.freeze
  MOST_BYTES = 100_000
  # Windows keeps these names for its devices.
  RESERVED = /\A(con|prn|aux|nul|com\d|lpt\d)\z/

  # Its message names what is wrong with a file, in the player's language.
  class Fault < StandardError; end

  # @return [Array<String>] the files that come with the game, and the player's own
  def all = Dir.children(FOLDER).select { |name| name.downcase.end_with?(ENDING) }

  # @param name [String] a scenario's
  # @return [String] a name for its file that every system accepts
  def name_for(name)
    stem = name.downcase.scan(/[[:alnum:]]+/).join("_")
    stem = "maze_#{stem}" if stem.empty? || RESERVED.match?(stem)
    stem + ENDING
  end

  # @param file [String] one of `all`
  # @return [Scenario]
  def read(file)
    path = File.join(FOLDER, file)
    raise Fault, t("fault.huge", most: MOST_BYTES / 1000) if File.size(path) > MOST_BYTES

    parse(File.read(path))
  rescue Wisp::FileError, Wisp::LimitError => e
    raise Fault, t("fault.unreadable", reason: e.message)
  end

  # @param scenario [Scenario]
  # @return [void]
  def write(scenario) = File.write(File.join(FOLDER, name_for(scenario.name)), text_of(scenario))

  # @param text [String]
  # @return [Scenario]
  def parse(text)
    raise Fault, t("fault.empty") if text.strip.empty?

    ScenarioReader.new(JSON.parse(text)).scenario
  rescue JSON::ParserError => e
    place = e.message.match(/line (\d+), column (\d+)/)
    raise Fault, place ? t("fault.json", line: place[1], column: place[2]) : t("fault.unreadable", reason: e.message)
  end

  # A line for each row and each thing, so that a person can read and change it.
  # @param scenario [Scenario]
  # @return [String]
  def text_of(scenario)
    rows = scenario.plan.to_a.map { |row| row.map { |value| LEGEND.key(value) }.join }
    <<~JSON
      {
        "format": "#{FORMAT}",
        "version": #{VERSION},
        "name": #{scenario.name.to_json},
        "rules": #{scenario.rules.to_json},
        "map": [
      #{lines(rows)}
        ],
        "things": [
      #{lines(things_of(scenario))}
        ]
      }
    JSON
  end

  private

  def lines(values) = values.map { |value| "    #{value.to_json}" }.join(",\n")

  def things_of(scenario)
    scenario.things.map { |square, kind| { kind: kind, at: square, says: scenario.speeches[square] }.compact }
  end
end
