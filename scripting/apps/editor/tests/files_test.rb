require_relative "desk"

def move_star = pull([210, 90], [230, 60])
def write_outside(text) = File.write(bench.workspace.path("game.rb"), text)
def let_it_look = step(Editor::FRAMES_BETWEEN_LOOKS + 1)

test "a file that is changed outside is reloaded, also when it is broken and then mended" do
  edit_blank
  before = on_disk
  write_outside before.sub("spawn :star,", "spawn :stra,")
  let_it_look
  assert_text "This scene has an error"
  assert_text "game.rb:42"
  write_outside before.sub("[210, 90]", "[50, 60]")
  let_it_look
  assert_equal Vec2[50, 60], thing("star").center
end

test "a conflict is shown, and neither side is lost without being chosen" do
  edit_blank
  theirs = "#{on_disk}# theirs\n"
  move_star
  write_outside theirs
  ctrl :s
  assert_equal theirs, on_disk
  let_it_look
  tap_on "Load theirs"
  assert_equal [theirs, false], [source, bench.workspace.undo?]
  move_star
  write_outside "# theirs again\n"
  let_it_look
  tap_on "Keep mine"
  ctrl :s
  assert_equal theirs.sub("[210, 90]", "[230, 60]"), on_disk
end

test "unsaved work outlives a crash, and does not hide what changed meanwhile" do
  edit_blank
  script = bench.workspace.path("game.rb")
  move_star
  edit script
  assert_includes status, "Brought back"
  assert_equal Vec2[230, 60], thing("star").center
  write_outside "#{on_disk}# theirs\n"
  edit script
  let_it_look
  assert_text "game.rb has changed on the disk"
end

test "quitting asks about unsaved work" do
  edit_blank
  move_star
  ctrl :q
  tap_on "Cancel"
  assert_equal false, quit?
  ctrl :q
  tap_on "Save and quit"
  assert quit?
  assert_includes on_disk, "[230, 60]"
end

test "work that is discarded does not come back" do
  edit_blank
  move_star
  ctrl :q
  tap_on "Discard"
  edit bench.workspace.path("game.rb")
  assert_equal on_disk, source
end

test "play runs the unsaved scene, and stop goes back to it" do
  edit_blank
  pull [210, 90], [150, 90]
  press :f5
  hold :right, seconds: 0.5
  assert_equal "1", game_says("scene.instance_variable_get(:@stars)")
  press :escape
  step
  assert_nil editor.view.playing
  assert_equal [Vec2[110, 90], Vec2[150, 90]], [thing("player").center, thing("star").center]
end

test "an error in play stops the game and not the editor" do
  edit game_with("scene :main do\n  on(:press, :space) { nope }\nend\n")
  tap_on :play
  press :space
  assert_includes status, "game.rb:2"
  assert_nil editor.view.playing
end

test "a scene that needs arguments gets those that it had in play" do
  edit game_with("scene(:menu) { on(:press, :space) { go :won, score: 7 } }\n" \
                 "scene(:won) { |score:| text score.to_s, at: [5, 5] }\n"), "won"
  assert_text "This scene needs score:"
  press :f5
  press :space
  press :f6
  assert_equal ["7"], bench.things.map(&:title)
  edit bench.workspace.path("game.rb"), "won"
  assert_equal ["7"], bench.things.map(&:title)
end

test "only a tool can run another game" do
  edit_blank
  error = assert_raises(Guest::Failure) { bench.preview.guest.evaluate("Wisp::Native.open_guest('.', {}, false)") }
  assert_includes error.message, "only Wisp's tools"
end

def with_draft(text)
  script = game_with("scene :main do\nend\n")
  path = Drafts.new(Disk.absolute(script)).path
  File.write(path, text)
  edit script
  path
end

test "unsaved work of the first format comes back" do
  with_draft File.read("#{__dir__}/unsaved_format_1.json")
  assert_equal ["Zażółć"], bench.things.map(&:title)
end

{ "newer" => '{"format":2}', "cut short" => '{"format":1,"files":{"game.rb":{"base":"', "empty" => "",
  "for a file outside the game" => '{"format":1,"files":{"../a.rb":{"base":"","text":"YQ=="}}}' }.each do |fault, text|
  test "unsaved work that is #{fault} is kept aside, and the user is told" do
    path = with_draft(text)
    assert_includes status, "could not be brought back"
    assert_empty bench.workspace.unsaved
    assert_equal([text], Dir.glob("#{path}.*").map { |kept| File.read(kept) })
  end
end

test "editing goes on where unsaved work cannot be kept" do
  File.write("#{Desk::ROOT}/unsaved", "a file in the folder's place")
  edit_blank
  move_star
  assert_includes status, "would not outlive a crash"
  ctrl :s
  assert_includes on_disk, "[230, 60]"
end

test "a read-only file is not replaced" do
  edit_blank
  before = on_disk
  Wisp::Native.run_program(["chmod", "a-w", bench.workspace.path("game.rb")], true)
  move_star
  ctrl :s
  assert_equal ["game.rb is read-only, so nothing was saved.", before], [status, on_disk]
end
