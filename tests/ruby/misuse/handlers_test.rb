# Calls every bound method, and each of the library's verbs that ends or replaces something, from inside every kind of
# handler, on the very things that the engine is in the middle of. Each gives a result or a Ruby error.
require_relative "misuser"

game("Misuse") { canvas 32, 32 }

class Meddler < Script
  def setup(deed:) = @deed = deed
  def update(_dt) = @deed.call
end

# Each is given the scene, an object that is touching another, and what to call.
HANDLERS = {
  setup: ->(_scene, _object, deed) { deed.call },
  "an object's setup": ->(_scene, object, deed) { object.spawn { deed.call } },
  update: ->(_scene, object, deed) { object.on(:update) { deed.call } },
  script: ->(_scene, object, deed) { object.script Meddler, deed: deed },
  draw: ->(_scene, object, deed) { object.on(:draw) { deed.call } },
  collide: ->(_scene, object, deed) { object.on(:collide) { deed.call } },
  separate: ->(_scene, object, deed) { object.on(:separate) { deed.call } && object.after(0.03) { object.x = 500 } },
  press: ->(scene, _object, deed) { scene.on(:press, :space) { deed.call } },
  click: ->(scene, _object, deed) { scene.rect(size: 32, z: 9).on(:click) { deed.call } },
  hover: ->(scene, _object, deed) { scene.rect(size: 32, z: 9).on(:hover) { deed.call } },
  event: ->(scene, object, deed) { object.on(:alarm) { deed.call } && scene.after(0) { scene.emit :alarm } },
  timer: ->(_scene, object, deed) { object.every(0.01) { deed.call } },
  tween: ->(_scene, object, deed) { object.tween(object, 0.03, y: 1, ease: ->(part) { deed.call || part }) },
  sequence: ->(scene, _object, deed) { scene.sequence { scene.wait(0.01); deed.call } },
  lambda: ->(scene, _object, deed) { scene.text -> { (deed.call if scene.time > 0).to_s } },
  list: ->(scene, _object, deed) { scene.list(-> { scene.time > 0 ? [1] : [] }) { deed.call } },
  resume: ->(scene, _object, deed) { scene.on(:resume) { deed.call } && scene.after(0) { push :passing } },
  transaction: ->(scene, _object, deed) { scene.after(0) { store.transaction { deed.call } } }
}.freeze

ENDINGS = [
  -> { scene.world.all.each(&:destroy) }, -> { scene.world.remove }, -> { scene.world.clear }, -> { go :empty },
  -> { push :empty }, -> { pop }, -> { save_game :slot }, -> { load_game :before }, -> { scene.world.load :before },
  -> { Wisp.tick }, -> { Wisp.draw }, -> { Wisp::Native.capture }, -> { Fiber.yield }, -> { raise "a mistake" },
  -> { 300.times { scene.world.spawn(at: [3, 4]) { body :dynamic, circle: 3 } } },
  -> { scene.wisp_stage.root.descendants.each(&:remove) && GC.start }
].freeze

scene(:empty) { world(:side) }
scene(:passing) { after(0) { pop } }
scene(:meddled) { |arrange:| arrange.call(self) }

def call_with_fit_arguments(receiver, method, living)
  needed = method[:parameters].reject { |parameter| parameter[:optional] && parameter[:keyword] }
  keywords, places = needed.partition { |parameter| parameter[:keyword] }
  receiver.__send__(method[:name], *places.map { |parameter| Specimens.fit(parameter, living) },
                    **keywords.to_h { |parameter| [parameter[:name], Specimens.fit(parameter, living)] })
rescue StandardError
  @refusals += 1
end

# One for each bound class that a scene holds.
def deeds_of_the_api
  Wisp::Native.api.select { |bound| bound[:owner].is_a?(Class) }.map do |bound|
    lambda do
      receiver = @living.grep(bound[:owner]).first
      bound[:methods].each { |method| call_with_fit_arguments(receiver, method, @living) } if receiver
    end
  end
end

def arrange(scene, handler, deed)
  @living = Specimens.parts(scene) + @values
  object = @living.first
  object.world.spawn(at: object.position) { body :sensor, circle: 9 }
  done = false
  handler.call(scene, object, lambda {
    next if done

    done = true
    @entered += 1
    deed.call
    nil
  })
end

def meddle(handler, deed)
  start :meddled, arrange: ->(scene) { arrange(scene, handler, deed) }
  click [5, 5]
  press :space
  step 2
  screenshot
rescue StandardError
  @refusals += 1
ensure
  start :empty
  release :space
  hover [-1, -1]
end

HANDLERS.each do |name, handler|
  test "nothing that is called from #{name} crashes" do
    @entered = @refusals = 0
    @values = Specimens.values
    start :empty
    save_game :before
    world.save :before
    deeds = deeds_of_the_api + ENDINGS
    deeds.each { |deed| meddle(handler, deed) }
    assert_equal deeds.size, @entered
    assert @refusals > 0
  end
end
