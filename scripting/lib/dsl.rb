# The words that a game can use anywhere.
module Kernel
  # Describes the game. In the block, `self` is a Wisp::Project.
  # @param title [String]
  # @yield
  # @yieldreceiver [Wisp::Project]
  # @return [void]
  def game(title, &block) = Wisp.project.describe(title, &block)

  # With a name and a block it defines a scene; without, it returns the caller's own, or else the one on top.
  # @param name [Symbol, nil]
  # @yield the scene's `setup`, with the keywords of `go` or `push`
  # @yieldreceiver [Scene]
  # @return [Scene, Class]
  def scene(name = nil, &setup)
    name || setup ? Wisp::SCENES.define(name, setup) : wisp_scene
  end

  # Defines a scene with a heading over a menu, which `item` adds to.
  # @param name [Symbol]
  # @param heading [String, Proc, nil] by default, the game's title. In a lambda, `self` is the scene
  # @yield the scene's `setup`
  # @yieldreceiver [Scene]
  # @return [Class]
  def menu_scene(name, heading: nil, &setup)
    defined = Wisp::SCENES.define(name, setup)
    defined.include(Wisp::MenuScene)
    defined.define_method(:wisp_heading) do
      heading.is_a?(Proc) ? -> { instance_exec(&heading) } : heading || Wisp.project.title
    end
    defined
  end

  # Defines a kind of object.
  # @param name [Symbol]
  # @yield the object's `setup`, with the keywords of `spawn`
  # @yieldreceiver [Entity]
  # @return [Class]
  def prefab(name, &setup) = Wisp::PREFABS.define(name, setup)

  # Ends every scene and starts another, at the end of the frame.
  # @param name [Symbol, Class]
  # @param arguments [Hash{Symbol => Object}]
  # @return [nil]
  def go(name, **arguments) = Wisp.director.go(name, arguments)

  # Starts a scene over this one, which is still drawn but is paused.
  # @param name [Symbol, Class]
  # @param arguments [Hash{Symbol => Object}]
  # @return [nil]
  def push(name, **arguments) = Wisp.director.push(name, arguments)

  # Ends the scene on top. The one below hears :resume, with the value.
  # @param value [Object]
  # @return [nil]
  def pop(value = nil) = Wisp.director.pop(value)

  # Ends the game, and goes back to the launcher if it came from there.
  # @return [nil]
  def quit = Wisp.director.later(:quit) { Wisp.end_game }

  # Emits an event from the scene on top, for code that is in no scene or object.
  # @param name [Symbol]
  # @param data [Hash{Symbol => Object}]
  # @return [Wisp::Event]
  def emit(name, **data) = wisp_scene.emit(name, **data)

  # @return [Wisp::Input]
  def input = Wisp.input

  # @return [Wisp::Store]
  def store = Wisp.store

  # @return [Wisp::Settings]
  def settings = Wisp.settings

  # @return [Vec2] the width and height of the canvas
  def canvas_size = Wisp::Native.canvas_size

  # Keeps the stack of scenes, with their worlds, as they are now.
  # @param slot [Symbol, String, Integer]
  # @return [void]
  def save_game(slot) = Wisp::Saves.save_game(slot)

  # Brings it back, at the end of the frame. If it cannot be read, this raises Wisp::FileError and nothing changes.
  # @param slot [Symbol, String, Integer]
  # @return [void]
  def load_game(slot) = Wisp::Saves.load_game(slot)

  # @param slot [Symbol, String, Integer]
  # @return [Boolean] whether `save_game` has used it
  def saved?(slot) = Wisp::Saves.game_saved?(slot)

  # @param slot [Symbol, String, Integer]
  # @return [void]
  def delete_save(slot) = Wisp::Saves.delete_game(slot)

  # Defines a test, in a file that `wisp test` runs. In the block, `self` is a Wisp::Test.
  # @param name [String]
  # @param long [Boolean] leaves it to `wisp test --long`
  # @yield
  # @yieldreceiver [Wisp::Test]
  # @return [void]
  def test(name, long: false, &body) = Wisp.tests.add(name, body, long)

  # Defines a test that sets a student a task. A claim that does not hold yet shows only its message, as a hint.
  # @param name [String]
  # @yield
  # @yieldreceiver [Wisp::Test]
  # @return [void]
  def exercise(name, &body) = Wisp.tests.add(name, body, false, exercise: true)

  private

  def wisp_scene = Wisp.director.top.scene
end
