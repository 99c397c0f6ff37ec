# Chooses a war: the scenario, or one world and its size; its seed; and who plays each house.
class Setup < Scene
  include Style

  PREVIEW = Vec2[430, 290]
  SEEDS = 1_000_000
  # The planet is made again once the choices have rested this long.
  SETTLE_SECONDS = 0.3
  ROLES = [:human, *Tuning::HANDICAPS.keys].freeze
  # What stands for the whole solar system, among the worlds.
  SCENARIO = :sol

  # Drawing fills their caches.
  transient :@minimap, :@board, :@orrery

  # @param world [Symbol] the one that is offered first
  # @return [void]
  def setup(world: :terraformed)
    @choices = { world: world, size: :small }
    @roles = first_roles
    @seed = rand(SEEDS).to_s
    Backdrop.add_to(self)
    window -> { t(scenario? ? "title.scenario" : "title.skirmish") }, veil: false do
      row gap: 24, align: :start do
        menu(gap: 5) { build_choices }
        build_preview
      end
      aside about_roles, wrap: 860, align: :center
    end
    on(:press, :cancel) { back }
    survey
  end

  private

  # HostSetup changes these three, and `begin_war`.
  def first_roles = scenario? ? [:human, :baron, :baron, :baron] : [:human, :baron, :absent, :absent]
  def about_roles = t("setup.roles")
  def back = go(:title)

  def scenario? = @choices[:world] == SCENARIO
  def named(group, names) = -> { names.to_h { |name| [name, t("#{group}.#{name}")] } }

  def build_choices
    choice(:world, t("setup.world"), of: named(:worlds, [*Worlds::ALL.keys, SCENARIO]),
                                     value: @choices[:world]) { |world| change(world: world) }
    choice(:size, t("setup.size"), of: named(:sizes, Tuning::MAP_SIZES.keys),
                                   enabled: -> { !scenario? }) { |size| change(size: size) }
    text_input(:seed, t("setup.seed"), value: @seed, max_length: 16) do |seed|
      @seed = seed
      change
    end
    Tuning::HOUSES.each_with_index { |house, index| build_role(house, index) }
    row gap: 8, align: :stretch do
      item(t("setup.begin"), grow: true, focused: true) { begin_war }
      item(t("common.back")) { back }
    end
  end

  # The first house is always a person's, and the second always plays.
  def build_role(house, index)
    roles = [[:human], ROLES].fetch(index) { [:absent, *ROLES] }
    choice(house, t("houses.#{house}"), of: named(:roles, roles), value: @roles[index]) do |role|
      @roles[index] = role
      change
    end
  end

  def build_preview
    column gap: 10 do
      framed(size: PREVIEW) { |canvas| @orrery ? @orrery.draw(canvas, time) : @minimap.draw(canvas, PREVIEW, @board) }
      aside -> { t("worlds.#{@choices[:world]}_about") }, wrap: PREVIEW.x, size: 15
    end
  end

  def change(**choices)
    @choices.merge!(choices)
    @pending&.cancel
    @pending = after(SETTLE_SECONDS) { survey }
  end

  # A seed that is a number is that number, and any other text is folded into one.
  def seed_number
    return @seed.to_i if @seed.match?(/\A\d{1,9}\z/)

    @seed.bytes.reduce(0) { |sum, byte| ((sum * 257) + byte) % (SEEDS * 1000) }
  end

  def survey
    terms = { seed: seed_number, houses: @roles - [:absent] }
    @war = (scenario? ? Scenario.new(**terms) : Skirmish.new(**terms, **@choices)).start
    planet = @war.view(1).planets.first
    @minimap&.release
    @minimap = Minimap.new(TerrainPainting.new(planet))
    @board = Board.new(planet.id).catch_up(@war.view(1))
    @orrery = scenario? ? Orrery.new(@board, PREVIEW, labelled: false) : nil
  end

  def begin_war
    survey if @pending&.alive?
    Saves.file.used? ? confirm(t("setup.replace")) { march } : march
  end

  def march
    Saves.file.erase
    transition do
      @minimap.release
      go :planetside, war: @war
    end
  end
end
