# A whole game of cards: clear the columns, one rank up or down at a time.
game "Solitaire" do
  background "#17593f"
  theme accent: "#ffd95a"
end

require_relative "golf"

# Shows a game of Golf. After each move, every card glides to where the rules now have it.
class Table < Scene
  CARD = Vec2[120, 168]
  STOCK = Vec2[440, 500]
  WASTE = Vec2[720, 500]

  # @return [Golf]
  attr_reader :golf

  # @return [void]
  def setup
    @golf = Golf.new
    @views = Golf.deck.to_h { |card| [card, add_card(card)] }
    text -> { "#{@golf.left} cards left" }, at: [130, 560], size: 28, font: :bold
    text "Click a card that is one above or below this one. When none is, turn over the stock.",
         at: [870, 530], wrap: 290, color: "#b9e2cd"
    on(:press, :cancel) { push :pause }
    arrange
  end

  # @param card [Golf::Card]
  # @return [Wisp::Block]
  def view_of(card) = @views.fetch(card)

  private

  def add_card(card)
    ink = ["♥", "♦"].include?(card.suit) ? "#d1263c" : "#20203a"
    rect at: STOCK, size: CARD, corner_radius: 10, color: "#fffdf5", outline: "#0c3524", outline_width: 2 do
      text "#{card.rank}#{card.suit}", at: [10, 6], size: 30, font: :bold, color: ink
      text card.suit, anchor: :center, at: [0, 22], size: 84, color: ink
      block :back, anchor: :center, size: CARD - [12, 12], corner_radius: 6, color: "#2f4fa8" do
        text "❖", anchor: :center, size: 64, color: "#8fa8ee"
      end
      on(:click) { choose card }
    end
  end

  def choose(card)
    return view_of(card).shake(5) unless @golf.take(card)

    play :click
    arrange
    after(0.4) { push :ending, left: @golf.left } if @golf.over?
  end

  def arrange
    @golf.columns.each_with_index do |column, number|
      lay column, from: Vec2[130 + (number * 150), 50], step: Vec2[0, 52]
    end
    lay @golf.stock, from: STOCK, step: Vec2[6, 0], face_down: true
    lay @golf.waste, from: WASTE, step: Vec2[0, 0], z: Golf::DEPTH + @golf.stock.size
  end

  def lay(pile, from:, step:, face_down: false, z: 0)
    pile.each_with_index do |card, depth|
      view = view_of(card)
      view.z = z + depth
      view[:back].visible = face_down
      tween view, 0.25, at: from + (step * depth), ease: :out_cubic
    end
  end
end

menu_scene :ending, heading: -> { @left.zero? ? "You cleared the table!" : "#{@left} left over" } do |left:|
  @left = left
  item("Deal again") { go :table }
  item("Quit") { quit }
end
