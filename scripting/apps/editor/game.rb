# The scene editor, which `wisp edit GAME` opens.

require_relative "screens/look"

game "Wisp editor" do
  canvas 1360, 800, crisp: true
  background Look::NIGHT
  start :editor
  [:left, :right, :up, :down].each { |way| action way, keys: way } # and not WASD, which are shortcuts
  theme(**Look::THEME)
  watchdog 0 # the game that is being edited has one of its own
end

require_relative "model/bench"
require_relative "model/text_editor"
require_relative "model/thumbnails"
require_relative "view/view"
require_relative "screens/editor"
