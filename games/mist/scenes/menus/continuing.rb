# For the screens that can bring back a saved run.
module Continuing
  private

  def continue_run(mode)
    load_game mode
  rescue Wisp::FileError => e
    push :message, heading: t("menu.bad_save"), words: t("menu.bad_save_story", reason: e.message)
  end
end

# Says that something could not be done, and why.
class Message < Scene
  include Look

  WIDTH = 330

  # @param heading [String]
  # @param words [String]
  # @return [void]
  def setup(heading:, words:)
    play Sounds[:refuse]
    veil
    card heading, color: BLOOD do
      label words, wrap: WIDTH, align: :center
      menu(:menu, width: MENU_WIDTH) { item(:back, t("menu.back")) { pop } }
    end
    on(:press, :cancel) { pop }
  end
end
