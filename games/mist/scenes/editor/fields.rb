# The compact widgets of the editor's pages.
module Fields
  PADDING = [4, 2].freeze
  FIELD_WIDTH = 84

  private

  def small_button(name, words, grow: true, **properties, &action)
    button(name, words, padding: [4, 3], grow: grow, **properties, &action)
  end

  def wide_choice(name, options, &action)
    choice(name, "", of: options, padding: [4, 3], field_width: Editor::PAGE_WIDTH - 28, &action)
  end

  def narrow_slider(name, words, range, value, step: 1, &action)
    slider(name, words, range: range, step: step, value: value, padding: PADDING, field_width: FIELD_WIDTH, &action)
  end

  # Run or pause, step, and skip to the end.
  def transport(name, running:, run:, step:, finish:)
    block layout: :row, gap: 1 do
      small_button(:"#{name}_run", -> { t(running.call ? "trial.pause" : "trial.run") }, width: 52) { run.call }
      small_button(:"#{name}_step", t("trial.step")) { step.call }
      small_button(:"#{name}_finish", t("trial.finish")) { finish.call }
    end
  end

  # A line for each figure in the hash that `source` gives, if it gives one.
  def figures(source, names)
    block layout: :column, align: :stretch, padding: [4, 1] do
      names.each do |name|
        block do
          label t("trial.#{name}"), color: Look::DIM
          label -> { source.call&.fetch(name) || "-" }, anchor: :top_right, color: Look::GOLD
        end
      end
    end
  end
end
