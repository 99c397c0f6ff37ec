# The one of each thing that a running game has, and what the engine calls.
module Wisp
  VERSION = Native.version.freeze

  @project = Project.new
  @director = Director.new
  @bus = Bus.new
  @input = Input.allocate
  @store = Store.new
  @settings = Settings.new
  @migrations = Migrations.new
  @switchboard = Switchboard.new
  @theme = Theme.new
  @locale = Locale.new
  @last_number = 0
  @quitting = false

  # @api private
  class << self
    attr_reader :project, :director, :bus, :input, :store, :settings, :migrations, :theme, :locale, :quitting,
                :switchboard

    # @return [Integer] one that has not been given before
    def next_number = @last_number += 1

    # @param name [Symbol, nil] of a scene to start in place of the usual one
    # @return [void]
    def start(name)
      @settings.apply_all
      @director.go(@project.opening_scene(name), {}) if name || @director.stages.empty?
      DebugOverlay.show(true) if Native.debug?
    end

    # Makes room for the game block to run again.
    # @return [void]
    def forget_definitions
      @project = Project.new
      @bus = Bus.new
      @settings = Settings.new
      @migrations = Migrations.new
      @theme = Theme.new
      @locale = Locale.new
    end

    # @return [void]
    def tick
      @project.fit_canvas
      @switchboard.tick
      @director.tick
    end

    # @return [void]
    def draw = @director.draw

    # @return [void]
    def end_game
      @quitting = true
      Native.quit
    end

    # The time comes with each frame's input, so that the same input gives the same game.
    # @return [void]
    def use_game_clock
      Time.define_singleton_method(:now) { Time.at(Native.wall_time) }
    end

    # @return [void]
    def begin_testing
      @tests = Suite.new
      Speakers.played = []
    end

    # @return [Suite]
    def tests
      @tests || raise(StateError, "tests are run by `wisp test GAME`, from the game's tests/ folder")
    end
  end

  Classes.note_built_in
end
