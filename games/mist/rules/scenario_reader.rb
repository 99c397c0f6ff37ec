# Checks what a stranger's file holds, part by part, and raises ScenarioFile::Fault at the first thing that is wrong.
class ScenarioReader
  KEYS = %w[format version name rules map things].freeze
  THING_KEYS = %w[kind at says].freeze
  # A message quotes no more of the file than this.
  QUOTED_LETTERS = 30

  # @return [Scenario]
  attr_reader :scenario

  # @param data [Object] from JSON
  def initialize(data)
    check_format(data)
    name = words("name", data["name"], Scenario::NAME_LETTERS)
    @scenario = Scenario.new(name, plan_from(list(data, "map")), {}, rules: rules_from(data.fetch("rules", {})))
    check_border
    list(data, "things").each_with_index { |thing, index| add_thing(thing, index + 1) }
    check_counts
  end

  private

  def fault(key, **values) = raise(ScenarioFile::Fault, t("fault.#{key}", **values))

  def quote(value)
    text = value.to_json
    text.size > QUOTED_LETTERS ? "#{text[0, QUOTED_LETTERS]}..." : text
  end

  # Some programs write 5 as 5.0.
  def whole(value) = value.is_a?(Float) && value.abs < 1e9 && value == value.floor ? value.to_i : value

  def check_format(data)
    fault :format unless data.is_a?(Hash) && data["format"] == ScenarioFile::FORMAT
    version = whole(data["version"])
    fault :version, value: quote(version) unless version.is_a?(Integer) && version >= 1
    fault :newer, version: version, known: ScenarioFile::VERSION if version > ScenarioFile::VERSION
    check_keys(data, KEYS)
  end

  def check_keys(hash, known)
    stranger = (hash.keys - known).first
    fault :key, key: quote(stranger), known: known.join(", ") if stranger
  end

  def list(data, key) = data[key].is_a?(Array) ? data[key] : fault(:list, key: key)

  def words(key, value, most)
    return value if value.is_a?(String) && value.size <= most && !value.match?(/[[:cntrl:]]/)

    fault :words, key: key, most: most, value: quote(value)
  end

  def rules_from(given)
    fault :rules unless given.is_a?(Hash)
    check_keys(given, Scenario::RULES.keys.map(&:to_s))
    given.to_h { |name, value| [name.to_sym, rule(name, whole(value), Scenario::RULES[name.to_sym])] }
  end

  def rule(name, value, allowed)
    if allowed.is_a?(Range)
      return value if value.is_a?(Integer) && allowed.cover?(value)

      fault :range, rule: name, least: allowed.first, most: allowed.last, value: quote(value)
    end
    index = allowed.map(&:to_json).index(value.to_json)
    index ? allowed[index] : fault(:choice, rule: name, known: allowed.join(", "), value: quote(value))
  end

  def plan_from(rows)
    check_side(:height, rows.size, Scenario::HEIGHTS)
    rows.each_with_index { |row, y| check_row(row, y, rows.first) }
    check_side(:width, rows.first.size, Scenario::WIDTHS)
    Grid.parse(rows.join("\n"), ScenarioFile::LEGEND)
  end

  def check_side(side, size, allowed)
    fault side, size: size, least: allowed.first, most: allowed.last unless allowed.cover?(size)
  end

  def check_row(row, y, first)
    fault :row, row: y unless row.is_a?(String)
    x = row.index(/[^.#]/)
    fault :letter, letter: quote(row[x]), at: quote([x, y]) if x
    fault :ragged, row: y, size: row.size, width: first.size if row.size != first.size
  end

  def check_border
    gap = scenario.plan.cells(FloorPlan::FLOOR).find { |square| !scenario.inside?(square) }
    fault :border, at: quote(gap) if gap
  end

  def add_thing(thing, number)
    fault :thing, number: number unless thing.is_a?(Hash)
    check_keys(thing, THING_KEYS)
    kind = Scenario::KINDS.find { |each| each.to_s == thing["kind"] }
    fault :kind, number: number, kind: quote(thing["kind"]) unless kind
    square = square_from(thing["at"], number: number, kind: kind)
    scenario.things[square] = kind
    return unless thing.key?("says")

    fault :mute, number: number, kind: kind unless PEOPLE.include?(kind)
    speech = words("says", thing["says"], Scenario::SPEECH_LETTERS)
    scenario.speeches[square] = speech unless speech.empty?
  end

  def square_from(given, **about)
    square = given.is_a?(Array) ? given.map { |part| whole(part) } : []
    about[:at] = quote(given)
    fault :at, **about unless square.size == 2 && square.all?(Integer)
    fault :outside, **about unless scenario.inside?(square)
    fault :buried, **about if scenario.plan[*square] == FloorPlan::ROCK
    fault :shared, **about if scenario.things.key?(square)
    square
  end

  def check_counts
    Scenario::ENDS.each do |kind|
      found = scenario.squares_of(kind).size
      fault :ends, kind: kind, found: found if found != 1
    end
    fault :many_things, most: Scenario::MOST_THINGS if scenario.things.size > Scenario::MOST_THINGS
    fault :many_doors, most: Scenario::MOST_DOORS if scenario.squares_of(:door).size > Scenario::MOST_DOORS
  end
end
