# Raise towers, cut and combine gems, and hold the road against everything that crawls out of the caves.

game "Bastion" do
  canvas 1280, 720, mode: :smooth, expand: true
  background "#221a38"
  start :title
  watchdog 20 # painting a map takes a while on a slow machine without a graphics card

  action :confirm, keys: [:enter, :keypad_enter], pad: :a
  action :go, keys: :space, pad: :y
  action :speed, keys: :f, pad: :right_trigger
  action :upgrade, keys: :u, pad: :x
  action :combine, keys: :c, pad: :left_trigger
  action :take_back, keys: :t
  action :sell, keys: :x
  action :bag, keys: :b
  action :recipes, keys: :r
  action :market, keys: :m
  action :options, keys: :p, pad: :start
  [:shooting, :circular, :line, :chain, :market, :belfry].each_with_index do |tower, index|
    action :"build_#{tower}", keys: :"#{index + 1}"
  end

  setting :screen_shake, :bool, default: true
  setting :damage_numbers, :bool, default: true
  setting :player_name, :string, default: "", hidden: true
  setting :speed, :choice, default: 1, of: [1, 2, 4], hidden: true
end

require_relative "rules/all"
%w[palette sheets sounds music].each { |name| require_relative "content/#{name}" }
%w[look words disc ponds crust terrain map_picture score_table gem_card].each do |name|
  require_relative "scenes/shared/#{name}"
end
%w[props tower_view creep_view sparks markings map_view].each { |name| require_relative "scenes/map/#{name}" }
%w[orders hand top_bar buy_sidebar details scouting combat_sidebar boss_bar offer].each do |name|
  require_relative "scenes/battlefield/#{name}"
end
%w[battlefield title mission_select briefing options market recipes help ending].each do |name|
  require_relative "scenes/#{name}"
end
