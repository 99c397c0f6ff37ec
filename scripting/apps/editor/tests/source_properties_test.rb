# What the source reader and its edits must do for any program. Ruby itself is the judge.
require_relative "programs"

def for_programs(seeds)
  seeds.each do |seed|
    program = Program.new(Random.new(seed))
    file = SourceFile.new("a.rb", program.source)
    yield program, file, file.calls(["text"])
  rescue StandardError, SyntaxError, Wisp::Failure => e
    flunk "seed #{seed}: #{e.message}\n#{program&.source}"
  end
end

def heard_after(file, splices) = Listener.calls_of(Splice.apply(file.text, splices))
def within?(splice, call) = splice.start > call.token.start && splice.stop <= call.last.stop
def comments_in(text) = text.scan("# text 0").size

def check_reading(seeds)
  for_programs(seeds) do |program, file, calls|
    assert file.understood?
    assert_equal program.known, Listener.calls_of(program.source)
    read = calls.map { |call| Program::Known.new(call.literal(0), call.keywords.to_h { [_1, call[_1].value] }) }
    assert_equal program.known, read
  end
end

def check_setting(seeds)
  for_programs(seeds) do |program, file, calls|
    place = program.any(calls.each_index.to_a)
    changes = { program.any([:at, :z]) => program.value, program.any([:size, :color]) => program.value }
    splices = Edits.set(calls[place], changes)
    program.known[place].keywords.merge!(changes)
    assert_equal program.known, heard_after(file, splices)
    assert(splices.all? { |splice| within?(splice, calls[place]) })
    assert_equal comments_in(file.text), comments_in(Splice.apply(file.text, splices))
  end
end

def check_unsetting(seeds)
  for_programs(seeds) do |program, file, calls|
    place = program.any(calls.each_index.to_a)
    splices = Edits.set(calls[place], { at: Edits::UNSET })
    program.known[place].keywords.delete(:at)
    assert_equal program.known, heard_after(file, splices)
    assert_equal comments_in(file.text), comments_in(Splice.apply(file.text, splices))
  rescue Refusal => e
    assert_includes e.message, "A comment is in the way"
  end
end

def check_removing_and_copying(seeds)
  for_programs(seeds) do |program, file, calls|
    place = program.any(calls.each_index.to_a)
    known = program.known
    assert_equal known - [known[place]], heard_after(file, Statements.remove(calls[place]))
    assert_equal known.dup.insert(place, known[place]), heard_after(file, Statements.duplicate(calls[place], []))
  end
end

def check_moving(seeds)
  for_programs(seeds) do |program, file, calls|
    from, to = Array.new(2) { program.any(calls.each_index.to_a) }
    next if from == to

    side = program.any([:before, :after, :inside])
    moved, target = program.known.values_at(from, to)
    wanted = program.known - [moved]
    wanted.insert(wanted.index(target) + (side == :before ? 0 : 1), moved)
    assert_equal wanted, heard_after(file, Statements.move([calls[from]], side, calls[to]))
  rescue Refusal => e
    assert_includes e.message, "Only one plain line"
  end
end

def damaged(text, random)
  bytes = text.bytes
  noise = "\"'(}<#\\%/\n\0\xFF.".bytes
  random.rand(1..6).times do
    bytes[random.rand(bytes.size), random.rand(4)] = noise.sample(random.rand(3), random: random)
  end
  bytes.first(random.rand(2).zero? ? bytes.size : random.rand(bytes.size)).pack("C*")
end

def check_tokens(file)
  file.tokens.each_cons(2) { |one, other| assert one.start < one.stop && one.stop <= other.start }
  file.tokens.each { |token| assert_equal token.text, file.slice(token.start, token.stop) }
  (1..file.line_count).each do |number|
    assert_equal file.slice(*file.bytes_of(number)), Colouring.line(file, number).map(&:text).join
  end
end

def check_damage(seeds)
  seeds.each do |seed|
    random = Random.new(seed)
    file = SourceFile.new("a.rb", damaged(Program.new(random).source, random))
    check_tokens(file)
    file.calls(["text"]).each { |call| call.arguments.each(&:value) } if file.understood?
  rescue StandardError => e
    flunk "seed #{seed}: #{e.message} at #{e.backtrace.first}\n#{file.text.inspect}"
  end
end

{ check_reading: "the calls that are found, and their values, are those that Ruby runs",
  check_setting: "setting keywords changes those and nothing else",
  check_unsetting: "so does taking one away",
  check_removing_and_copying: "a statement is removed or doubled, and the others run as before",
  check_moving: "a statement that is moved runs in its new place",
  check_damage: "a damaged file is still cut into tokens in order, and is shown whole" }.each do |check, claim|
  test(claim) { send(check, 1..120) }
  test("#{claim}, for many seeds", long: true) { send(check, 121..2500) }
end

test "a value that is written is read back the same, by the editor and by Ruby" do
  program = Program.new(Random.new(1))
  600.times do
    value = program.value
    code = Literal.write(value)
    assert_equal [value, value], [Literal.parse(code), Listener.calls_of("text #{code}").first.id], code
  end
end
