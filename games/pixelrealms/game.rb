# Wander an endless storybook land, win the three gems from their guardians, and face the dragon.

game "PixelRealms" do
  canvas 512, 330, mode: :pixel_perfect, expand: true
  background "#2b1b3d"
  start :title

  action :attack, keys: :"1", pad: :x
  action :cover, keys: :"2", pad: :left_shoulder
  action :potion, keys: [:"3", :q], pad: :y
  action :flee, keys: :"4", pad: :right_shoulder
  action :map, keys: [:m, :tab], pad: :back
  action :pause, keys: [:escape, :p], pad: :start
end

%w[tuning foes landmarks wares scenery sounds tunes].each { |name| require_relative "content/#{name}" }

game "PixelRealms" do
  setting :encounter_rate, :float, default: Tuning::ENCOUNTER_RATE, range: 0.0..0.3, step: 0.01
  setting :quick_fights, :bool, default: false
  setting :screen_shake, :bool, default: true
end

%w[cells seed cache terrain region quest_planner guide realm odds fighters fight prospect run journal
   hearth].each { |name| require_relative "rules/#{name}" }

%w[look land/ground_painter land/planter land/screen land/sight land/land land/walker land/weather chart pointer hud
   band explore combat/combatant combat/forecast combat/window combat/combat shop challenge tale atlas title outset
   help pause ending].each { |name| require_relative "scenes/#{name}" }
