require_relative "support"

# Acts out a planner's commands with the mouse, as a player would. It reads the defence, and never calls its commands.
class Bot
  def initialize(test, planner)
    @test = test
    @planner = planner
  end

  def start_mission(index)
    @test.click "Play"
    await :mission_select
    @test.click :"mission_#{index}"
    await :briefing
    @test.click "Start mission"
    await :battlefield
  end

  def await(name)
    @test.wait_until { @test.scene.name == name }
    @test.wait 0.35
  end

  def play_to_the_end
    until @test.scene.name == :ending
      @test.wait 0.35 if defence.offer
      send(*@planner.command(defence))
    end
  end

  private

  def defence = @test.scene.defence

  def click(target)
    @test.click target
    @test.step
  end

  def let_go = @test.click([600, 20], button: :right)
  def spot(place) = place.is_a?(Tower) ? @test.scene.point_of(place.cell) + [0, 12] : :"slot_#{place}"

  def select(place)
    let_go
    click "Gem bag"
    click spot(place)
  end

  def pick(index) = click(:"offer_#{index}")

  def build(kind, cell)
    click "Towers"
    click :"buy_#{kind}"
    click @test.scene.point_of(cell)
  end

  def move_gem(from, to)
    click "Gem bag"
    @test.drag spot(from), to: spot(to)
  end

  def combine(from, to)
    select from
    click :combine
    click spot(to)
  end

  def upgrade(place)
    select place
    click :upgrade
  end

  def sell_gem(place)
    select place
    click :sell
  end

  def go
    risky = defence.risk
    click :go
    click "Go anyway" if risky
    click :speed_4
    @test.wait_until(seconds: 120) { defence.phase != :combat }
    @test.wait Battlefield::BREATHER + 0.1
  end
end
