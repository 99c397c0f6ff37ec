require_relative "harness"

# Whatever befalls a game while it saves, the old state or the new one opens whole.
class SurvivingTest < WispTest
  KILLS = 200
  FAILING_DISK = File.join(File.dirname(WISP), "tests/libfailing_disk.so")
  PLACES = %w[game store database file setting].freeze
  # Each place holds a number, with a filling that can be worked out from it.
  GAME = <<~'RUBY'.freeze
    game("Keeper") { setting :count, :int, default: 0 }
    def filling(count) = "#{count};" * (5000 + (count % 7 * 3000))
    def database = Database.open(:notes)
    def whole(count, text) = text == filling(count) ? count : raise("#{count} is torn")

    def save_all(count)
      @count, @filling = count, filling(count)
      { game: -> { save_game :slot }, store: -> { store.transaction { store[:count] = count; store[:text] = @filling } },
        database: -> { save_row }, file: -> { File.write("notes.txt", @filling) }, setting: -> { settings[:count] = count } }
        .each do |place, saving|
        saving.call
        warn "saved #{place} #{count}"
      rescue Wisp::FileError => e
        warn "refused #{place}: #{e.message}"
      end
    end

    def save_row
      database.transaction do
        database.query("CREATE TABLE IF NOT EXISTS notes (count, text)")
        database.query("DELETE FROM notes")
        database.query("INSERT INTO notes VALUES (?, ?)", @count, @filling)
      end
    end

    def report
      text = File.read("notes.txt")
      counts = [whole(@count, @filling), whole(store[:count], store[:text]),
                whole(*database.query("SELECT * FROM notes").first.values), whole(text.to_i, text), settings[:count]]
      warn "opened #{counts.join(" ")}"
    end

    scene(:continue) { load_game :slot }
    scene :play do
      @count = ARGV.first.to_i
      on(:load) { report; @count = ARGV.first.to_i }
      on(:update) { save_all(@count + 1) if ARGV.any? }
    end
  RUBY

  def setup
    super
    write "game.rb", GAME
    assert_equal 5, wisp(*words(:play, 1, 0)).errors.scan("saved").size
  end

  def data = File.join(File.realpath(@folder), "data")

  def words(scene, frames,
            *from) = %W[run . --headless --data-dir #{data} --scene #{scene} --frames #{frames} --] + from.map(&:to_s)

  def counts_in(line) = PLACES.zip(line.to_s[/\Aopened (.*)/, 1]&.split&.map(&:to_i) || flunk(line)).to_h
  def opened = counts_in(wisp(*words(:continue, 1)).errors)
  def saved_in(said) = said.scan(/^saved (\w+) (\d+)$/).to_h.transform_values(&:to_i)

  def on_failing_disk(room, *words)
    disk = { "LD_PRELOAD" => FAILING_DISK, "FAILING_DISK" => data, "FAILING_DISK_ROOM" => room&.to_s }
    _output, errors, status = Open3.capture3(environment.merge(disk), WISP, *words, chdir: @folder)
    assert_predicate status, :success?, errors
    errors
  end

  # Gives what the game found as it started, and what it then said that it had saved.
  def kill_while_saving(from, random)
    Open3.popen3(environment, WISP, *words(:continue, 1_000_000, from), chdir: @folder) do |_, _, errors, process|
      found = counts_in(errors.gets)
      said = Array.new(random.rand(7)) { errors.gets }.join
      sleep random.rand(0.004)
      Process.kill(:KILL, process.pid)
      [found, saved_in(said + errors.read)]
    end
  end

  def test_killed_at_random_moments
    random = Random.new(1)
    possible = PLACES.to_h { |place| [place, [1]] }
    1.upto(KILLS) do |round|
      from = round * 100_000
      found, saved = kill_while_saving(from, random)
      PLACES.each { |place| assert_includes possible[place], found[place], "#{place}, before kill #{round}" }
      possible = PLACES.to_h { |place| [place, [saved[place] || found[place], (saved[place] || from) + 1]] }
    end
    opened.each { |place, count| assert_includes possible[place], count }
  end

  def test_a_disk_that_fills_at_any_point
    expected = opened
    outcomes = [0, 1, *(4000..600_000).step(20_000), 9_000_000].each_with_index.map do |room, index|
      said = on_failing_disk(room, *words(:play, 1, (index + 1) * 1000))
      said.lines.grep(/^refused/).each { |line| assert_includes line, "the disk is full" }
      assert_equal expected = expected.merge(saved_in(said)), opened
      saved_in(said).size
    end
    assert_equal [0, 5], outcomes.minmax
  end

  def test_a_read_only_folder_still_opens
    said = on_failing_disk(nil, *words(:continue, 1, 7))
    assert_equal [1] * 5, counts_in(said).values
    assert_equal 5, said.lines.grep(/^refused .*#{Regexp.escape(data)}.*read-only/).size, said
    assert_equal [1] * 5, opened.values
  end

  def test_a_first_save_that_fails_spoils_no_later_one
    [nil, 0, 5000].each do |room|
      FileUtils.rm_rf(data)
      assert_equal 5, on_failing_disk(room, *words(:play, 1, 0)).lines.grep(/^refused .*(read-only|is full)/).size
      wisp(*words(:play, 1, 1))
      assert_equal [2] * 5, opened.values
    end
  end

  def test_two_copies_at_once
    said = [1000, 2000].map { |from| Thread.new { wisp(*words(:play, 40, from)) } }.map(&:value)
    assert_equal [0, 0], said.map(&:status)
    refusals = said.flat_map { |run| run.errors.lines.grep_v(/^saved/) }
    refusals.each { |line| assert_includes line, "another copy of the game" }
    last = said.map { |run| saved_in(run.errors) }
    opened.each { |place, count| assert_includes last.map { |saved| saved[place] }, count }
  end
end
