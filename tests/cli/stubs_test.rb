require "yard"
require_relative "harness"

# The stubs, as YARD itself reads them. The test docs/reference checks that they are up to date.
class StubsTest < WispTest
  FILES = Dir[File.join(ROOT, "scripting/stubs/*.rb")]
  COMPLAINTS = StringIO.new
  # What stands in a list of types, and is no class.
  PLAIN = /\A(nil|true|false|void|self|Boolean|Object|[:#].*)\z/

  YARD::Tags::Library.define_tag("Self of the block", :yieldreceiver, :with_types)
  YARD::Tags::Library.define_tag("Self of the block", :yieldself, :with_types)
  YARD::Logger.instance.io = COMPLAINTS
  YARD::Logger.instance.show_progress = false
  YARD.parse(FILES)

  def methods_in_stubs = YARD::Registry.all(:method)
  def names_in(owner) = YARD::Registry.at(owner).meths(scope: :instance).map(&:name)
  def types(path, tag) = YARD::Registry.at(path).tag(tag).types

  def test_they_are_ruby_and_yard_has_no_complaint
    FILES.each { |file| RubyVM::InstructionSequence.compile_file(file) }
    assert_equal "", COMPLAINTS.string
    assert_operator methods_in_stubs.size, :>, 700
  end

  def test_every_type_is_a_class
    unknown = methods_in_stubs.flat_map do |method|
      names = method.tags.flat_map { |tag| tag.types.to_a }.flat_map { |type| type.scan(/[:#]?[\w:?]+/) }.grep_v(PLAIN)
      names.reject { |name| YARD::Registry.resolve(method.namespace, name, true) || core?(name) }
           .map { |name| "#{method.path}: #{name}" }
    end
    assert_empty unknown
  end

  def core?(name) = name.match?(/\A[A-Z]/) && Object.const_defined?(name)

  def test_every_method_is_in_the_live_interpreter
    write "methods.json", JSON.generate(methods_in_stubs.map { |each| [each.namespace.path, each.scope, each.name] })
    write "ask.rb", <<~RUBY
      JSON.parse(File.read("methods.json")).each do |path, scope, name|
        owner = path.split("::").reduce(Object) { |outer, part| outer.const_get(part) }
        puts path + " " + name unless scope == "class" ? owner.respond_to?(name) : owner.method_defined?(name)
      end
    RUBY
    assert_equal "", output_of("eval", "ask.rb")
  end

  def test_stubs_that_are_out_of_date_are_noticed
    FileUtils.mkdir_p([path("docs"), path("scripting")])
    ["docs/tools", "scripting/lib"].each { |folder| FileUtils.cp_r(File.join(ROOT, folder), path(folder)) }
    tool = ->(*words) { Open3.capture2e(RbConfig.ruby, path("docs/tools/reference.rb"), WISP, *words).first }
    assert_equal ["", ""], [tool.call, tool.call("--check")]
    library = File.read(path("scripting/lib/dsl.rb"))
    write "scripting/lib/dsl.rb", library.sub(/^  def quit .*\n/, "")
    complaints = tool.call("--check")
    assert_includes complaints, "scripting/stubs/everywhere.rb differs from the live API"
    assert_includes complaints, "Kernel quit exists, but is not described"
  end

  def test_self_in_a_block_is_known
    { "Kernel#scene" => :text, "Kernel#menu_scene" => :item, "Kernel#prefab" => :vx=, "Scene#spawn" => :on,
      "Kernel#test" => :assert_text, "Kernel#game" => :canvas, "Wisp::Test#start" => :world }.each do |path, word|
      assert_equal types(path, :yieldreceiver), types(path, :yieldself)
      assert_includes names_in(types(path, :yieldreceiver).first), word
    end
  end

  def test_results_lead_on_to_more_methods
    assert_includes names_in(types("Kernel#input", :return).first), :down?
    assert_includes names_in(types("Entity#world", :return).first), :raycast
    assert_includes names_in(types("Scene#camera", :return).first), :follow
    assert_includes names_in(types("Wisp::Builders#text", :return).first), :position=
    assert_equal ["Vec2", "Array(Numeric, Numeric)"], types("Entity#move", :param)
  end
end
