# Keeps the run in progress as a JSON file. The realm itself is not stored: its seed makes it again.
module Journal
  extend self

  FILE = "journey.json".freeze
  FORMAT = 1
  COUNT = (0..1_000_000_000)
  POSITIVE = (1..1_000_000_000)
  COORDINATE = (-1_000_000_000..1_000_000_000)

  # Raised for a file that cannot be continued. Its message is "damaged", "bad_field" or "newer".
  class Unreadable < StandardError
    # Which one is missing or impossible.
    attr_reader :field

    # @param reason [String]
    # @param field [Symbol, nil]
    def initialize(reason, field = nil)
      super(reason)
      @field = field
    end
  end

  # @return [Boolean]
  def exist? = File.exist?(FILE)

  # @return [void]
  def erase
    File.delete(FILE) if exist?
  end

  # @param run [Run]
  # @return [Boolean] false if the disk would not take it
  def save(run)
    File.write(FILE, JSON.generate(record_of(run)))
    true
  rescue Wisp::FileError
    false
  end

  # @return [Run]
  def load
    record = parse
    version = read(record, :format) { |number| whole(number, POSITIVE) }
    raise Unreadable, "newer" if version > FORMAT

    run_of(record)
  end

  # @param run [Run]
  # @return [Hash{Symbol => Object}] all that is saved
  def record_of(run)
    { format: FORMAT, seed: run.realm.seed, luck: run.random.state.to_s, cell: run.cell, hero: run.hero.to_h,
      explored: run.explored.to_a, discovered: run.discovered.to_a, beaten: run.beaten.to_a, bought: run.bought,
      tally: run.tally, fight: run.fight && fight_record(run.fight) }
  end

  private

  def fight_record(fight)
    foe = fight.foe
    { kind: foe.kind, level: foe.level, hp: foe.hp, coins: foe.coins, turn: foe.turn, cover: fight.cover }
  end

  def parse
    record = JSON.parse(File.read(FILE), symbolize_names: true)
    record.is_a?(Hash) ? record : raise(Unreadable, "damaged")
  rescue ArgumentError, Wisp::FileError
    raise Unreadable, "damaged"
  end

  # Whatever goes wrong in the block is blamed on that field.
  def read(record, field)
    yield record.fetch(field)
  rescue ArgumentError, TypeError, KeyError, NoMethodError
    raise Unreadable.new("bad_field", field)
  end

  def run_of(record)
    realm = read(record, :seed) { |seed| realm_of(seed) }
    hero = read(record, :hero) { |figures| hero_of(figures) }
    run = Run.new(realm, hero: hero)
    read(record, :luck) { |digits| run.random.state = Integer(digits) }
    read(record, :cell) { |parts| run.cell = dry_cell(realm, parts) }
    read(record, :fight) { |fight| run.fight = fight && fight_of(run, fight) }
    restore_progress(run, record)
    run
  end

  def restore_progress(run, record)
    read(record, :explored) { |list| run.explored.merge(pairs(list)) }
    read(record, :discovered) { |list| run.discovered.merge(pairs(list)) }
    read(record, :beaten) { |list| run.beaten.merge(pairs(list)) }
    read(record, :bought) { |table| run.bought.merge!(counts(table, run.bought.keys)) }
    read(record, :tally) { |table| run.tally.merge!(counts(table, run.tally.keys)) }
  end

  def dry_cell(realm, parts)
    cell = pair(parts)
    raise ArgumentError, "the hero is in the water" unless realm.terrain.walkable?(cell)

    cell
  end

  def realm_of(seed)
    raise TypeError, "the seed is not a short text" unless seed.is_a?(String) && seed.size <= Seed::LONGEST

    Realm[Seed.tidy(seed)]
  end

  def hero_of(record)
    figures = counts(record, Hero.new.to_h.keys)
    whole(figures[:hp], 1..figures[:max_hp])
    Hero.new(**figures)
  end

  def fight_of(run, record)
    foe = Foe.new(record.fetch(:kind).to_sym, whole(record.fetch(:level), POSITIVE))
    foe.wound(foe.max_hp - whole(record.fetch(:hp), 1..foe.max_hp))
    foe.coins = whole(record.fetch(:coins))
    foe.turn = whole(record.fetch(:turn))
    Fight.new(run.hero, foe, run.random, cover: whole(record.fetch(:cover), 0..Tuning::COVER_TURNS))
  end

  def counts(record, names) = names.to_h { |name| [name, whole(record.fetch(name))] }
  def pairs(list) = list.map { |parts| pair(parts) }

  def pair(parts)
    raise TypeError, "#{parts.inspect} is not a pair" unless parts.is_a?(Array) && parts.size == 2

    parts.map { |part| whole(part, COORDINATE) }
  end

  # Some tools write 3 as 3.0.
  def whole(number, range = COUNT)
    return number.to_i if number.is_a?(Numeric) && range.cover?(number) && number == number.to_i

    raise TypeError, "#{number.inspect} is not a whole number in #{range}"
  end
end
