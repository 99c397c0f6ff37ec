def words_of(code) = Tokenizer.new(code).tokens.map(&:text)
def call_in(text, name, place = 0) = SourceFile.new("a.rb", text).calls([name])[place]
def after_edit(text, name, place = 0) = Splice.apply(text, yield(call_in(text, name, place)))

def ruby_files
  %w[games docs/examples scripting/templates].flat_map do |folder|
    root = File.join(Disk.wisp_folder, folder)
    Disk.files_in(root).grep(/\.rb\z/).map { |name| SourceFile.new(name, File.binread("#{root}/#{name}")) }
  end
end

test "what only looks like code is one token" do
  ["\"a \#{f(\"}\", %w[)])} end\"", "'it\\'s # no comment'", "%w[a [b] end]", "%q(a (b) \\))", "/a\"[\\/]\#{1}/ix",
   "%r{a{2}/}", ':"a b"', ":[]=", ":a?", "?\"", "$'", "1.5e-3", "`a`", "%i[do if]", '"é→"'].each do |code|
    assert_equal ["x", "=", code, "\n", "y"], words_of("x = #{code}\ny")
  end
end

test "a sign is read as Ruby reads it" do
  assert_equal %w[a / b / c], words_of("a / b / c")
  assert_equal ["puts", "/b /", "+", "c"], words_of("puts /b / + c")
  assert_equal %w[a % ( b )], words_of("a % (b)")
  assert_equal %w[a << B], words_of("a << B")
  assert_equal %w[a ? b : c], words_of("a ? b : c")
  assert_equal %w[def / ( b )], words_of("def /(b)")
  assert_equal %w[1 .. 2 . abs], words_of("1..2.abs")
  assert_equal %w[a . end], words_of("a\n  # why\n  .end")
end

test "heredocs, documents and what follows __END__ hold no calls" do
  text = "f(<<~A, <<'B')\n  text 1\n  A\ntext 2\nB\n=begin\ntext 3\n=end\n# text 4\ntext 5\n__END__\ntext 6\n"
  assert_equal [5], SourceFile.new("a.rb", text).calls(["text"]).map { _1.literal(0) }
  assert_equal 10, call_in(text, "text").line
end

test "a method's definition is no call of it" do
  code = "def text(a) end\ndef self.text(a) = 1\ndef Look.text a\nend\nalias text words\n-> text { 1 }\nLook.text 7\n"
  assert_equal [7], SourceFile.new("a.rb", code).calls(["text"]).map { _1.literal(0) }
end

test "blocks end where Ruby ends them" do
  text = "block do\n  a if b\n  x = if c then 1 else 2 end\n  while d do e end\n  def f = 1\n  def g=(v) v end\n  " \
         "next unless h\n  i.class\nend\nafter 1\n"
  assert SourceFile.new("a.rb", text).understood?
  assert_equal 9, call_in(text, "block").then { _1.file.line_of(_1.last.start) }
  assert_equal false, SourceFile.new("a.rb", "block do\n  f(1]\nend\n").understood?
end

test "literals are told from what is computed" do
  { "-1.5" => -1.5, "1_000" => 1000, "[1, [2, :a]]" => [1, [2, :a]], "Vec2[1, -2]" => [1, -2], "'a\\'\\n'" => "a'\\n",
    '"a\n\#{b}"' => "a\n\#{b}", '"\u00e9\u{2192}"' => "é→", "nil" => nil,
    "4..14" => 4..14, '"#ffd151"' => "#ffd151" }.each do |code, value|
    assert_equal value, Literal.parse(code)
    assert_equal value, Literal.parse(Literal.write(value))
  end
  ["1 + 1", "[1, X]", "\"\#{a}\"", '"#@a"', "-> { 1 }", "@a", "[1] * 2", "[1] + [2]", "`ls`", "[", "",
   '"'].each do |code|
    assert Literal.computed?(Literal.parse(code)), code
  end
end

test "an edit keeps every other byte: the mark, the line ends, comments and spacing" do
  text = "\uFEFFspawn :é,   at: [ 1 ,2.0 ], # why\r\n  hp: 3 # 3\r\n\r\nspawn :b"
  assert_equal text.sub("2.0", "7.0"), after_edit(text, "spawn") { Edits.set(_1, { at: [1, 7] }) }
  assert_equal text.sub("hp: 3", "hp: 3, z: 1"), after_edit(text, "spawn") { Edits.set(_1, { z: 1 }) }
  assert_equal "#{text}\r\nspawn :b", after_edit(text, "spawn", 1) { Statements.duplicate(_1, []) }
  assert_equal "\uFEFF\r\nspawn :b", after_edit(text, "spawn") { Statements.remove(_1) }
end

test "a keyword is added to and taken from any shape of call" do
  { "menu do\nend" => "menu z: 1 do\nend", "menu { a }" => "menu(z: 1) { a }", "menu() { a }" => "menu(z: 1) { a }",
    "menu(:a, &b)" => "menu(:a, z: 1, &b)", "menu :a if b" => "menu :a, z: 1 if b",
    "menu -> do 1 end do\nend" => "menu -> do 1 end, z: 1 do\nend",
    "menu(\n  :a, # why\n)" => "menu(\n  :a, z: 1, # why\n)", "f menu(:a), 2" => "f menu(:a, z: 1), 2",
    "menu <<~A\n  b\nA\n" => "menu <<~A, z: 1\n  b\nA\n" }.each do |before, after|
    assert_equal after, after_edit(before, "menu") { Edits.set(_1, { z: 1 }) }
    assert_equal before.sub("menu {", "menu() {"), after_edit(after, "menu") { Edits.set(_1, { z: Edits::UNSET }) }
  end
