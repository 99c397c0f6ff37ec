# Lead a noble House out of the path of the swelling sun, and to war for the throne, on hexes and between the planets.

game "Blooming Suns" do
  canvas 1280, 720, expand: true
  background "#140c16"
  start ARGV.empty? ? :title : :headless_host
  network
  watchdog 30 # a host on a busy machine must not be taken for stuck

  action :next_unit, keys: [:n, :tab]
  action :end_turn, keys: :e
  action :move_mode, keys: :m
  action :waypoint, keys: :shift
  action :march_on, keys: :g
  action :sentry, keys: :f
  action :halt, keys: :h
  action :build, keys: :b
  action :focus, keys: :c
  action :zoom_in, keys: [:equals, :keypad_plus]
  action :zoom_out, keys: [:minus, :keypad_minus]
  action :power, keys: :p
  action :spaceside, keys: :o
  action :replay, keys: :r
  action :help, keys: :f1

  setting :pace, :choice, default: :steady, of: [:stately, :steady, :swift]
  setting :battle_view, :bool, default: true
  setting :advice, :bool, default: true
  setting :host_port, :int, default: 4747, range: 0..65_535, hidden: true
  setting :join_address, :string, default: "127.0.0.1:4747", hidden: true
  setting :join_token, :string, default: "", hidden: true

  theme font: :serif, size: 19, small_size: 15, title_size: 30, heading_size: 44, padding: [26, 9], gap: 10,
        small_padding: [12, 7], panel_padding: [18, 14], corner_radius: 3, field_width: 250,
        text: "#f0e6d0", disabled_text: "#85746e", accent: "#e6c06a", warning: "#ff7a66", backdrop: "#0c060ed0",
        button: "#341a26", focused_button: "#6a2434", pressed_button: "#25111c", field: "#0e070f", panel: "#1b1019",
        panel_edge: "#7a5220", panel_picture: "panel.png", panel_border: 12, button_border: 10,
        button_pictures: { normal: "button.png", focused: "button_focused.png", pressed: "button_pressed.png" },
        move_sound: Sound.synth(preset: :click, frequency: 620, volume: 0.12),
        confirm_sound: Sound.synth(wave: :triangle, frequency: 587, arpeggio: [0, 7], duration: 0.08, volume: 0.22)
end

require_relative "rules/all"
require_relative "content/look"
require_relative "content/sounds"

%w[
  style saves
  map/pieces map/sparks map/lens map/scenery map/terrain_painting map/panel map/mosaic map/minimap map/board
  map/stamps map/tokens map/map_view
  planetside/top_bar planetside/inspector planetside/advice planetside/commands planetside/steering
  planetside/playback
  spaceside/telescope spaceside/ephemeris spaceside/globes spaceside/orrery spaceside/travel spaceside/helm
  spaceside/bridge spaceside/pageant planetside
  battle_field battle_view production holds sortie herald power_summary dialogs title setup help
].each { |name| require_relative "scenes/#{name}" }
require_relative "remote/all"
