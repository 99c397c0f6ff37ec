# Carry a torch through a maze of fog: find the key, fell the Warden, and leave before the flame dies.

game "Mist" do
  canvas 480, 270, mode: :pixel_perfect
  background "#0b0e20"
  start :title

  action :attack, keys: [:space, :j], mouse: :left, pad: [:a, :right_trigger]
  action :dodge, keys: [:shift, :k], mouse: :right, pad: [:b, :left_trigger]
  action :drink, keys: :q, pad: :y
  action :swap, keys: :e, pad: :x
  action :hood, keys: :f, pad: :left_shoulder
  action :map, keys: [:tab, :m], pad: :back
  action :pause, keys: [:escape, :p], pad: :start

  setting :screen_shake, :bool, default: true
  setting :show_thoughts, :bool, default: false

  event :notice, words: String
  event :noise, at: Vec2, reach: Numeric
  event :hero_hurt
  event :run_ended, outcome: Symbol
end

require_relative "content/tuning"
require_relative "content/creatures"
require_relative "content/weapons"
require_relative "content/sounds"

require_relative "rules/labyrinth"
require_relative "rules/furnisher"
require_relative "rules/run"
require_relative "rules/chart"
require_relative "rules/records"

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
require_relative "scenes/scenery"
require_relative "scenes/hud"
require_relative "scenes/thoughts"
require_relative "scenes/classic"
require_relative "scenes/automap"
require_relative "scenes/title"
require_relative "scenes/setup"
require_relative "scenes/best_runs"
require_relative "scenes/help"
require_relative "scenes/pause"
require_relative "scenes/ending"