end

test "a computed value is refused, with its line" do
  call = call_in("\nrect size: 4,\n     at: [X, 2]", "rect")
  [[1, 1], Edits::UNSET].each do |value|
    assert_includes assert_raises(Refusal) { Edits.set(call, { at: value }) }.message, "a.rb:3"
  end
end

test "loops are noticed" do
  ["3.times { text 1 }", "a.each_slice(2) do |b|\n  block { text 1 }\nend", "while a\n  text 1\nend"].each do |text|
    assert call_in(text, "text").looped?, text
  end
  assert_equal false, call_in("block { text 1 if a }", "text").looped?
end

test "a statement moves with its comment and its heredoc, and a string keeps its own spaces" do
  text = "# why\ntext <<A, tooltip: \"b\n c\" if d\n e\nA\nblock do\nend\n"
  file = SourceFile.new("a.rb", text)
  moved = Splice.apply(text, Statements.move(file.calls(["text"]), :inside, file.calls(["block"]).first))
  assert_equal "block do\n  # why\n  text <<A, tooltip: \"b\n c\" if d\n e\nA\nend\n", moved
end

test "an object is given a block of the kind that binds to its spawn" do
  { "spawn :a # why\n" => "spawn :a do # why\n  self.z = 1\nend\n",
    "follow spawn(:a), lag: 1" => "follow spawn(:a) { self.z = 1 }, lag: 1",
    "spawn :a if b\n" => "spawn(:a) { self.z = 1 } if b\n", "spawn { f }" => "spawn { f; self.z = 1 }",
    "spawn { self.z = 5 }" => "spawn { self.z = 1 }" }.each do |before, after|
    assert_equal after, after_edit(before, "spawn") { Edits.assign(_1, :z, 1) }
  end
end

test "what other code uses, or shares a line with, is not deleted" do
  assert_raises(Refusal) { Statements.remove(call_in("@a = text 1\n@a.z = 1\n", "text")) }
  assert_raises(Refusal) { Statements.remove(call_in("follow spawn(:a)\n", "spawn")) }
  assert_equal "", after_edit("@a = text 1\n", "text") { Statements.remove(_1) }
end

def letters_in(text) = SourceFile.new("a.rb", text).then { |file| TileText.new(file, file.tokens.find(&:body)) }

test "painting changes only its rows, and grows the map" do
  text = "tilemap Grid.parse(<<~MAP), tiles: { 0 => nil, 1 => tile(\"a.png\") }\r\n  ..#\r\n  .#.\r\nMAP\r\n"
  map = letters_in(text)
  assert_equal [[0, 0], [0, 1], [1, 0]], map.area_around([0, 0]).sort
  assert_equal text.sub(".#.", "##."), Splice.apply(text, map.paint([[0, 1], [-1, 0]], "#", "."))
  grown = text.sub("..#\r\n  .#.", "..#.\r\n  .#..\r\n  ...#")
  assert_equal grown, Splice.apply(text, map.paint([[3, 2]], "#", "."))
end

test "letters that Ruby would read as code or as indentation are not painted" do
  assert_raises(Refusal, "single quotes") { letters_in("A = <<~A\n  #.a\nA\n").paint([[1, 0]], "@", ".") }
  assert_equal ["  \#@a"], letters_in("A = <<~'A'\n  #.a\nA\n").paint([[1, 0]], "@", ".").map(&:text)
  assert_raises(Refusal, "indentation") { letters_in("A = <<~A\n  ##\n   #\nA\n").paint([[0, 0]], " ", " ") }
end

# A wrong token would leave a bracket open, lose a byte, or put an edit where Ruby does not take it.
def check_whole(file)
  assert file.understood?, file.name
  reached = 0
  file.tokens.each do |token|
    gap = file.slice(reached, token.start)
    gap = gap.delete_prefix("\uFEFF") if reached.zero?
    assert gap.gsub(/#.*|\\\r?$/, "").strip.empty? || file.text.include?("<<"), "#{file.name}: #{gap}" if gap.size > 1
    reached = token.stop
  end
  check_calls(file)
end

def check_calls(file)
  calls = file.calls(Sites::VERBS)
  changed = Splice.apply(file.text, calls.flat_map { |call| Edits.set(call, { probe: 1 }) })
  as_loaded = changed.delete_prefix("\uFEFF").gsub("\r\n", "\n")
  assert_nil Wisp::Native.syntax_error(as_loaded), file.name
  again = SourceFile.new(file.name, changed).calls(Sites::VERBS)
  restored = Splice.apply(changed, again.flat_map { |call| Edits.set(call, { probe: Edits::UNSET }) })
  assert_equal file.text.delete("()"), restored.delete("()")
end

test "every Ruby file of the games and the examples is understood, and any call of it can be edited and put back" do
  ruby_files.each { |file| check_whole(file) }
end

test "so it is with a byte order mark and CRLF", long: true do
  ruby_files.each { |file| check_whole(SourceFile.new(file.name, "\uFEFF#{file.text.gsub("\n", "\r\n")}")) }
end
