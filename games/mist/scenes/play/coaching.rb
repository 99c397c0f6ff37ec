# The tutorial's tooltip, with the buttons that the player really has, and the arrow over what it speaks of.
module Coaching
  WORDS_WIDTH = 176
  NOTICE_TOP = 36
  ARROW = [[-5, -7], [5, -7], [0, 0]].freeze
  ARROW_HEIGHT = 20
  TALL = { person: 33, gate: 50, brazier: 26, landmark: 44 }.freeze

  private

  def build_coach
    self[:news].set(anchor: :top, at: [0, NOTICE_TOP])
    self[:reminders].visible = false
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

  def prompted? = subject.respond_to?(:within_reach?) && subject.within_reach?

  def draw_arrow(canvas)
    return if subject.nil? || run.over? || prompted?

    height = TALL.find { |kind, _| subject.is?(kind) }&.last || ARROW_HEIGHT
    tip = camera.to_screen(subject.position + [0, (Math.sin(time * 6) * 2) - height]).round
    canvas.polygon ARROW.map { |corner| tip + corner }, color: Look::GOLD, outline: Look::INK
  end
end
