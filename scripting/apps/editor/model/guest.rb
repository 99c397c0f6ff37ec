# A copy of the game that runs beside the editor, from texts that need not be saved. What it stores is thrown away.
class Guest
  # The game raised an error. The message begins with its file and line.
  class Failure < StandardError; end

  Native = Wisp::Native
  PROBE = %w[probe survey lettering].map { |name| File.read("#{__dir__}/../probe/#{name}.rb") }.join("\n").freeze
  ARGUMENTS_FILE = "wisp_editor_arguments.json".freeze

  # @param workspace [Workspace]
  # @param texts [Hash{String => String}] to run in place of the files
  # @param arguments [String, nil] those of a scene, as the probe recorded them
  # @param audible [Boolean]
  def initialize(workspace, texts, arguments: nil, audible: false)
    @script = workspace.path(workspace.script)
    texts = texts.merge(ARGUMENTS_FILE => arguments) if arguments
    @native = Native.open_guest(workspace.folder, texts.transform_keys { |name| workspace.path(name) }, audible)
    evaluate(PROBE)
  end

  # @return [void]
  def load = guarded { Native.load_in_guest(@native, @script) }

  # @param function [String] of EditorProbe
  # @param arguments [Array<Object>] plain values
  # @return [Object] as JSON has it
  def ask(function, *arguments)
    separator = function.include?(".") ? "::" : "."
    call = "EditorProbe#{separator}#{function}(#{arguments.map(&:inspect).join(", ")})"
    answer = JSON.parse(evaluate("EditorProbe.answer { #{call} }"))
    answer.fetch("value") { raise Failure, answer["error"] }
  end

  # @param code [String]
  # @return [String] its result
  def evaluate(code) = guarded { Native.ask_guest(@native, code) }

  # One frame, with the editor's input.
  # @param mouse [Vec2] on the game's canvas
  # @return [void]
  def tick(mouse) = guarded { Native.tick_guest(@native, mouse) }

  # @param corner [Array<Integer>] of a part of the canvas, which may reach beyond it
  # @param extent [Array<Integer>]
  # @param size [Array<Integer>] of the picture
  # @return [Image]
  def picture(corner, extent, size) = guarded { Native.picture_of_guest(@native, corner, extent, size) }

  # @return [void]
  def close = Native.close_guest(@native)

  private

  def guarded
    yield
  rescue Wisp::StateError, Wisp::FileError, Wisp::LimitError, ArgumentError => e
    raise Failure, e.message.sub(/\A\w+_guest: /, "")
  end
end
