# The tutorial's tooltip, with the buttons that the player really has, and the arrow over what it speaks of.
module Coaching
  WORDS_WIDTH = 176
  NOTICE_HEIGHT = -56
  ARROW = [[-5, -7], [5, -7], [0, 0]].freeze
  ARROW_HEIGHT = 26
  TALL = { person: 40, gate: 52, brazier: 34 }.freeze

  private

  def build_coach
    self[:notice].y = NOTICE_HEIGHT
    block(:arrow) { on(:draw) { |canvas| draw_arrow(canvas) } }
    panel :coach, anchor: :bottom, at: [-8, -3], layout: :row, align: :center, gap: 6, padding: [10, 7],
                  visible: -> { !lesson.nil? && !run.over? } do
      list(-> { lesson_buttons }, layout: :row, gap: 1, visible: -> { lesson_buttons.any? }) { |name| keycap name }
      label :lesson, -> { lesson ? t("lesson.#{lesson}") : "" }, wrap: WORDS_WIDTH
    end
  end

  def lesson_buttons
    action = lesson && Lessons::ALL[lesson][:press]
    return [] unless action

    action == :move ? move_buttons : [input.label(action)]
  end

  def draw_arrow(canvas)
    return if subject.nil? || run.over?

    height = TALL.find { |kind, _| subject.is?(kind) }&.last || ARROW_HEIGHT
    tip = camera.to_screen(subject.position + [0, (Math.sin(time * 6) * 2) - height]).round
    canvas.polygon ARROW.map { |corner| tip + corner }, color: Look::GOLD, outline: Look::INK
  end
end
