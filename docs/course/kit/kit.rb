# What all the lessons share. You are welcome to read it, and need not change it.

INK = "#1f1830".freeze
GOLD = "#ffd151".freeze
SHADE = "#1f1830d8".freeze # behind words, so that they can be read on any picture

# Stops the game, and says why.
# @param words [String]
# @return [void]
def game_over(words)
  emit :game_ended, words: words
end

# Lets a scene end with `game_over`, and start again with R.
# @param hint [String, nil] shown for the first few seconds
# @param again [Hash] the keywords to start again with
# @return [void]
def usual_rules(hint = nil, again: {})
  on(:game_ended, once: true) { |event| push :game_over, words: event.words, again: again }
  on(:press, :r) { go :main, **again }
  return unless hint

  label = block(anchor: :top, at: [0, 22], padding: [5, 1], color: SHADE) { text hint }
  after(3) { tween label, 0.5, alpha: 0 }
end

# Words in a corner of the screen.
# @param words [String, Proc]
# @param corner [Symbol] :top_left or :top_right
# @return [Wisp::Block]
def sign(words, corner = :top_left)
  block(anchor: corner, at: [corner == :top_left ? 3 : -3, 3], padding: [4, 1], color: SHADE) do
    text words, color: GOLD
  end
end

# A sky, mountains and a forest, behind whatever comes after.
# @return [void]
def hills_behind
  image "sky.png"
  image "mountains.png", at: [0, 40]
  image "forest.png", at: [0, 80]
end

scene :game_over do |words: "The end", again: {}|
  block anchor: :center, width: 320, padding: 10, gap: 4, layout: :column, align: :center, color: SHADE do
    text words, size: 16, color: GOLD, wrap: 300, align: :center
    text "Press Enter to play again"
  end
  on(:press, :enter, :r, :pad_a) { go :main, **again }
  on(:load) { go :main, **again } # whoever saves a change wants to see it
end
