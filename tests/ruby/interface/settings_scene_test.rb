def describe_game(width = 1280, height = 720, mode = :smooth)
  game "Cave" do
    canvas width, height, mode: mode
    action :jump, keys: :space, pad: :a
    action :throw_a_flaming_torch, keys: [:keypad_multiply, :right_shift], pad: :right_stick_right
    setting :difficulty, :choice, default: :normal, of: [:easy, :normal, :hard]
    setting :lives, :int, default: 3, range: 1..9
    setting :seed, :int, default: 0, range: (0..)
    setting :screen_shake, :float, default: 0.5, range: 0.0..1.0
    setting :name, :string, default: "Ada"
    setting :cape, :color, default: :red
    setting :gravity, :float, default: 900.0, hidden: true
  end
  menu_scene(:title) { item("Options") { push :settings } }
  scene(:cave) { on(:press, :cancel) { push :pause } }
end

def open_settings(page = nil)
  start
  press :confirm
  click page if page
end

def right_of(component) = component.bounds[0] + component.bounds[2]
def bottom_of(component) = component.bounds[1] + component.bounds[3]

test "the predefined scenes are never the first, and a game's own replace them" do
  assert_raises(Wisp::StateError, "no scene") { start }
  scene(:main) { nil }
  scene(:pause) { text "Mine" }
  assert_equal :main, start.name
  push :pause
  assert_equal ["Mine"], texts
end

test "every type of setting is changed from a gamepad, and hidden ones are left out" do
  describe_game
  open_settings
  refute_text "Gravity"
  [:down, :a, :down, :right, :down, :left, :down, :left, :right, :down, :right, :down, :down, :right].each do |button|
    press :"pad_#{button}"
    step
  end
  assert_equal([true, :hard, 2, 1, 0.55, :white],
               [:fullscreen, :difficulty, :lives, :seed, :screen_shake, :cape].map { |name| settings[name] })
  press :pad_b
  assert_scene :title
end

test "the language changes at once" do
  describe_game
  open_settings
  press :right
  assert_text "Ajustes"
  assert_text "Pantalla completa"
  assert_equal :es, Wisp::Settings.new[:language]
end

test "a reset asks first, and is for one page" do
  describe_game
  settings[:lives] = 9
  open_settings "Audio"
  press :down
  press :left
  assert_equal 0.95, settings[:master_volume]
  click "Reset"
  click "Yes"
  assert_equal [1.0, 9], [settings[:master_volume], settings[:lives]]
end

test "a key is rebound, its conflict is shown, and a reset undoes it" do
  describe_game
  open_settings "Controls"
  assert_empty settings.controls.conflicts
  scene[:jump_key].focus
  press :enter
  assert_text "Press a key for Jump"
  press :w
  assert_equal [:w, :pad_a], input.buttons(:jump)
  assert_text "! W is shared by: Up, Jump"
  assert_equal "! W", scene[:up_key].text
  click "Reset"
  click "Yes"
  assert_equal [:space, :pad_a], input.buttons(:jump)
  refute_text "shared"
end

test "a pad button is rebound, Esc and patience cancel, and Delete clears" do
  describe_game
  open_settings "Controls"
  scene[:jump_pad].focus
  [:pad_a, :pad_b, :enter, :escape, :enter].each { |button| press button }
  wait 7
  press :pad_y
  assert_equal [:settings, [:space, :pad_b]], [scene.name, input.buttons(:jump)]
  press :delete
  assert_equal [:space], input.buttons(:jump)
end

test "stored controls are applied at start-up, and a wrong button changes nothing" do
  describe_game
  settings.controls.rebind(:jump, [:z, :mouse_right])
  assert_raises(ArgumentError, "space") { settings.controls.rebind(:jump, [:spcae]) }
  input.bind :jump, keys: :space
  Wisp::Settings.new.apply_all
  assert_equal [:z, :mouse_right], input.buttons(:jump)
end

test "the pause scene resumes, opens the settings, survives a save, and asks before leaving" do
  describe_game
  start :cave
  2.times { press :cancel }
  assert_scene :cave
  press :cancel
  click "Settings"
  save_game :slot
  load_game :slot
  assert_scene :settings
  click "Back"
  click "Main menu"
  click "Yes"
  assert_scene :title
end

[[320, 180, :pixel_perfect], [480, 270, :pixel_perfect], [1280, 720, :smooth], [640, 360, :smooth]].each do |canvas|
  test "nothing sticks out of its place on a canvas of #{canvas.join(" ")}" do
    describe_game(*canvas)
    open_settings
    [:en, :es].product([0, 1, 2]).each do |language, _page|
      locale.language = language
      press :page_down
      step
      scene[:window].descendants.grep(Wisp::Text).select(&:shown?).each do |words|
        [words.parent, scene[:window], scene.root].each do |holder|
          assert words.bounds[0] >= holder.bounds[0] - 0.5 && right_of(words) <= right_of(holder) + 0.5, words.text
        end
      end
      assert bottom_of(scene[:back]) <= bottom_of(scene[:window]) && bottom_of(scene[:window]) <= canvas[1]
    end
  end
end

test "the volumes reach the mixer, also at start-up" do
  start { nil }
  loudness = lambda do
    wait 1
    listen do
      play Sound.synth({ wave: :sine })
      wait 0.5
    end.peak
  end
  full = loudness.call
  settings[:effects_volume] = 0.5
  assert_in_delta full / 2, loudness.call, 0.01
  set_volume :effects, 1
  Wisp::Settings.new.apply_all
  assert_in_delta full / 2, loudness.call, 0.01
  assert full > 0.1
end

test "a hint names a key in the player's language" do
  describe_game
  assert_equal %w[Space A], [input.label(:jump), input.label(:left)]
  locale.language = :es
  assert_equal %w[Espacio A], [input.label(:jump), input.label(:left)]
end
