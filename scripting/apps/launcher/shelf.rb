# The launcher's main screen: a page of cards for the games, one for the examples, and one for the user's projects.
class Shelf < Scene
  include Cards

  WIDTH = 1184
  GAP = 16
  HEADER = 104
  FOOTER = 52
  FLAGSHIP = "mist".freeze
  PAGES = { games: "Games", examples: "Examples", projects: "My projects" }.freeze

  WIDE_CARD = Shape.new(Vec2[584, 176], true, 24, 15, 4)
  TALL_CARD = Shape.new(Vec2[384, 364], false, 26, 17, 4)
  SMALL_CARD = Shape.new(Vec2[281, 272], false, 18, 14, 4)

  # @return [void]
  def setup
    @examples, @games = Wisp::Native.bundled_games.map { |folder| Summary.new(folder) }.partition { example?(_1) }
    @games = @games.partition { |game| File.basename(game.folder) == FLAGSHIP }.flatten
    @cards = {}
    block fill: true do
      @backdrop = script Backdrop
      script Motes
    end
    block anchor: :top, width: WIDTH, height: -> { canvas_size.y } do
      add_header
      @holder = block(at: [0, HEADER])
      add_footer
    end
    last = Recent.recall(:last_played)
    show PAGES.keys.find { |page| entries_of(page).map(&:folder).include?(last) } || :games, last
    listen
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    show @page, chosen&.folder if @room != room
    @backdrop.match((@lit = chosen).cover) if chosen && chosen != @lit
  end

  # @return [Summary, nil] the one whose card has the focus
  def chosen = @cards.find { |card, _entry| card.focused? }&.last

  private

  def example?(entry) = File.basename(File.dirname(entry.folder)) == "examples"
  def room = canvas_size.y - HEADER - FOOTER

  def entries_of(page)
    { games: @games, examples: @examples }.fetch(page) { Recent.folders.map { |folder| Summary.new(folder) } }
  end

  def add_header
    image "launcher/wisp.png", at: [-20, 0], size: 92
    text "Wisp", at: [66, 27], size: 42, font: :bold, color: INK
    block at: [236, 33], layout: :row, gap: 4 do
      PAGES.each { |page, title| add_tab(page, title) }
    end
    block anchor: :top_right, at: [0, 33], layout: :row, gap: 10 do
      add_main_button("New") { make_project }
      button("Open") { open_project }
    end
  end

  def add_tab(page, title)
    tab = button(title, color: [0, 0, 0, 0]) { show page }
    tab.label.set(color: -> { @page == page ? INK : FAINT })
    tab.add do
      rect anchor: :bottom, at: [0, 8], size: [width_of(title, 18), 3], corner_radius: 1.5, color: GLOW,
           visible: -> { @page == page }
    end
  end

  def add_footer
    text "Version #{Wisp::VERSION}  ·  2D games, written in Ruby", anchor: :bottom_left, at: [0, -17], size: 14,
                                                                   color: FAINT, visible: -> { @notice.nil? }
    text -> { shortened(@notice.to_s, WIDTH, 15) }, anchor: :bottom_left, at: [0, -17], size: 15, color: GLOW
    text -> { hints }, anchor: :bottom_right, at: [0, -17], size: 14, color: FAINT, markup: true,
                       visible: -> { @notice.nil? }
  end

  def hints
    actions = { confirm: chosen ? "play" : "choose", next_page: "next page", cancel: "quit" }
    actions = { edit: "edit", forget: "take off the list" }.merge(actions) if @page == :projects && chosen
    actions.map { |action, effect| "[color=#{INK}]#{input.label(action)}[/color]  #{effect}" }.join("       ")
  end

  def listen
    on(:press, :next_page) { show PAGES.keys.rotate(1)[PAGES.keys.index(@page)] }
    on(:press, :previous_page) { show PAGES.keys.rotate(-1)[PAGES.keys.index(@page)] }
    on(:press, :edit) { launch chosen, to_edit: true if @page == :projects && chosen }
    on(:press, :forget) { forget_chosen }
    on(:press, :cancel) { quit }
    on(:resume) { |answer| hear(answer) }
  end

  def show(page, folder = nil)
    @notice = nil unless page == @page
    @page = page
    @room = room
    @cards = {}
    entries = entries_of(page)
    shape = shape_for(page, entries.size + 1)
    columns = ((WIDTH + GAP) / (shape.box.x + GAP)).floor
    @holder.clear.add do
      scroll(height: room, layout: :grid, columns: columns, gap: GAP, align: :start) { add_cards(entries, shape) }
    end
    (@cards.find { |_card, entry| entry && entry.folder == folder } || @cards.first)&.first&.focus
  end

  # The games' pictures are as large as lets all be seen at once.
  def shape_for(page, count)
    return SMALL_CARD unless page == :games

    rows = (count / 3.0).ceil
    (rows * (TALL_CARD.box.y + GAP)) - GAP <= room ? TALL_CARD : WIDE_CARD
  end

  def add_cards(entries, shape)
    entries.each do |entry|
      note = Disk.abbreviated(entry.folder) if @page == :projects
      title = @page == :examples ? entry.name.tr("_", " ").capitalize : entry.title
      card = add_card(shape, title: title, line: entry.description, cover: entry.cover, note: note) { launch entry }
      @cards[card] = entry
      add_play_sign(card) if shape.beside
      add_edit_sign(card, entry) if @page == :projects
    end
    return if @page == :examples

    line = "Start from a small game that works, and change it until it is yours."
    @cards[add_card(shape, title: "Make your own", line: line, sign: :plus) { make_project }] = nil
    return unless @page == :projects

    line = "Find a game that is already on this computer."
    @cards[add_card(shape, title: "Open a folder", line: line, sign: :folder) { open_project }] = nil
  end

  def add_play_sign(card)
    card.add do
      text "▶ Play", anchor: :bottom_right, at: [-18, -12], size: 16, font: :bold, color: GLOW,
                     visible: -> { card.focused? }
    end
  end

  # Not a button, so that the arrows still go from card to card.
  def add_edit_sign(card, entry)
    card.add do
      block anchor: :top_right, at: [-16, 16], padding: [14, 6], corner_radius: 8, color: "#090d17e0", outline: GLOW do
        text "Edit", size: 15, font: :bold, color: GLOW
        on :click do |event|
          event.stop
          launch entry, to_edit: true
        end
      end
    end
  end

  def make_project = push(:new_project)
  def open_project = push(:browser, wanted: :game)

  # What a dialog has popped with: nil, or what the user did and the folder.
  def hear(answer)
    deed, folder = answer
    return launch(Summary.new(folder), project: true) if deed == :opened
    return unless deed == :made

    show :projects, folder
    @notice = "Press #{input.label(:confirm)} to play it, or #{input.label(:edit)} to edit its scenes. " \
              "Its code is game.rb in #{Disk.abbreviated(folder)}"
  end

  def forget_chosen
    return unless @page == :projects && chosen

    Recent.forget(chosen.folder)
    @notice = nil
    show :projects
  end

  def launch(entry, project: @page == :projects, to_edit: false)
    to_edit ? Wisp::Native.launch_editor(entry.folder) : Wisp::Native.launch(entry.folder)
    Recent.add(entry.folder) if project
    Recent.keep(:last_played, entry.folder)
  rescue Wisp::FileError
    show @page
    @notice = "#{entry.title} is no longer in #{Disk.abbreviated(entry.folder)}"
  end
end
