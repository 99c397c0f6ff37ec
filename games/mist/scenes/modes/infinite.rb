# Infinite: a maze without edges, made a chunk at a time as the hero walks. The score is the distance.
class Infinite < Expedition
  include Keeping
  include EndlessScenery

  # The engine is to keep nothing of these: what matters about them is in the journal.
  PASSING = [:foe, :pickup, :crate, :brazier, :spikes, :landmark, :person, :mushrooms, :bolt, :ember, :flourish].freeze
  FAR_AHEAD = 1000
  FORGET_CHUNKS = 8

  # @return [Journal]
  attr_reader :journal

  transient :@labyrinth, :@chart

  # @param seed [Integer]
  # @param difficulty [Symbol] a key of Tuning::DIFFICULTIES
  # @param solver [Symbol] one of SOLVERS for every foe, or :own
  # @return [void]
  def setup(seed: 1, difficulty: :normal, solver: :own)
    @run = Trek.new({ seed: seed, difficulty: difficulty, solver: solver })
    @labyrinth = Wilds.new(seed)
    @journal = Journal.new
    @region = :ruins
    @entered = @farthest_ring = 0
    @best = Records.all(:infinite).dig(0, :score) || 0
    set_out do
      spawn :hero, at: Wilds::START
      chunks(size: Wilds::TILES, tiles: endless_tiles, seed: seed, forget: PASSING, z: -2, friction: 0) do |chunk|
        fill(chunk)
      end
    end
    on(:changed) { |event| journal.note(event.place, :changed, event.number) }
    on(:load) { pick_up_again }
    keep_saving
    announce t("notice.begin_infinite")
  end

  # @return [Symbol]
  def goal = :away

  # @return [Vec2] a point straight away from the start
  def destination = hero.position + (Wilds::START.direction_to(hero.position + [1, 0]) * FAR_AHEAD)

  # Only the squares that were walked are stored. What could be seen from them is worked out again.
  # @return [Chart] of the chunks around the hero
  def chart
    seen = Chart.new(labyrinth.plan)
    labyrinth.places.each do |place|
      squares = labyrinth.squares_in(place)
      seen.reveal(labyrinth.plan, squares) if journal.read(place, :revealed).any?
      journal.read(place, :walked).each { |number| seen.look(labyrinth.plan, squares[number]) }
    end
    seen
  end

  # Puts the chunks around the hero on the automap.
  # @return [void]
  def reveal_map = labyrinth.places.each { |place| journal.note(place, :revealed, 0) }

  # @return [Hash{Symbol => Object}]
  def tally
    region = REGIONS.keys[@farthest_ring % REGIONS.size]
    { time: clock_text(run.seconds), kills: run.kills, region: t("region.#{region}"), seed: run.choices[:seed],
      distance: t("infinite.metres", metres: run.score) }
  end

  # @return [Integer]
  def map_zoom = 3

  # @return [String]
  def map_caption = "#{t("region.#{@region}")}\n#{t("infinite.metres", metres: run.distance)}"

  private

  def fill(chunk)
    chunk.lay dressed(labyrinth.tiles_at(chunk.place), Wilds.region_of(chunk.place))
    changed = journal.read(chunk.place, :changed)
    crowding = run.difficulty[:foes] / Tuning::DIFFICULTIES[:normal][:foes]
    stock = Stock.new(chunk.place, chunk.seed, hall: labyrinth.hall?(chunk.place), crowding: crowding)
    stock.things.each_with_index do |thing, number|
      changed.include?(number) ? place_changed(thing) : settle(thing, chunk.place, number)
    end
  end

  # Whatever else has changed is gone.
  def place_changed(thing)
    spawn :brazier, at: thing.at, lit: true if thing.prefab == :brazier
    spawn :landmark, at: thing.at, spent: true, **thing.options if thing.prefab == :landmark
  end

  def settle(thing, chunk_place, number)
    object = place(thing)
    object.birthplace = { place: chunk_place, number: number } if object.is_a?(Presence)
  end

  def explore
    enter_chunk if labyrinth.center_on(hero.position)
    x, y = labyrinth.square_at(hero.position).map { |part| part % Wilds::SQUARES }
    journal.note(Wilds.place_at(hero.position), :walked, (y * Wilds::SQUARES) + x)
    beaten = run.score > @best
    run.reach(hero.position)
    cheer if !beaten && run.score > @best && @best > 0
  end

  def enter_chunk
    # It would otherwise remember every tile that was ever seen.
    world.fog_of_war.forget if ((@entered += 1) % FORGET_CHUNKS).zero?
    place = Wilds.place_at(hero.position)
    return if Wilds.region_of(place) == @region

    @region = Wilds.region_of(place)
    change_weather REGIONS[@region]
    greet_ring Wilds.ring_of(place)
  end

  # Only once, since a passage may wind to and fro across a border.
  def greet_ring(ring)
    return if ring <= @farthest_ring

    @farthest_ring = ring
    show_banner t("region.#{@region}"), t("region.#{@region}_story")
    play Sounds[:region]
  end

  def cheer
    emit :notice, words: t("notice.new_best")
    play Sounds[:treasure]
  end

  def pick_up_again
    journal.roll_back
    labyrinth.center_on(hero.position)
    world.ambient = REGIONS[@region][:moonlight]
    @mist.color = REGIONS[@region][:mist]
  end

  def tune = :wilds
  def goal_text = t("infinite.goal", metres: run.distance, best: [run.score, @best].max)
end
