# Choosing a race, a class and a seed, with the statistics that they give.
class Creation < Scene
  include Look
  include Outset

  FIELD = 96

  # @return [void]
  def setup
    @race = :human
    @calling = :paladin
    @seed = ""
    window(t("creation.heading")) do
      row(gap: 14, align: :start) do
        column(gap: 6, align: :stretch) do
          roster
          choices
        end
        list(-> { [[@race, @calling]] }, width: 236, gap: 3, align: :stretch) { sheet(Hero.new(@race, @calling)) }
      end
    end
    self[:begin].focus
    on(:press, :cancel) { pop }
  end

  private

  def roster
    block(layout: :grid, columns: Heroes::RACES.size, gap: 2) do
      Heroes::CLASSES.keys.product(Heroes::RACES.keys).each { |calling, race| candidate(race, calling) }
    end
  end

  def candidate(race, calling)
    picture = -> { [race, calling] == [@race, @calling] ? "button_focused.png" : "button.png" }
    image(:"#{race}_#{calling}", picture, border: 4, size: [46, 44]) do
      hero = Hero.new(race, calling)
      portrait hero, anchor: :center
      icon :beacon, anchor: :top_right, at: [-2, 2], tooltip: t("creation.won") if Laurels.won?(hero)
      on(:click) do
        play Sounds[:tick]
        @race, @calling = race, calling
      end
    end
  end

  def choices
    races = Heroes::RACES.keys.to_h { |race| [race, t("races.#{race}")] }
    classes = Heroes::CLASSES.keys.to_h { |calling| [calling, t("classes.#{calling}")] }
    menu do
      choice(:race, t("creation.race"), of: races, value: -> { @race }, field_width: FIELD) { |race| @race = race }
      choice(t("creation.class"), of: classes, value: -> { @calling }, field_width: FIELD) { |name| @calling = name }
      text_input(:seed, t("creation.seed"), placeholder: t("creation.random"), max_length: CommandLine::LONGEST_SEED,
                                            field_width: FIELD) { |seed| @seed = seed }
      item(:begin, t("creation.begin")) { start_climb(race: @race, calling: @calling, seed: @seed) }
      item(t("wisp.back")) { pop }
    end
  end

  def sheet(hero)
    label Words.hero(hero), size: 16
    label t("lore.#{hero.race}"), wrap: 236
    label t("lore.#{hero.calling}"), wrap: 236
    divider
    row(gap: 6) do
      note t("creation.defences")
      Weapons::DAMAGE_KINDS.each { |kind| figure kind, "#{hero.defence(kind)} #{t("stats.#{kind}")}" }
    end
    divider
    growth(hero)
    divider
    note t("creation.weapon"), wrap: 236
    row { Weapons::STARTERS.each_key { |name| item_picture name, tooltip: weapon_tip(name) } }
  end

  def weapon_tip(name) = [Words.weapon(name), Words.dice(name), Words.changes(Weapons.bonuses(name))].join("\n")

  def growth(hero)
    block(layout: :grid, columns: Weapons::BONUSES.size + 2, gap: 2) do
      note "#{t("creation.level")}  "
      ([:experience] + Weapons::BONUSES).each do |stat|
        row(width: 38, gap: 1, tooltip: t("tips.#{stat}")) do
          icon stat
          note t("short.#{stat}")
        end
      end
      Heroes::LEVELS.each do |experience|
        hero.learn(experience - hero.experience)
        numbers = [hero.level, experience, *Weapons::BONUSES.map { |stat| hero.stat(stat) }]
        numbers.each { |number| label number, color: hero.level == 1 ? GOLD : PAPER }
      end
    end
  end
end
