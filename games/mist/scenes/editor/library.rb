# The scenario files to choose from. It pops with the one that was read, or says what is wrong with it.
class Library < Scene
  include Look

  LIST = Vec2[280, 124]
  MOST_FILES = 200
  NAME_LETTERS = 40

  # @return [void]
  def setup
    look_for_files
    # A file that is put into the folder appears at once.
    every(1) { look_for_files }
    veil
    card t("file.open") do
      menu :menu, width: LIST.x do
        scroll height: LIST.y, snap: true do
          list(-> { @files }, align: :stretch, gap: 1) { |file| item(file[0, NAME_LETTERS]) { read file } }
        end
        item(:share, t("file.share")) { push :sharing }
        item(:back, t("menu.back")) { pop }
      end
    end
    on(:press, :cancel) { pop }
  end

  private

  def look_for_files
    @files = ScenarioFile.all.first(MOST_FILES)
  end

  def read(file)
    pop ScenarioFile.read(file)
  rescue ScenarioFile::Fault => e
    push :message, heading: t("file.not_opened"), words: "#{file}\n#{e.message}"
  end
end

# Says where scenarios are kept, and opens that folder.
class Sharing < Scene
  include Look

  WIDTH = 360

  # @return [void]
  def setup
    veil
    card t("file.share") do
      label t("file.sharing"), wrap: WIDTH, align: :center
      label File.data_path(ScenarioFile::FOLDER), wrap: WIDTH, align: :center, color: SPIRIT
      label :trouble, t("file.no_desktop"), color: BLOOD, visible: false
      menu :menu, width: 150 do
        item(:show, t("file.show")) { show_folder }
        item(:back, t("menu.back")) { pop }
      end
    end
    on(:press, :cancel) { pop }
  end

  private

  def show_folder
    self[:trouble].visible = !File.show_folder(ScenarioFile::FOLDER)
  rescue Wisp::FileError => e
    self[:trouble].set(text: e.message, wrap: WIDTH, visible: true)
  end
end
