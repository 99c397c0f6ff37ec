require_relative "bot"

# Goes from the title to the first floor, as a human paladin.
def begin_climb(seed)
  start
  click "New climb"
  click :seed
  type seed
  click "Enter the tower"
end

# Plays the Bot's commands through the keyboard.
class Driver
  def initialize(test)
    @test = test
  end

  def play_until
    Bot::MOST_COMMANDS.times do
      return if yield

      take_turn
    end
    @test.flunk "the bot never got there"
  end

  def take_turn = @test.press(next_action)

  # It aims first, if it must.
  def next_action
    run = @test.scene.run
    @bot = Bot.new(@run = run) unless run.equal?(@run)
    command, detail = @bot.command
    # The bot means the first enemy in sight.
    @test.press :target while [:attack, :cast].include?(command) && @test.scene.target != run.visible_enemies.first
    detail || (command == :cast ? :spell : command)
  end
end
