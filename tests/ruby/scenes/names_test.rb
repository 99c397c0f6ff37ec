# A game may use, for things of its own, the names that the library uses.

class World; end
class Timer; end
class Button; end
class Camera; end
Event = Struct.new(:title)
CATALOG = [:sword].freeze

def update(_dt) = raise("a top-level method is no hook")
def draw = raise("a top-level method is no hook")

class Snake < Entity
  attr_accessor :id, :body, :children, :parent, :tags, :scale, :world, :position, :visible, :name
  attr_reader :updates

  def setup
    @updates = @hp = 0
    @id = @body = @children = @parent = @tags = @scale = @world = @position = @visible = @name = "mine"
    @life = @stage = @arguments = @scripts = CATALOG
    render :circle, radius: 5
    every(1) { nil }
  end

  def alive? = @hp > 0
  def is?(*) = false
  def ==(other) = other.is_a?(Snake)

  def update(_dt)
    @updates += 1
  end
end

class Dialogue < Scene
  attr_accessor :name, :text, :time, :root, :image, :block, :rect
  attr_reader :updates

  def setup
    @updates = 0
    @name = @text = @time = @root = @image = @block = @rect = @parent = @clock = CATALOG.first
    world { spawn :snake, at: [3, 4], parent: spawn(:snake) }
    button("Next") { @text = :next }
    menu(at: [0, 300]) { item("Leave") { @text = :leave } }
  end

  def alive? = false

  def update(_dt)
    @updates += 1
  end
end

test "its own alive? neither stops nor prolongs its updates" do
  start :dialogue
  parent, child = world.all
  step 2
  child.instance_variable_set(:@hp, 5)
  parent.destroy
  step 2
  assert_equal [2, 2, 4], [parent.updates, child.updates, scene.updates]
end

test "the library does not call the game's methods of the same names" do
  start :dialogue
  assert_scene :dialogue
  assert_equal 2, world.count(:snake)
  click "Next"
  assert_equal :next, scene.text
  click "Leave"
  assert_equal :leave, scene.text
end

test "such a game saves and loads" do
  start :dialogue
  step
  before = state_hash
  save_game :slot
  load_game :slot
  assert_equal before, state_hash
  assert_equal [3, "mine", :sword], [world.all.last.x, world.first.position, scene.name]
end

test "an update or a draw that is not the engine's gets a sentence" do
  start :dialogue
  deck = Class.new(Entity) { define_method(:draw) { :ace } }
  assert_raises(ArgumentError, "`def draw(canvas)`, or give the method another name") { world.spawn deck }
  clock = Class.new(Script) { define_method(:update) { nil } }
  assert_raises(ArgumentError, "`def update(dt)`") { scene.script clock }
end
