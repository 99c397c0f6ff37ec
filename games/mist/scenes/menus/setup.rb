# The choices for a new run, beside a picture of its maze. A subclass names its `mode`, and adds the picture.
class Setup < Scene
  include Look
  include Continuing

  SEEDS = 1..9999
  SEED_LETTERS = 8
  PREVIEW = Vec2[156, 128]
  CHOICES_WIDTH = 220

  # @return [void]
  def setup
    @choices = usual.merge(store.fetch(:"#{mode}_choices", {}), { seed: rand(SEEDS) })
    show_maze
    backdrop
    veil
    card t("mode.#{mode}") do
      block layout: :row, gap: 8, align: :center do
        block(:preview, size: PREVIEW, color: NIGHT, clip: true) { build_preview }
        menu(:menu, width: CHOICES_WIDTH) { add_items }
      end
      label :hint, -> { hint(self[:menu].focused&.name) }, color: DIM
    end
    on(:press, :cancel) { go :modes }
  end

  private

  def add_items
    item(:continue, t("setup.continue")) { continue_run mode } if saved?(mode)
    item(:begin, t("setup.begin")) { saved?(mode) ? confirm(t("setup.replace")) { begin_run } : begin_run }
    add_choices
    add_choice :difficulty, Tuning::DIFFICULTIES.keys
    add_choice :solver, [:own] + SOLVERS
    text_input(:seed, t("setup.seed"), value: @choices[:seed].to_s, max_length: SEED_LETTERS) do |words|
      choose :seed, seed_from(words)
    end
    item(:back, t("menu.back")) { go :modes }
  end

  def add_choices = nil

  def add_choice(name, options)
    choice(name, t("setup.#{name}"), of: names_of(name, options), value: @choices[name], field_width: 120) do |value|
      choose name, value
    end
  end

  def choose(name, value)
    @choices[name] = value
    show_maze unless [:difficulty, :solver].include?(name)
  end

  # A word makes as good a seed as a number.
  def seed_from(words)
    return words.to_i if words == words.to_i.to_s

    words.bytes.reduce(0) { |seed, byte| ((seed * 31) + byte) % (10**SEED_LETTERS) }
  end

  def begin_run
    store[:"#{mode}_choices"] = @choices.except(:seed)
    delete_save mode
    go mode, **@choices
  end

  def hint(focus)
    return t("hint.#{focus}") if [:solver, :seed].include?(focus)
    return maze_hint(focus) unless focus == :difficulty

    level = Tuning::DIFFICULTIES[@choices[:difficulty]]
    t("hint.difficulty", hearts: level[:health] / 2, seconds: (Tuning::FULL_TORCH / level[:burn]).round,
                         pace: (level[:pace] * 100).round)
  end
end
