# Prints the result of each expression in the files given, a line each. It runs under both CRuby and `wisp eval`.
require "set"
require "json"

# Versions of CRuby differ in how they inspect hashes and sets, so this does not ask them.
def show(value)
  case value
  when Hash then "{#{value.map { |key, item| "#{show(key)} => #{show(item)}" }.join(", ")}}"
  when Array then "[#{value.map { |item| show(item) }.join(", ")}]"
  when Set then "Set#{show(value.to_a)}"
  else value.inspect
  end
end

def answer(expression)
  show(eval(expression)) # rubocop:disable Security/Eval -- the expressions are the test
rescue StandardError, ScriptError => e
  warn "#{expression}: #{e.message}" if e.is_a?(NameError)
  "raises #{e.class}"
end

ARGV.each do |file|
  File.readlines(file, chomp: true).each do |line|
    puts answer(line) unless line.empty? || line.start_with?("#")
  end
end
