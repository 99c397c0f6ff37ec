# Walks through the computer's folders. It pops with [:opened, a game's folder], or [:chosen, any folder].
class Browser < Scene
  include Look

  WIDTH = 760
  ROW = 40
  MOST_ROWS = 300
  HEADINGS = {
    game: ["Open a game", "A game is a folder with a game.rb in it."],
    folder: ["Choose a folder", "The new game gets a folder of its own in there."]
  }.freeze

  # @param wanted [Symbol] :game or :folder
  # @param folder [String, nil] where to begin
  # @return [void]
  def setup(wanted:, folder: nil)
    @wanted = wanted
    rect fill: true, color: THEME[:backdrop]
    panel anchor: :center, align: :stretch, gap: 16 do
      add_dialog_heading(*HEADINGS.fetch(wanted))
      add_address
      @rows = scroll(width: WIDTH, height: (ROW + 4) * 8, gap: 4)
      add_buttons
    end
    starts = [folder, Recent.recall(:browsed), Disk.home_folder].grep(String)
    enter(starts.find { |each| Disk.folder?(each) })
    on(:press, :backspace) { enter File.dirname(@folder) }
    on(:press, :cancel) { pop }
  end

  private

  def game?(folder) = Disk.file?(File.join(folder, "game.rb"))

  def add_address
    block layout: :row, gap: 8, align: :stretch do
      @up = button("↑ Up", padding: [16, 8]) { enter File.dirname(@folder) }
      button("Home", padding: [16, 8]) { enter Disk.home_folder }
      @address = text_input(:address, "", field_width: WIDTH - 210, grow: true, submit: ->(path) { go_to(path) })
    end
  end

  def add_buttons
    block layout: :row, gap: 10, align: :center do
      block(grow: true) { text -> { shortened(@remark.to_s, 440, 15) }, size: 15, color: WARNING }
      button("Cancel") { pop }
      if @wanted == :game
        add_main_button("Open", enabled: -> { @folder && game?(@folder) }) { open_game @folder }
      else
        add_main_button("Use this folder") { pop [:chosen, @folder] }
      end
    end
  end

  def go_to(typed)
    path = typed.strip.sub(%r{\A~(?=/|\z)}) { Disk.home_folder }
    path = File.join(@folder, path) unless path.start_with?("/")
    path = path.delete_suffix("/game.rb")
    return @remark = "There is no such folder." unless Disk.folder?(path)

    choose Disk.absolute(path)
  end

  def choose(folder) = @wanted == :game && game?(folder) ? open_game(folder) : enter(folder)

  def open_game(folder)
    Recent.keep(:browsed, File.dirname(folder))
    pop [:opened, folder]
  end

  # Going up leaves the focus on the folder that was left.
  def enter(folder)
    left = @folder
    @folder = folder
    @address.value = Disk.abbreviated(folder).scrub
    paths = folders_in(folder)
    @remark = ("Only the first #{MOST_ROWS} are shown. Type the path of another." if paths.size > MOST_ROWS)
    rows = {}
    @rows.clear.offset = 0
    @rows.add do
      paths.first(MOST_ROWS).each { |path| rows[path] = add_row(path) }
      text "There are no folders in here.", size: 16, color: FAINT if paths.empty?
    end
    (rows[left] || rows.values.first || @up).focus
  end

  def folders_in(folder)
    names = (Wisp::Native.list_folder(folder) || {}).keys.select(&:valid_encoding?).grep_v(/\A\./)
    names.sort_by(&:downcase).map { |name| File.join(folder, name) }.select { |path| Disk.folder?(path) }
  end

  def add_row(path)
    button("", height: ROW, padding: [14, 0], corner_radius: 8, color: "#161f37") { choose path }.add do
      add_folder_icon(game?(path) ? GLOW : "#55648c", anchor: :left)
      text shortened(File.basename(path), WIDTH - 150, 17), anchor: :left, at: [36, 0], size: 17, color: INK
      text "game", anchor: :right, size: 14, font: :bold, color: GLOW if game?(path)
    end
  end
end
