# Runs in Wisp, beside a copy of a game. Each method reads one kind of file, uses what it read, and rescues only the
# errors that are meant for a bad file. Anything else that it raises is a fault.
scene(:fuzz_map) { |file:| world(:side, gravity: 900) { tilemap file; spawn(at: [9, 9]) { body :dynamic, circle: 4 } } }
scene(:fuzz_sheet) { |file:| world { spawn { sprite file } } }

module Wisp
  module Fuzz
    extend self

    COUNTS = [0, 1, 2, 5, 21, 1.5, 10**11].freeze
    CALLS_TRIED = 40

    # Stands for a host's peers and its ledger.
    class Listener
      def write(_text) = nil
      def close(_reason) = nil
      def note(_entries) = nil
      def save(_war) = nil
    end

    # The file's name, up to a dot or a dash, is that of its reader.
    def try(file)
      @test ||= Test.new
      send(file[/\A\w+/], file)
      true
    rescue FileError, LimitError => e
      raise "the message is not UTF-8: #{e.message.inspect}" unless e.message.valid_encoding?

      false
    end

    # A refusal must say which file is at fault.
    def tiled_xml(file)
      @test.start :fuzz_map, file: file
      @test.step 2
    rescue ArgumentError, FileError, LimitError => e
      raise e.message.include?(file) ? FileError : RuntimeError, e.message
    end
    alias tiled_json tiled_xml
    alias ldtk tiled_xml

    def aseprite(file)
      @test.start :fuzz_sheet, file: file
      @test.step 2
    end

    def gettext(file) = look_up_all(GettextCatalog.read(file))
    def catalogue(file) = look_up_all(JsonCatalog.new(file, :pl))

    def csv(file)
      refusing(CSV::MalformedCSVError) { CSV.read(file, headers: true, converters: :numeric).to_csv }
    end

    def stored_value(file)
      Native.store_set(:values, :fuzzed, File.read(file))
      store[:fuzzed]
    end

    def saved_game(file)
      Native.store_set(:saves, "game/fuzzed", File.read(file))
      whatever_the_game_makes_of_it { load_game :fuzzed }
    end

    def saved_world(file)
      Native.store_set(:saves, "world/fuzzed", File.read(file))
      @test.start :cave
      whatever_the_game_makes_of_it { @test.world.load :fuzzed }
    end

    # A recording may name a scene that is not there, and holds Ruby of its own.
    def recording(file) = refusing(StateError) { @test.replay(file, frames: 100) }

    def mist_scenario(file)
      refusing(ScenarioFile::Fault) do
        scenario = ScenarioFile.parse(File.read(file))
        raise "it changed when it was written again" if ScenarioFile.parse(ScenarioFile.text_of(scenario)) != scenario
      end
    end

    def bastion_mission(file) = refusing(MissionFile::Fault) { MissionFile.new("fuzzed").parse(File.read(file)) }

    def bastion_save(file)
      File.write(SaveFile::NAME, File.binread(file))
      refusing(Refusal) { SaveFile.read.defence.snapshot }
    end

    def pixelrealms_save(file)
      File.write(Journal::FILE, File.binread(file))
      refusing(Journal::Unreadable) { Journal.record_of(Journal.load) }
    end

    # Each line is a message to a host, from one caller.
    def suns_protocol(file)
      caller = Remote::Guest.new(Listener.new)
      File.read(file).each_line { |line| host.send(:hear, host.instance_variable_get(:@guests)[0] = caller, line) }
      caller.publish
      raise FileError, "no seat was given" unless caller.player
    ensure
      caller.leave
    end

    def editor_source(file)
      source = SourceFile.new(file, File.binread(file))
      raise FileError, "its blocks do not end" unless source.understood?

      1.upto(source.line_count) { |number| Colouring.line(source, number) }
      source.calls(source.tokens.to_set(&:text)).first(CALLS_TRIED).each { |call| try_edits(call) }
    end

    private

    def host
      return @host if @host && !@host.over? && @host.war.state.current == 1

      @host&.close
      terms = Remote::Terms.usual.with(port: 0, tokens: ["AAAA-AAAA-AAAA", "BBBB-BBBB-BBBB"])
      @host = Remote::Host.new(Skirmish.new(seed: 1, houses: [:human, :human]).start, terms, Listener.new)
    end

    def try_edits(call)
      call.arguments.each(&:value)
      [call.positional, call.keywords, call.looped?, call.argument?]
        .push(Statements.duplicate(call, []), Statements.add_inside(call, "text 1"), Statements.remove(call))
    rescue Refusal
      nil
    end

    def refusing(*classes)
      yield
    rescue *classes => e
      raise FileError, e.message
    end

    def look_up_all(catalog) = catalog.keys.product(COUNTS) { |key, count| catalog.find(key, nil, count) }

    # A save can give a variable any value, and the game's own code may then raise. The engine must be able to go on.
    def whatever_the_game_makes_of_it
      yield
      @test.step 2
    rescue StandardError => e
      raise FileError, e.message
    end
  end
end
