# Runs libFuzzer on each parser: ruby tests/fuzz/fuzz.rb BUILD [--seconds N] [PARSERS]. `./dev fuzz` calls it.
require "optparse"
require "tmpdir"
require_relative "parser"

LONGEST_INPUT = 16_384
SECONDS_FOR_ONE_INPUT = 30

# What it has learnt stays in `shelf` for the next run.
def fuzz(fuzzer, parser, shelf, seconds)
  corpus = File.join(shelf, parser.name)
  FileUtils.mkdir_p(corpus)
  FileUtils.cp(parser.samples, corpus)
  Dir.mktmpdir do |game|
    parser.copy_game_to(game)
    system({ "WISP_FUZZ_GAME" => File.realpath(game), "WISP_FUZZ_FILE" => parser.file }, fuzzer, corpus,
           "-max_total_time=#{seconds}", "-max_len=#{LONGEST_INPUT}", "-timeout=#{SECONDS_FOR_ONE_INPUT}",
           "-rss_limit_mb=4096", "-detect_leaks=0", "-print_final_stats=1", "-artifact_prefix=#{corpus}-",
           err: "#{corpus}.log")
  end
end

seconds = 60
OptionParser.new { |options| options.on("--seconds N", Integer) { |given| seconds = given } }.parse!
build, *names = ARGV
known = Parser::ALL.to_h { |parser| [parser.name, parser] }
abort "there is no parser #{(names - known.keys).first}, only #{known.keys.join(", ")}" if (names - known.keys).any?

shelf = File.join(build, "fuzz")
failed = (names.empty? ? known.keys : names).reject do |name|
  passed = fuzz(File.join(build, "tests", "fuzzer"), known[name], shelf, seconds)
  log = File.binread(File.join(shelf, "#{name}.log"))
  puts "#{name}: #{log[/number_of_executed_units: (\d+)/, 1]} inputs, #{passed ? "no fault" : "A FAULT"}"
  puts log.lines.grep(/==fuzz==|ERROR|runtime error|SUMMARY|Test unit written/) unless passed
  passed
end
abort "Mend each fault, and copy its input to tests/fuzz/found. The logs are in #{shelf}" if failed.any?
