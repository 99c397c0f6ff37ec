require_relative "bot"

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

  def take_turn
    run = @test.scene.run
    @bot = Bot.new(@run = run) unless run.equal?(@run)
    command, detail = @bot.command
    # The bot means the first enemy in sight.
    @test.press :target while [:attack, :cast].include?(command) && @test.scene.target != run.visible_enemies.first
    @test.press(detail || (command == :cast ? :spell : command))
  end
end
