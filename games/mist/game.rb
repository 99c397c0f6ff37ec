# Carry a torch through a maze of fog: find the key, fell the Warden, and leave before the flame dies.

game "Mist" do
  canvas 426, 240, mode: :pixel_perfect, expand: true
  background "#0b0e20"
  start :title

  action :attack, keys: [:space, :j], mouse: :left, pad: [:a, :right_trigger]
  action :dodge, keys: [:shift, :k], mouse: :right, pad: [:b, :left_trigger]
  action :drink, keys: :q, pad: :y
  action :swap, keys: :r, pad: :right_shoulder
  action :talk, keys: :e, pad: :x
  action :bag, keys: :i, pad: :right_stick
  action :hood, keys: :f, pad: :left_shoulder
  action :map, keys: [:tab, :m], pad: :back
  action :pause, keys: [:escape, :p], pad: :start

  action :undo, keys: :z, pad: :left_trigger
  action :redo, keys: :y, pad: :right_trigger
  action :zoom, keys: :f, pad: :y
  action :playtest, keys: :p, pad: :start

  setting :screen_shake, :bool, default: true
  setting :show_thoughts, :bool, default: false

  event :notice, words: String
  event :noise, at: Vec2, reach: Numeric
  event :deed, what: Symbol
  event :changed, place: Array, number: Integer
  event :approached
  event :hero_hurt
  event :run_ended, outcome: Symbol
end

require_relative "content/tuning"
require_relative "content/creatures"
require_relative "content/weapons"
require_relative "content/regions"
require_relative "content/lessons"
require_relative "content/sounds"

require_relative "rules/floor_plan"
require_relative "rules/labyrinth"
require_relative "rules/thing"
require_relative "rules/furnisher"
require_relative "rules/run"
require_relative "rules/chart"
require_relative "rules/records"
require_relative "rules/practice"
require_relative "rules/wilds"
require_relative "rules/stock"
require_relative "rules/trek"
require_relative "rules/journal"
require_relative "rules/scenario"
require_relative "rules/scenario_reader"
require_relative "rules/scenario_file"
require_relative "rules/casting"
require_relative "rules/survey"
require_relative "rules/draft"
require_relative "rules/trials"

require_relative "scenes/look"

require_relative "scenes/objects/effects"
require_relative "scenes/objects/hero"
require_relative "scenes/objects/foe"
require_relative "scenes/objects/foes"
require_relative "scenes/objects/missiles"
require_relative "scenes/objects/pickup"
require_relative "scenes/objects/props"
require_relative "scenes/objects/hazards"
require_relative "scenes/objects/gate"
require_relative "scenes/objects/people"
require_relative "scenes/objects/landmark"

require_relative "scenes/play/scenery"
require_relative "scenes/play/endless_scenery"
require_relative "scenes/play/weather"
require_relative "scenes/play/hud"
require_relative "scenes/play/thoughts"
require_relative "scenes/play/coaching"
require_relative "scenes/play/keeping"
require_relative "scenes/play/expedition"
require_relative "scenes/play/automap"
require_relative "scenes/play/inventory"
require_relative "scenes/play/talk"
require_relative "scenes/play/pause"
require_relative "scenes/play/ready"
require_relative "scenes/play/ending"

require_relative "scenes/modes/tutorial"
require_relative "scenes/modes/classic"
require_relative "scenes/modes/infinite"
require_relative "scenes/modes/custom"

require_relative "scenes/menus/continuing"
require_relative "scenes/menus/title"
require_relative "scenes/menus/modes"
require_relative "scenes/menus/setup"
require_relative "scenes/menus/classic_setup"
require_relative "scenes/menus/infinite_setup"
require_relative "scenes/menus/best_runs"
require_relative "scenes/menus/help"

require_relative "scenes/editor/fields"
require_relative "scenes/editor/board"
require_relative "scenes/editor/brush"
require_relative "scenes/editor/build_page"
require_relative "scenes/editor/generate_page"
require_relative "scenes/editor/solve_page"
require_relative "scenes/editor/rules_page"
require_relative "scenes/editor/file_page"
require_relative "scenes/editor/editor"
require_relative "scenes/editor/library"
require_relative "scenes/editor/comparison"
