require_relative "bot"
require_relative "other_bots"

# Holds a bot's keys for it in a test.
class Driver
  attr_reader :bot

  def initialize(test, bot = Bot.new)
    @test = test
    @bot = bot
    @held = []
  end

  # Plays until the block is true, and then lets go of every key.
  def play_until(seconds: 600)
    @test.wait_until(seconds: seconds) do
      done = yield
      hold_only(done ? [] : bot.wanted_keys)
      done
    end
  end

  # Holds the keys that the bot wants for the next frame.
  def steer = hold_only(bot.wanted_keys)

  private

  def hold_only(keys)
    @test.release(*(@held - keys))
    @test.hold(*(keys - @held))
    @held = keys
  end
end
