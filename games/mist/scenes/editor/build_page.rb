# The editor's palette of walls, rooms, creatures and things.
module BuildPage
  COLUMNS = 8
  TOOL = 18

  private

  def build_page
    block(layout: :grid, columns: COLUMNS) { Look::TOKENS.each { |tool| tool_button(tool) } }
    block height: 2
    label -> { t("thing.#{@tool}") }, color: Look::GOLD
    label -> { describe_tool }, wrap: Editor::PAGE_WIDTH - 16, color: Look::DIM
    text_input :speech, t("build.says"), max_length: Scenario::SPEECH_LETTERS, field_width: 106, padding: [4, 3],
                                         visible: -> { PEOPLE.include?(@tool) } do |words|
      @speech = words
    end
    label -> { scenario.speeches[@cursor] || "" }, wrap: Editor::PAGE_WIDTH - 16, color: Look::SPIRIT,
                                                   visible: -> { !PEOPLE.include?(@tool) }
  end

  def tool_button(tool)
    button(tool, "", size: TOOL, padding: 0, tooltip: t("thing.#{tool}")) { choose_tool tool }.add do
      token tool, anchor: :center
      rect fill: true, color: nil, outline: Look::GOLD, visible: -> { @tool == tool }
    end
  end

  # The keys go back to the map.
  def choose_tool(tool)
    @tool = tool
    self[tool].focus.focused = false
  end

  def describe_tool
    creature = CREATURES[@tool]
    return t("bag.numbers", **WEAPONS[@tool].slice(:damage, :reach, :seconds, :shove)) if WEAPONS.key?(@tool)
    return t("build.#{@tool}") unless creature

    t "build.foe", health: creature[:health], sense: t("build.#{creature[:sense]}"),
                   solver: t("solver.#{creature[:solver]}")
  end
end
