# The bar across the top of the planetside: the house, the turn, the treasury, and the ways to other screens.
module TopBar
  private

  def build_top_bar
    block size: -> { [canvas_size.x, Planetside::BAR_HEIGHT] }, clip: true do
      silk :bottom
      @figures = row(anchor: :left, at: [14, -2], gap: 26)
      row anchor: :right, at: [-10, -2] do
        icon_button(:replay, -> { with_key(t("bar.replay"), :replay) }, enabled: -> { ready? }) { ask_replay }
        icon_button(:power, -> { with_key(t("bar.power"), :power) }) { push :power_summary, view: view }
        icon_button(:help, -> { with_key(t("bar.help"), :help) }) { push :help }
        icon_button(:menu, -> { with_key(t("bar.menu"), :cancel) }) { pause }
      end
    end
  end

  def refresh_top_bar
    @figures.clear.add do
      row do
        crest view.me, 32
        heading house_name(view, view.me)
      end
      bar_figure :turn, t("bar.turn", turn: view.turn), setting_name
      show_treasury
      bar_figure :attack, head_count, t("bar.units")
      bar_figure :sentry, "#{view.my_buildings.size} / #{view.buildings.size}", t("bar.buildings")
      show_standing if @orrery
    end
  end

  def setting_name = @orrery ? t("bar.year") : t("worlds.#{view.planet(@planet).world}")
  def head_count = view.my_units.sum { |unit| 1 + Hold.new(unit).passengers.size }

  def show_standing
    bar_figure :heart, view.player(view.me).hearts, t("bar.hearts")
    bar_figure :crown, Regency.votes(view).fetch(view.me, 0), t("bar.votes", crown: Regency::CROWN)
  end

  def show_treasury
    surplus = Economy.surplus(view, view.me)
    bar_figure :credits, "#{view.credits}  [color=#{Look::GOOD}]+#{surplus}[/color]",
               t("bar.credits", income: Economy.income(view, view.me), upkeep: Economy.upkeep(view, view.me))
  end

  def bar_figure(name, content, tip)
    row tooltip: tip do
      icon name, 26
      words content, size: 18
    end
  end

  def pause
    push :pause, war: @war, resign: ready? ? -> { give({ type: :resign }) } : nil
  end
end
