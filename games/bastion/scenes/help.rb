# How to play: the rules in short, and a page each for the towers, the gems and the creeps.
class Help < Scene
  include Look

  PAGE = [1180, 476].freeze
  STEPS = { round: :flag, towers: :target, gems: :gem, craft: :book, leaks: :heart, land: :axe }.freeze

  # @return [void]
  def setup
    dialog t("menu.help") do
      tabs(width: PAGE[0]) do
        page(:basics, 2) { STEPS.each { |step, picture| basic(step, picture) } }
        page(:towers, 2) { TOWERS.each_key { |kind| tower(kind) } }
        page(:gems, 2) { (Gems::PURE.keys + Gems::UTILITY.keys).each { |kind| gem(Gem.new(kind)) } }
        page(:creeps, 3) { CREEPS.each_key { |kind| creep(kind) } }
      end
      menu { item(:back, t("wisp.back"), width: 200) { close } }
    end
    on(:press, :cancel) { close }
  end

  private

  def page(name, columns, &entries)
    @width = (PAGE[0] - ((columns - 1) * 6)) / columns
    tab(t("help.#{name}"), height: PAGE[1]) { block(layout: :grid, columns: columns, gap: 6, &entries) }
  end

  def entry(title, words, rows:, size: 16, &block)
    well(size: [@width, ((PAGE[1] + 6) / rows) - 6], layout: :row, align: :center) do
      block(size: 70, &block)
      column(gap: 3) do
        label title, color: GOLD, size: size + 2
        prose words, @width - 96, size: size
      end
    end
  end

  def basic(step, picture)
    keys = [:go, :speed, :upgrade, :combine].to_h { |action| [action, Words.bright(input.label(action))] }
    entry(t("help.#{step}_title"), t("help.#{step}_text", **keys), rows: 3) { icon picture, 46, anchor: :center }
  end

  def tower(kind)
    stats = TOWERS[kind]
    words = [Words.tower_about(kind)]
    if stats[:attack]
      figures = stats.slice(:damage, :cooldown, :range).transform_values do |value|
        Words.bright(Words.number(value, 2))
      end
      words << t("help.tower_figures", **figures)
    end
    title = "#{t("towers.#{kind}.name")} · #{t("help.cost", gold: stats[:cost])}"
    entry(title, words.join("\n"), rows: 3) { tower_picture kind, scale: 1.25, anchor: :center }
  end

  def gem(gem)
    lines = Words.gem_lines(gem)
    lines << t("side.utility_gem") if gem.utility?
    entry(t("gems.#{gem.kind}.name"), lines.join(" · "), rows: 5) { gem_picture gem, 66 }
  end

  def creep(kind)
    boss = CREEPS[kind].key?(:boss)
    first = Sheets.creep_rows(boss).index(kind) * (Sheets::WALK_FRAMES + Sheets::IDLE_FRAMES)
    idle = -> { first + Sheets::WALK_FRAMES + ((time * 2.5).to_i % Sheets::IDLE_FRAMES) }
    entry(t("creeps.#{kind}"), Words.creep_about(kind), rows: 4, size: 13) do
      frame_of boss ? :bosses : :creeps, idle, scale: boss ? 0.9 : 1.25, anchor: :center, y: -8
    end
  end
end
