# Choosing a seed. Behind the window lies that realm's home.
class Outset < Scene
  include Look

  # The realm is made once the typing has paused for this long.
  TYPING_PAUSE = 0.35
  WIDTH = 330

  # @return [void]
  def setup
    @seed = @shown_seed = store.fetch(:seed, nil) || Seed.invent
    block(:view, fill: true) { show_realm }
    panel(anchor: :bottom, at: [0, -8], width: WIDTH, gap: 4) { build_form }
    on(:press, :escape, :pad_b) { leave }
  end

  # @return [Realm]
  def realm = Realm[@shown_seed]

  # @return [nil] there is none yet
  def run = nil

  private

  def build_form
    label t("outset.heading"), size: 16, color: CRIMSON, shadow: TAN
    menu(:menu, gap: 3) do
      text_input(:seed, t("outset.seed"), value: -> { @seed }, max_length: Seed::LONGEST, field_width: 190,
                                          submit: ->(_) { set_out }) { |words| change_seed(words, TYPING_PAUSE) }
      row do
        item(:set_out, t("outset.set_out"), grow: true, focused: true) { set_out }
        item(:random, t("outset.random"), grow: true) { change_seed(Seed.invent, 0) }.add do
          icon :dice, anchor: :left, at: [5, 0]
        end
        item(:back, t("menu.back")) { leave }
      end
    end
    aside :hearth, hearth_words, wrap: WIDTH - 20
  end

  def hearth_words
    hearth = Hearth.new(@shown_seed)
    t("outset.hearth", count: hearth[:runs], wins: hearth[:wins], coins: hearth[:coins])
  end

  def show_realm
    world(:topdown) do
      script Land, place: Cells.place_of(realm.home)
      spawn :weather
    end
  end

  def change_seed(words, delay)
    @seed = words
    @waiting&.cancel
    @waiting = after(delay) { look_again }
  end

  def look_again
    @shown_seed = Seed.tidy(@seed)
    self[:view].clear.add { show_realm }
    self[:hearth].text = hearth_words
  end

  def set_out
    return begin_run unless Journal.exist?

    confirm(t("outset.replace")) { begin_run }
  end

  def begin_run
    seed = Seed.tidy(@seed)
    seed = Seed.invent if seed.empty?
    store[:seed] = seed
    transition(color: PAPER) { go :explore, run: Hearth.new(seed).set_out }
  end

  def leave = transition(color: PAPER) { go :title }
end
