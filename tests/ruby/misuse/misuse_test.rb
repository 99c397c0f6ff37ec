# Calls every bound method with what it does not expect. Each call must give a result or a Ruby error, and the game
# must be able to go on: a crash ends the whole run, and a hang is stopped by the watchdog.
require_relative "misuser"

game("Misuse") { canvas 32, 32 }

scene(:empty) { nil }

def misuse_everything(thorough:)
  misuser = Misuser.new(self, thorough)
  Wisp::Native.api.each { |bound| misuser.misuse_class(bound) }
  assert misuser.results > 2000, "only #{misuser.results} calls got as far as the engine"
  assert misuser.errors > 10_000
end

test("no argument crashes a bound method") { misuse_everything(thorough: false) }
test("nor does drawing after each, or any other receiver", long: true) { misuse_everything(thorough: true) }

test "nor a canvas, while it draws" do
  methods = Wisp::Native.api.find { |bound| bound[:owner] == Canvas }[:methods]
  living = Specimens.values
  drawn = 0
  draw = nil
  start { on(:draw) { |canvas| draw.call(canvas) } }
  methods.product(Specimens.unfit) do |method, value|
    fit = method[:parameters].reject { _1[:keyword] }.to_h { |each| [each[:name], Specimens.fit(each, living)] }
    draw = lambda do |canvas|
      method[:parameters].each do |parameter|
        change = { parameter[:name] => value }
        places, keywords = parameter[:keyword] ? [fit, change] : [fit.merge(change), {}]
        canvas.send(method[:name], *places.values, **keywords)
        drawn += 1
      rescue StandardError
        next
      end
    end
    screenshot
  end
  assert drawn > 50
end
