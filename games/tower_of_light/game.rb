# Light three beacons on each of six floors, and turn a castle from chaos to light. A turn-based roguelike.

game "Tower of Light" do
  canvas 640, 360, mode: :pixel_perfect, expand: [512, 360]
  background :black
  start :title

  action :attack, keys: :space, pad: :a
  action :spell, keys: :x, pad: :x
  action :rest, keys: :r, pad: :b
  action :beacon, keys: :l, pad: :y
  action :health, keys: :h, pad: :left_shoulder
  action :mana, keys: :m, pad: :right_shoulder
  action :main_hand, keys: :t, pad: :right_trigger
  action :off_hand, keys: :y, pad: :left_trigger
  action :trinket, keys: :u, pad: :left_stick
  action :explore, keys: :e, pad: :right_stick
  action :target, keys: :tab, pad: :right_stick_right
  action :overview, keys: :z, pad: :back
  action :pause, keys: :escape, pad: :start

  setting :screen_shake, :bool, default: true
  setting :show_dice, :bool, default: true
end

%w[tuning heroes weapons enemies floors sounds tunes].each { |name| require_relative "content/#{name}" }

%w[terrain architect floor hero enemy combat appraisal horde run scout saved_run laurels command_line].each do |name|
  require_relative "rules/#{name}"
end

%w[look words
   view/board view/dawn view/scenery view/actor view/landmarks view/stage view/spectacle view/overview
   hud/hero_sheet hud/forecast hud/minimap hud/action_bar hud/underfoot
   narrator travel controls climb backdrop outset title creation help pause ending].each do |name|
  require_relative "scenes/#{name}"
end
