# A widget for each of a scenario's rules.
module RulesPage
  STEPS = { torch_seconds: 10, foe_speed: 5 }.freeze
  # Where the names of each rule's choices are among the phrases.
  NAMES = { weapon: :thing, solver: :solver, scenery: :region }.freeze

  private

  def rules_page
    Scenario::RULES.each { |rule, allowed| rule_widget(rule, allowed) }
    # A slider that is being dragged makes one step, when it is let go.
    on(:update) do
      commit if @rules_changed && !input.down?(:mouse_left)
      @rules_changed &&= input.down?(:mouse_left)
    end
  end

  def rule_widget(rule, allowed)
    name = :"rule_#{rule}"
    words = t("rules.#{rule}")
    value = -> { scenario.rules[rule] }
    change = proc { |chosen| change_rule(rule, chosen) }
    if allowed.is_a?(Range)
      narrow_slider name, words, allowed, value, step: STEPS.fetch(rule, 1), &change
    elsif NAMES.key?(rule)
      label words, color: Look::DIM
      wide_choice(name, names_of(NAMES[rule], allowed), &change).set(value: value)
    else
      toggle name, words, value: value, padding: Fields::PADDING, field_width: 24, &change
    end
  end

  def change_rule(rule, value)
    scenario.rules[rule] = value
    @rules_changed = true
  end
end
