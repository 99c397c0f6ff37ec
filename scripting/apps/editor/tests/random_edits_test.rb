require_relative "desk"

# Somebody who does whatever comes to mind, at a Bench.
class Monkey
  DEEDS = [:nudge, :turn, :duplicate, :delete, :reorder, :rearrange, :paste, :align, :add_object, :add_component,
           :paint, :recolour].freeze

  def initialize(bench, seed)
    @bench = bench
    @random = Random.new(seed)
  end

  # Whether the source has changed. A refusal must leave it alone.
  def act
    before = @bench.workspace.texts
    @bench.selection = [any(@bench.things.reject(&:lock))].compact
    send(thing ? any(DEEDS) : :add_component)
    before != @bench.workspace.texts
  rescue Refusal => e
    raise "it was changed, and yet refused: #{e.message}" unless before == @bench.workspace.texts
  end

  private

  def any(list) = list.sample(random: @random)
  def thing = @bench.selection.first
  def point = Vec2[@random.rand(300), @random.rand(160)]
  def nudge = @bench.nudge(point - [150, 80])
  def turn = @bench.change("Turn", { thing => { rotation: @random.rand(360) } })
  def recolour = @bench.change("Colour", { thing => { color: any([:red, "#123456", Edits::UNSET]) } })
  def duplicate = @bench.duplicate
  def delete = @bench.delete
  def reorder = @bench.reorder(any([-1, 1]))
  def rearrange = @bench.rearrange([thing], any([:before, :after, :inside]), any(@bench.things))
  def add_object = @bench.add_object(any(Catalog::OBJECTS.values), point)
  def add_component = @bench.add_component(any(Catalog::COMPONENTS.values), point)

  def paste
    @bench.copy
    @bench.selection = [any(@bench.things)]
    @bench.paste
  end

  def align
    @bench.selection |= [any(@bench.things)]
    @bench.align(any([0, 1]), any([0, 0.5, 1]))
  end

  def paint
    map = @bench.things.filter_map { |each| @bench.letter_map(each) }.first
    return add_component unless map

    @bench.edit("Paint", map.paint(Array.new(5) { (point / 8).floor.to_a.map(&:to_i) }, any(map.brushes).letter))
  end
end

def scene_as_seen(bench)
  bench.things.map { |thing| [thing.title, thing.parent&.index, thing.corners, thing.call.place] }
end

def check_reopened(bench, script)
  bench.workspace.save
  again = Bench.new(script)
  assert_equal scene_as_seen(bench), scene_as_seen(again)
  again.preview.close
end

def check_random_edits(script, seed, count)
  original = ruby_of(script)
  bench = Bench.new(script)
  monkey = Monkey.new(bench, seed)
  made = Array.new(count) { monkey.act }.count(true)
  assert made > count / 4, "seed #{seed}: only #{made} edits were made"
  check_reopened(bench, script)
  edited = bench.workspace.texts
  made.times { bench.undo }
  bench.workspace.save
  assert original == ruby_of(script), "seed #{seed}: undo did not bring the files back"
  made.times { bench.redo }
  assert edited == bench.workspace.texts, "seed #{seed}: redo did not bring the edits back"
  bench.preview.close
  edited
end

def as_windows_saves_it(script)
  ruby_of(script).each { |path, text| File.write(path, "\uFEFF#{text.gsub("\n", "\r\n")}") }
  script
end

test "random edits, saved and reopened, give the same scene; and undone, the same file" do
  check_random_edits(copy_of("scripting/templates/blank"), 1, 24)
end

test "so they do in several files with a byte order mark, which keep their CRLF" do
  edited = check_random_edits(as_windows_saves_it(copy_of("scripting/templates/topdown")), 2, 12)
  edited.each { |name, text| assert text.start_with?("\uFEFF") && !text.match?(/[^\r]\n/), name }
end

test "so they do for many seeds", long: true do
  scripts = %w[blank topdown platformer].map { |template| copy_of("scripting/templates/#{template}") }
  (3..8).each { |seed| check_random_edits(scripts[seed % scripts.size], seed, 40) }
end
