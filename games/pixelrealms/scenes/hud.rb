# What lies over the land: the frame of the present screen, the hero's figures, the quest and a map.
module Hud
  SIDE = GroundPainter::SIDE
  BEYOND = "#27357a24".freeze
  FRAME = "#fffdf490".freeze
  # The cards on both sides are this wide inside.
  WIDTH = 80
  ARROW_FRAMES = 16
  ARROW_SIZE = 21
  NEWS_SECONDS = 3.5

  private

  def build_hud
    build_frame
    block(:hud, fill: true) do
      build_figures
      build_quest
      build_pointer
      plate(:news, anchor: :top, at: [0, 6], visible: false) { label :news_words, "", align: :center, wrap: SIDE - 40 }
      plate(:prompt, anchor: :bottom, at: [0, -4], visible: -> { !prompt.nil? }) { label -> { prompt } }
      key_hints
    end
  end

  # The neighbouring screens show around the present one, a little dimmed.
  def build_frame
    spare = -> { (canvas_size - [SIDE, SIDE]) / 2 }
    [:left, :right].each { |side| block anchor: side, color: BEYOND, size: -> { [spare.call.x.ceil, canvas_size.y] } }
    [:top, :bottom].each { |side| block anchor: side, color: BEYOND, size: -> { [SIDE, spare.call.y.ceil] } }
    block anchor: :center, size: SIDE + 2, outline: FRAME
  end

  def side_card(corner, &inside)
    inset = -> { (((canvas_size.x - SIDE) / 2) - WIDTH - 14).clamp(1, 6) }
    panel(anchor: corner, at: -> { [corner == :top_left ? inset.call : -inset.call, 6] }, padding: [7, 8], &inside)
  end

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
      label -> { t("goal.#{goal.kind}") }, wrap: WIDTH
      aside -> { t("hud.steps", count: Cells.distance(@run.cell, goal.cell).round) }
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

  # A golden arrow that circles the hero, on the side of the quest's next place.
  def build_pointer
    way = -> { Vec2.from(Cells.difference(goal.cell, @run.cell)) }
    image "interface/arrows.png", frame: ARROW_SIZE, anchor: :top_left, origin: :center, z: -1,
                                  visible: -> { way.call.length > 4 },
                                  index: -> { (way.call.angle * ARROW_FRAMES / 360).round % ARROW_FRAMES },
                                  at: -> { pointer_place(way.call.normalize) }
  end

  def pointer_place(way) = world.camera.to_screen(@walker.position) + [0, -4] + (way * (34 + (Math.sin(time * 5) * 2)))

  def key_hints
    column(anchor: :bottom_left, at: [6, -5], gap: 1) do
      [:map, :potion, :pause].each do |action|
        text -> { "[color=#{Look::GOLD}]#{input.label(action)}[/color] #{t("actions.#{action}")}" },
             markup: true, color: Look::WHITE, outline: Look::INK
      end
    end
  end

  def goal = @run.goals.first || realm.site(:castle)

  def prompt
    offer = @run.offer
    t("prompt.#{offer}", key: input.label(:confirm)) if offer
  end

  def announce(words)
    self[:news_words].text = words
    self[:news].set(visible: true, y: -20)
    tween(self[:news], 0.25, y: 6, ease: :out_back)
    @news_timer&.cancel
    @news_timer = after(NEWS_SECONDS) { self[:news].visible = false }
  end
end
