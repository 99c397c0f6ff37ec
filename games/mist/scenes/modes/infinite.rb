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
    @entered = 0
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
    corner = Wilds.place_at(labyrinth.origin)
    steps = (0..(Wilds::REACH * 2)).to_a
    steps.product(steps).each do |x, y|
      journal.read([corner.first + x, corner.last + y], :walked).each do |number|
        down, across = number.divmod(Wilds::SQUARES)
        seen.look(labyrinth.plan, [(x * Wilds::SQUARES) + across, (y * Wilds::SQUARES) + down])
      end
    end
    seen
  end

  # @return [Hash{Symbol => Object}]
  def tally
    { time: clock_text(run.seconds), kills: run.kills, region: t("region.#{@region}"), seed: run.choices[:seed],
      distance: t("infinite.metres", metres: run.score) }
  end

  # @return [Integer]
  def map_zoom = 3

  # @return [String]
  def map_caption = "#{t("region.#{@region}")}, #{t("infinite.metres", metres: run.distance)}"

  private

  def fill(chunk)
    chunk.lay dressed(labyrinth.tiles_at(chunk.place), Wilds.region_of(chunk.place))
    changed = journal.read(chunk.place, :changed)
    crowding = run.difficulty[:foes] / Tuning::DIFFICULTIES[:normal][:foes]
    stock = Stock.new(chunk.place, chunk.seed, hall: labyrinth.hall?(chunk.place), crowding: crowding)
    stock.things.each_with_index do |thing, number|
      next settle(thing, chunk.place, number) unless changed.include?(number)

      spawn :brazier, at: thing.at, lit: true if thing.prefab == :brazier
    end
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
    region = Wilds.region_of(Wilds.place_at(hero.position))
    return if region == @region

    @region = region
    change_weather REGIONS[region]
    show_banner t("region.#{region}"), t("region.#{region}_story")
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
