require_relative "strategist"

# Carries out a Strategist's commands with the keys, as a person would.
class Player
  def initialize(test, style)
    @test = test
    @style = style
  end

  def start_journey(seed)
    @test.click "New journey"
    @test.wait 0.6
    @test.click :seed
    @test.press :end
    Seed::LONGEST.times { @test.press :backspace }
    @test.type seed
    @test.click "Set out"
    @test.wait_until { @test.scene.name == :tale }
  end

  def play_to_the_end
    take_turn until @test.scene.name == :ending
  end

  private

  def take_turn
    scene = @test.scene
    return @test.step if scene.respond_to?(:busy?) && scene.busy?
    return @test.step.then { @test.press :confirm } if scene.name == :tale

    @strategist ||= Strategist.new(scene.run, @style)
    carry_out(*@strategist.command)
  end

  def carry_out(verb, argument = nil)
    case @test.scene.name
    when :explore then explore(verb, argument)
    when :combat then @test.press argument
    when :shop then @test.click(verb == :buy ? argument : :leave)
    when :challenge then @test.click(verb == :duel ? :fight : :leave)
    end
  end

  def explore(verb, direction)
    @test.press({ step: direction, drink: :potion }.fetch(verb, :confirm))
    @test.wait Walker::STEP_SECONDS - (2.0 / 60)
  end
end
