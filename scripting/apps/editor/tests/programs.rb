# Writes random Ruby programs. Their calls of `text` are known, and so is much around those that only looks like one.
class Program
  # A call of `text`, which its first argument tells from the others.
  Known = Struct.new(:id, :keywords)

  LETTERS = ["a", " ", "#", "\"", "'", "\\", "{", "}", "\n", "\t", "é", "→", "end", "\#{", "\#@a", "\e", "\x01",
             "%", ","].freeze
  DECOYS = [
    "# text 0, at: [1, 1] \"", "a = \"text 0 \#{[1].map { |b| \"}\" }} do\"", "a = 'text 0 \\' end'",
    "a = %w[text 0 ( do]", "a = %q{text { 0 } \\} end}", "a = \"x\" =~ /text 0 [\\/\"(]#/", "a = 6 / 2 / 3",
    "a = 7 % (4)", "a = [?\", ?#, :\"do\"]", "a = <<~END + <<-'TWO'\n  text 0 do \#{1}\nEND\n\"text 0 (\n  TWO",
    "\n=begin\ntext 0 do\n=end", "a = { if: 1, end: 2 }", "a = 1.then { _1 }\n  # text 0\n  .class",
    "def self.text_of(b) = b", "def self.flag=(b) b end", "a = 1 if false", "a = if true then :end else :do end",
    "while false do end", "a = true ? 1 : 2", "a = 1 +\n  2", "a = [1] << 2", "a = 1 \\\n  + 2",
    "a = [:[], :+, :a?, :a=]", "a = ->(b) do b end", "a = case 1 when 1 then 2 end", "a = 1.5e-3..2", ""
  ].freeze
  HOLDERS = [["block do", "end"], ["block(1) {", "}"], ["if true", "end"], ["unless false # do", "end"],
             ["begin", "end"], ["block do |unused|", "end # text 0"]].freeze
  DEEPEST = 3

  attr_reader :known, :source

  def initialize(random)
    @random = random
    @known = []
    text = "#{body(0)}\n#{call}#{any(["\n", "", "\n__END__\ntext 0 do\n"])}"
    @source = any([text, "\uFEFF#{text.gsub("\n", "\r\n")}"])
  end

  def any(list) = list.sample(random: @random)

  def value(depth = 0)
    case @random.rand(depth < 2 ? 7 : 6)
    when 0 then @random.rand(-999..999)
    when 1 then @random.rand(-999..999) + any([0.5, 0.125, 0.25])
    when 2 then Array.new(@random.rand(5)) { any(LETTERS) }.join
    when 3 then any([:red, :a?, :end, :top_left])
    when 4 then any([true, false, nil])
    when 5 then @random.rand(-9..0)..@random.rand(9)
    else Array.new(@random.rand(4)) { value(depth + 1) }
    end
  end

  private

  def body(depth) = Array.new(@random.rand(1..4)) { statement(depth) }.join("\n")

  def statement(depth)
    case @random.rand(depth < DEEPEST ? 5 : 4)
    when 0, 1 then any(DECOYS)
    when 2, 3 then ("  " * depth) + call
    else any(HOLDERS).then { |head, foot| [("  " * depth) + head, body(depth + 1), ("  " * depth) + foot].join("\n") }
    end
  end

  def call
    keywords = [:at, :size, :if, :z].select { any([true, false]) }.to_h { |name| [name, value] }
    @known << Known.new(@known.size + 1, keywords)
    parts = [@known.size.to_s] + keywords.map { |name, each| "#{name}:#{any([" ", "   "])}#{each.inspect}" }
    list = parts.reduce { |all, part| "#{all}#{any([", ", " , ", ",\n    ", ", # text 0, (\n  "])}#{part}" }
    any(["text #{list}", "text(#{list})", "text( #{list},\n)", "self.text #{list}"]) +
      any(["", "", " if true", " # text 0 do", " do\nend"])
  end
end

# Runs such a program as Ruby does.
class Listener
  def self.calls_of(source) = new.tap { |listener| listener.instance_eval(source.delete_prefix("\uFEFF")) }.heard

  def heard = @heard ||= []

  def text(id, **keywords)
    heard << Program::Known.new(id, keywords)
    yield if block_given?
  end

  def block(*) = yield
end
