# Runs the expressions of each .txt file here under CRuby and under Wisp, and fails if any answers differ.
#
#   ruby tests/ruby/cruby/compare.rb build/wisp
require "open3"
require "rbconfig"

ENVIRONMENT = { "TZ" => "UTC" }.freeze
ANSWERS = File.expand_path("answers.rb", __dir__)

def answers(*command)
  output, errors, status = Open3.capture3(ENVIRONMENT, *command)
  abort "#{command.join(" ")} failed:\n#{errors}" unless status.success?
  output.force_encoding("UTF-8").scrub.lines(chomp: true)
end

wisp = ARGV.fetch(0)
total = 0
differences = Dir[File.expand_path("*.txt", __dir__)].sum do |file|
  expressions = File.readlines(file, chomp: true, encoding: "UTF-8").grep_v(/\A(#|\z)/)
  expected = answers(RbConfig.ruby, "-W0", "-EUTF-8", ANSWERS, file)
  actual = answers(wisp, "eval", ANSWERS, "--", file)
  abort "#{file}: an expression printed something" unless expected.size == expressions.size
  total += expressions.size
  expressions.zip(expected, actual).count do |expression, theirs, ours|
    puts expression, "  CRuby: #{theirs}", "  Wisp:  #{ours}" unless theirs == ours
    theirs != ours
  end
end
puts "#{total - differences} of #{total} expressions agree"
exit(total > 0 && differences == 0)
