# Copies of games in the test's data folder, and a user's hands on the editor.
module Desk
  ROOT = Wisp::Native.places[:data]

  def copy_of(game)
    from = File.join(Disk.wisp_folder, game)
    to = "#{ROOT}/my gäme #{File.basename(game)}"
    Disk.files_in(from) { |name| !%w[tests bench].include?(name) }.each { Disk.copy("#{from}/#{_1}", "#{to}/#{_1}") }
    "#{to}/game.rb"
  end

  def game_with(source)
    "#{ROOT}/small/game.rb".tap { |script| File.write(script, source) }
  end

  def edit(script, opening = "")
    start :editor, script: script, opening: opening
    step 2
  end

  def ruby_of(script) = Dir.glob("#{File.dirname(script)}/**/*.rb").to_h { |path| [path, File.binread(path)] }
  def edit_blank = edit(copy_of("scripting/templates/blank"))
  def editor = Wisp.director.stages.first.scene
  def bench = editor.bench
  def source = bench.workspace.texts["game.rb"]
  def on_disk = File.binread(bench.workspace.path("game.rb"))
  def status = editor[:status].text
  def thing(title) = bench.things.find { |each| each.title == title } || flunk("no #{title} in #{bench.things}")
  def spot(point) = editor.view.viewport.to_view(point) + editor[:view].bounds.first(2)
  def pick(title) = tap_on(:"thing_#{thing(title).index}")
  def pull(from, to) = drag(spot(from), to: spot(to))
  def handle(kind) = Handles.new(bench, editor.view.viewport.zoom, 1).all.select { _1.kind == kind }.map(&:point)
  def game_says(code) = editor.view.playing.evaluate(code)

  # Scrolls to it first, as a user would.
  def tap_on(target)
    if target.is_a?(Symbol)
      scene[target].wisp_holders.grep(Wisp::Scroll).each { |scroll| scroll.reveal(scene[target]) }
      step
    end
    click target
    step
  end

  def with(*keys)
    hold(*keys)
    yield
    release(*keys)
    step
  end

  def ctrl(key) = with(:ctrl) { press key }

  def fill_in(name, words)
    tap_on name
    ctrl :a
    type words
    press :enter
    step
  end

  def drag_halfway(from, to)
    hold :mouse_left
    hover spot(from)
    hover spot(to)
  end

  def right_click(point)
    hover point
    press :mouse_right
    step 2
  end

  # The lines in the code panel.
  def code_shown
    rows = editor[:code].children.first.children
    rows.map { |row| row.children.grep(Wisp::Text).map(&:text).join }
  end

  def changed_lines(before, after) = after.lines - before.lines
end

Wisp::Test.include(Desk)
