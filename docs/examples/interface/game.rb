# Widgets for the mouse, the keyboard and a gamepad: a form, drag and drop, a table and a dialog.

game "Interface" do
  canvas 1280, 720, expand: true
  background "#0d1120"
end

GEMS = { ruby: "#ff5c7a", emerald: "#4fe0a0", sapphire: "#5ca8ff", topaz: "#ffc857" }.freeze
GEM_SHAPE = [[12, 0], [44, 0], [56, 18], [28, 52], [0, 18]].freeze
GUILD = [["Ada", "Wizard", 9], ["Bram", "Knight", 4], ["Cleo", "Thief", 10], ["Dara", "Knight", 7],
         ["Emil", "Wizard", 2], ["Fay", "Thief", 6], ["Gus", "Knight", 1], ["Hana", "Wizard", 8]].freeze

# A guild's register, on three pages.
class Guild < Scene
  # @return [void]
  def setup
    @hero = { name: "", calling: :knight, level: 3, brave: false }
    @bag = [:ruby, nil, :emerald, nil, nil, :sapphire, nil, :topaz, nil, nil, nil, nil]
    @members = GUILD.dup
    panel anchor: :center, size: [820, 620] do
      text "The guild's register", size: 36
      tabs :pages, grow: true do
        tab("Hero") { hero_page }
        tab("Bag") { bag_page }
        tab("Members") { members_page }
      end
      button("Start again") { confirm("Forget all changes?") { transition(:shutter) { go :guild } } }
    end
    on(:press, :cancel) { quit }
  end

  private

  def hero_page
    text_input("Name", placeholder: "Type a name", max_length: 16, focused: true) { |name| @hero[:name] = name }
    choice("Calling", of: [:knight, :wizard, :thief]) { |calling| @hero[:calling] = calling }
    slider("Level", range: 1..10, value: @hero[:level]) { |level| @hero[:level] = level }
    toggle("Brave", tooltip: "A brave hero has [color=gold]20 more[/color] health") { |on| @hero[:brave] = on }
    block grow: true
    progress_bar -> { health }, max: 120, width: nil, height: 36, bar_color: "#e0526e", text: -> { "Health #{health}" }
    button("Join the guild", enabled: -> { !@hero[:name].empty? }) do
      @members.unshift [@hero[:name], @hero[:calling].to_s.capitalize, @hero[:level]]
      scene[:pages].index = 2
    end
  end

  def health = (@hero[:level] * 10) + (@hero[:brave] ? 20 : 0)

  def bag_page
    text "Drag a gem to another pocket, or carry it with Enter.", size: 20, color: "#9aa4c0"
    block layout: :grid, columns: 4, gap: 10, align: :stretch, padding: [0, 10] do
      @bag.each_index { |place| pocket(place) }
    end
  end

  def pocket(place)
    made = button :"pocket_#{place}", height: 104, drag: -> { place if @bag[place] },
                                      tooltip: -> { @bag[place]&.to_s&.capitalize }
    made.add { polygon anchor: :center, points: GEM_SHAPE, color: -> { GEMS[@bag[place]] } }
    made.on(:drop) { |event| @bag[place], @bag[event.item] = @bag[event.item], @bag[place] }
  end

  def members_page
    table -> { @members }, columns: %w[Name Calling Level], grow: true do |row, index|
      confirm("Send #{row.first} away?") { @members.delete_at(index) }
    end
  end
end
