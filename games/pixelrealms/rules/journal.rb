# Keeps the run in progress as a JSON file. The realm itself is not stored: its seed makes it again.
module Journal
  extend self

  FILE = "journey.json".freeze
  FORMAT = 1
  COUNT = (0..1_000_000_000)
  POSITIVE = (1..1_000_000_000)
  COORDINATE = (-1_000_000_000..1_000_000_000)

  # Raised for a file that cannot be continued. Its message is "damaged" or "newer".
  class Unreadable < StandardError; end

  # @return [Boolean]
  def exist? = File.exist?(FILE)

  # @return [void]
  def erase
    File.delete(FILE) if exist?
  end

  # @param run [Run]
  # @return [void]
  def save(run)
    File.write(FILE, JSON.generate(record_of(run)))
  end

  # @return [Run]
  def load
    record = JSON.parse(File.read(FILE), symbolize_names: true)
    raise Unreadable, "newer" if whole(record.fetch(:format), POSITIVE) > FORMAT

    run_of(record)
  rescue ArgumentError, TypeError, KeyError, NoMethodError, Wisp::FileError
    raise Unreadable, "damaged"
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

  def run_of(record)
    run = Run.new(realm_of(record.fetch(:seed)), hero: hero_of(record.fetch(:hero)))
    run.random.state = Integer(record.fetch(:luck))
    run.cell = pair(record.fetch(:cell))
    raise ArgumentError, "the hero is in the water" unless run.realm.terrain.walkable?(run.cell)

    restore_progress(run, record)
    run.fight = fight_of(run, record[:fight]) if record[:fight]
    run
  end

  def restore_progress(run, record)
    { explored: run.explored, discovered: run.discovered, beaten: run.beaten }.each do |name, set|
      set.merge(record.fetch(name).map { |each| pair(each) })
    end
    { bought: run.bought, tally: run.tally }.each do |name, counts|
      counts.merge!(counts.to_h { |key, _| [key, whole(record.fetch(name).fetch(key))] })
    end
  end

  def realm_of(seed)
    raise TypeError, "the seed is not a short text" unless seed.is_a?(String) && seed.size <= Seed::LONGEST

    Realm[seed]
  end

  def hero_of(record)
    figures = Hero.new.to_h.to_h { |name, _| [name, whole(record.fetch(name))] }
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

  def pair(parts) = [whole(parts[0], COORDINATE), whole(parts[1], COORDINATE)]

  def whole(number, range = COUNT)
    return number if number.is_a?(Integer) && range.cover?(number)

    raise TypeError, "#{number.inspect} is not a whole number in #{range}"
  end
end
