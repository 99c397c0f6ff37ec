# Names, saves and opens scenarios, and shows the folder in which they can be shared.
module FilePage
  private

  def file_page
    text_input :name, "", value: -> { scenario.name }, max_length: Scenario::NAME_LETTERS, padding: [4, 3],
                          placeholder: t("file.name"), field_width: Editor::PAGE_WIDTH - 28 do |words|
      scenario.name = words
    end
    { save: -> { ask_to_save }, open: -> { push :library }, share: -> { push :sharing },
      blank: -> { open_scenario Scenario.blank(t("file.untitled")) }, leave: -> { leave } }.each do |name, deed|
      small_button(name, t("file.#{name}"), grow: false) { deed.call }
    end
    label t("file.kept"), wrap: Editor::PAGE_WIDTH - 16, color: Look::DIM
  end

  def ask_to_save
    file = ScenarioFile.name_for(scenario.name)
    return save_file unless ScenarioFile.all.include?(file) && file != @saved_as

    confirm(t("file.replace", file: file)) { save_file }
  end

  def save_file
    commit
    ScenarioFile.write(scenario)
    @saved_as = ScenarioFile.name_for(scenario.name)
    tell t("file.saved", file: @saved_as), sound: :learnt
  rescue Wisp::FileError => e
    push :message, heading: t("file.not_saved"), words: e.message
  end

  def open_scenario(other)
    draft.replace(other)
    @saved_as = nil
    commit
    tell t("file.opened", name: other.name), sound: :learnt
  end
end
