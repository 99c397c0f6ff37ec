# What lies over the land: the frame of the present screen, the hero's figures, the quest and a map.
module Hud
  SIDE = GroundPainter::SIDE
  BEYOND = "#27357a24".freeze
  FRAME = "#fffdf490".freeze
  # The cards on both sides are this wide inside.
  WIDTH = 80
  CARD_PADDING = [7, 8].freeze
  CARD_INSET = (1..6)
  NEWS_SECONDS = 3.5
  # News would hide a hero in the top rows of the screen, and then it shows at the bottom, above the prompt.
  TOP_ROWS = 4
  NEWS_PLACES = { top: 6, bottom: -28 }.freeze
  NEWS_SLIDE = 26

  private

  def build_hud
    build_frame
    block(:hud, fill: true) do
      build_pointer
      build_figures
      build_quest
      plate(:news, visible: false) { label :news_words, "", align: :center, wrap: SIDE - 40 }
      plate(:prompt, anchor: :bottom, at: [0, -4], visible: -> { !prompt.nil? }) { label -> { prompt } }
      key_hints
    end
  end

  # The neighbouring screens show around the present one, a little dimmed.
  def build_frame
    [:left, :right].each { |side| block anchor: side, color: BEYOND, size: -> { [spare.x.ceil, canvas_size.y] } }
    [:top, :bottom].each { |side| block anchor: side, color: BEYOND, size: -> { [SIDE, spare.y.ceil] } }
    block anchor: :center, size: SIDE + 2, outline: FRAME
  end

  # The room on each side of the present screen, and above and below it.
  def spare = (canvas_size - [SIDE, SIDE]) / 2

  def side_card(corner, &inside)
    inwards = corner == :top_left ? 1 : -1
    panel(anchor: corner, at: -> { [card_inset * inwards, CARD_INSET.last] }, padding: CARD_PADDING, &inside)
  end

  # In a narrow window the cards move outwards, to keep off the present screen.
  def card_inset = (spare.x - WIDTH - (CARD_PADDING.first * 2)).clamp(CARD_INSET.first, CARD_INSET.last)

  def build_figures
    hero = @run.hero
    side_card(:top_left) do
      row(:max_hp, gap: 2, tooltip: t("tip.health")) do
        icon :max_hp
        health_bar -> { hero.hp }, -> { hero.max_hp }, WIDTH - Look::ICON_SIZE - 2
      end
      block(layout: :grid, columns: 2, gap: 2) do
        { attack: :attack, defence: :defence, coins: :coins, potion: :potions }.each do |name, figure|
          counter name, -> { hero.send(figure) }, width: (WIDTH / 2) - 1, gap: 2, tooltip: t("tip.#{name}")
        end
      end
      aside -> { t("hud.danger", level: @run.level) }, tooltip: t("tip.danger")
    end
  end

  def build_quest
    @chart = Chart.new(@run, reach: [2, 2], side: WIDTH / 5)
    redraw_chart
    side_card(:top_right) do
      build_chart
      row(:gems, width: WIDTH, gap: 4, padding: [15, 1]) do
        Landmarks::GEMS.each { |gem| icon -> { @run.gems.include?(gem) ? gem : :no_gem }, tooltip: t("gem.#{gem}") }
      end
      label -> { t("goal.#{@goal_kind}") }, wrap: WIDTH
      aside -> { t("hud.steps", count: @steps_left) }
    end
  end

  def build_chart
    image(@chart.picture, tooltip: t("tip.map")) do
      block fill: true, outline: Look::BROWN
      rect size: 4, color: Look::WHITE, outline: Look::CRIMSON, at: -> { @chart.point_of(@run.cell) - [2, 2] }
      on(:click) { open_atlas }
    end
  end

  def redraw_chart
    @chart.redraw(@run.place) { |landmark| landmark.facts[:heals] || landmark.facts[:trades] }
  end

  def key_hints
    column(anchor: :bottom_left, at: [4, -4], gap: 1) do
      [:map, :potion, :pause].each do |action|
        row do
          keycap action
          text -> { t("hint.#{action}") }, color: Look::WHITE, outline: Look::INK
        end
      end
    end
  end

  def prompt
    offer = @run.offer
    t("prompt.#{offer}", key: input.label(:confirm)) if offer
  end

  def announce(words)
    self[:news_words].text = words
    side = @run.cell[1] % Cells::ACROSS < TOP_ROWS ? :bottom : :top
    self[:news].set(visible: true, anchor: side, y: NEWS_PLACES[side] - NEWS_SLIDE)
    tween(self[:news], 0.25, y: NEWS_PLACES[side], ease: :out_back)
    @news_timer&.cancel
    @news_timer = after(NEWS_SECONDS) { self[:news].visible = false }
  end
end
