# The parts of the combat popup: the stage, both fighters' plates, the creature's next move and the four choices.
module CombatWindow
  STAGE = Vec2[440, 176]
  HERO_AT = [104, 164].freeze
  FOE_AT = [332, 164].freeze
  BAR_WIDTH = 132
  CHOICE_SIZE = [108, 60].freeze
  # In letters. A key with a longer name would cover the name of its choice.
  LONGEST_KEY = 5
  CHOICE_ICONS = { attack: :attack, cover: :defence, potion: :potion, flee: :flee }.freeze

  private

  def build_window
    card(nil, padding: 7, gap: 3) do
      build_stage
      block(size: [STAGE.x, 24]) { label :story, "", anchor: :center, align: :center, wrap: STAGE.x }
      menu(:choices, layout: :row, gap: 2) { Fight::ACTIONS.each { |action| build_choice(action) } }
      block(size: [STAGE.x, 13]) { aside -> { advice }, anchor: :center }
    end
  end

  def build_stage
    image("backdrops/#{backdrop}.png", clip: true) do
      world(:topdown, size: STAGE) do
        @figures = { hero: spawn(:combatant, at: HERO_AT, figure: :hero, forward: 1),
                     foe: spawn(:combatant, at: FOE_AT, figure: @fight.foe.kind, forward: -1) }
      end
      build_plate(:hero, t("fight.you"), anchor: :top_left, at: [4, 4])
      build_plate(:foe, t("fight.foe", name: foe_name, level: @fight.foe.level), anchor: :top_right, at: [-4, 4])
      build_intent
      plate(:cover_left, at: [4, 39], padding: [4, 2], visible: false) { counter :defence, -> { @cover_words } }
      block fill: true, outline: Look::INK
    end
  end

  def backdrop = @fight.foe.kind == :dragon ? :lair : @run.realm.terrain.landscape_at(@run.cell)

  def build_plate(side, name, **placing)
    fighter = @fight.send(side)
    plate(side, gap: 1, **placing) do
      label name
      health_bar -> { @shown_hp[side] }, -> { fighter.max_hp }, BAR_WIDTH
    end
  end

  def build_intent
    plate(:intent, anchor: :top, at: [0, 4], gap: 0, align: :center, padding: [6, 3]) do
      aside t("fight.next")
      row do
        icon -> { @intent_icon }
        label :intent_name, "", color: Look::CRIMSON
      end
      label :intent_detail, ""
    end
  end

  def build_choice(action)
    item(action, "", size: CHOICE_SIZE, padding: [5, 4]) { choose(action) }.add do
      column(gap: 1) do
        row do
          icon CHOICE_ICONS[action]
          label t("actions.#{action}"), color: Look::CRIMSON
        end
        label :"#{action}_odds", ""
      end
      keycap action, anchor: :top_right, at: [-4, 4], visible: -> { input.label(action).size <= LONGEST_KEY }
    end
  end

  def advice
    return t("advice.hurry") if @playing
    return t("advice.heavy") if @fight.foe.intent == :heavy

    action = self[:choices].focused&.name || :attack
    t("advice.#{action}", factor: Tuning::COVER_FACTOR, turns: Tuning::COVER_TURNS)
  end

  # The rules are a whole turn ahead of the picture, so the odds are only read between turns.
  def show_forecast
    forecast = Forecast.new(@fight)
    @intent_icon = forecast.intent_icon
    @cover_words = t("fight.cover_left", count: @fight.cover)
    self[:cover_left].visible = @fight.cover > 0
    self[:intent_name].text = forecast.intent_name
    self[:intent_detail].text = forecast.intent_detail
    Fight::ACTIONS.each { |action| self[:"#{action}_odds"].text = forecast.send(action) }
    self[:intent].alpha = self[:choices].alpha = 1
    @playing = false
    warn_of_heavy_blow if @fight.foe.intent == :heavy
  end

  def warn_of_heavy_blow
    self[:intent].shake 3
    self[:cover].pulse 1.12
  end

  def dim_choices
    @playing = true
    self[:intent].alpha = 0
    self[:choices].alpha = 0.6
  end
end
