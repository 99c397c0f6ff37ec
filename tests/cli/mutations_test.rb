require_relative "harness"
require_relative "../fuzz/parser"

# The quick, seeded kin of `./dev fuzz`: each parser gets damaged copies of its samples, and all that ever broke it.
class MutationsTest < WispTest
  MUTANTS = 150
  PIECE = /-?\d[\d.]*|\w+|"[^"]*"|./mn
  STRANGERS = ["0", "-1", "0.5", "1e999", "2147483648", "-9223372036854775809", "999999999", "null", "true", "[]", "{}",
               '""', '"x"', "", "\0", "\xFF", "é", "\n", "[" * 500].map(&:b).freeze
  RUNNER = <<~'RUBY'.freeze
    require_relative "readers"
    test "every file is read or refused" do
      files = Dir.glob("*-mutant*")
      puts "#{files.count { |file| warn file; Wisp::Native.feed_watchdog; Wisp::Fuzz.try(file) }} of #{files.size} read"
    end
  RUBY

  # Whole numbers and words are changed, since most changes of a single byte end at the syntax.
  def mutant_of(sample, random)
    pieces = sample.scan(PIECE)
    places = pieces.each_index.select { |index| pieces[index].match?(/\w/n) }
    random.rand(1..2).times do
      pieces[places.sample(random: random) || 0] = [STRANGERS, pieces].sample(random: random).sample(random: random)
    end
    random.rand(10).zero? ? pieces.first(random.rand(pieces.size)).join : pieces.join
  end

  def write_mutants(parser)
    random = Random.new(1)
    samples = parser.samples.map { |file| File.binread(file) }
    inputs = samples + Array.new(MUTANTS) { mutant_of(samples.sample(random: random), random) }
    inputs.each_with_index { |bytes, index| File.binwrite(path(parser.file.sub(".", "-mutant#{index}.")), bytes) }
  end

  Parser::ALL.each do |parser|
    define_method(:"test_#{parser.name}") do
      parser.copy_game_to(@folder)
      write_mutants(parser)
      result = wisp("test", write("mutants_test.rb", RUNNER))
      last = result.errors.b.lines.grep(/mutant\d/).last.to_s.chomp
      assert_equal 0, result.status, -> { "#{result.output}\nwith #{last}: #{File.binread(path(last)).inspect}" }
      read, all = result.output.match(/(\d+) of (\d+) read/).captures.map(&:to_i)
      assert_includes 1...all, read, "some must be read, and some refused"
    end
  end
end
