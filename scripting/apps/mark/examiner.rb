# Runs a lesson's tests on a copy of a submission. Each has a process of its own, so a crash or a hang costs only it.
class Examiner
  # `verdict` is :done, :not_yet, :error, or :stopped if the test never ended. `note` says why it is not done.
  Result = Struct.new(:verdict, :note)

  # A game may print without end, so its output goes nowhere.
  SILENTLY = ["sh", "-c", 'exec "$@" >/dev/null 2>&1', "sh"].freeze
  NO_TEST = "only load the game".freeze
  PROBLEM = %r{<(failure|error) [^>]*?message="[^"]*">(.*?)</\1>}m
  ENTITIES = { "&lt;" => "<", "&gt;" => ">", "&amp;" => "&" }.freeze

  # @param lesson [Lesson]
  # @param seconds [Integer] how long one exercise may take
  def initialize(lesson, seconds:)
    @lesson = lesson
    @seconds = seconds
    @scratch = Disk.absolute(Wisp::Native.places[:data])
    @game = File.join(@scratch, "submission")
    @report = File.join(@scratch, "report.xml")
  end

  # @param submission [Submission]
  # @return [Array<Result>] one for each exercise
  def mark(submission)
    lay_out(submission)
    loading = attempt(NO_TEST)
    @lesson.exercises.map { |name| loading.verdict == :done ? attempt(name) : loading }
  rescue Refusal, Wisp::FileError => e
    @lesson.exercises.map { Result.new(:error, e.message) }
  end

  private

  def lay_out(submission)
    Wisp::Native.remove_all(@game)
    @lesson.originals.merge(submission.files).each { |name, original| Disk.copy(original, File.join(@game, name)) }
  end

  def attempt(name)
    Wisp::Native.remove_all(@report)
    # One that is killed cannot clear its temporary files away, so they go among ours.
    limit = ["env", "TMPDIR=#{@scratch}", "timeout", "--foreground", "--signal", "KILL", @seconds.to_s]
    test = [Wisp::Native.places[:executable], "test", @game, "--only", name, "--junit", @report]
    Wisp::Native.run_program(SILENTLY + limit + test, false)
    return read_report if Disk.file?(@report)

    Result.new(:stopped, "The game crashed, or took more than #{@seconds} seconds.")
  end

  def read_report
    kind, report = File.read(@report).match(PROBLEM)&.captures
    return Result.new(:done) unless kind

    headline = report.strip.lines.first.to_s.strip.gsub(/&\w+;/) { |entity| ENTITIES.fetch(entity, entity) }
    Result.new(kind == "failure" ? :not_yet : :error, headline.delete_prefix("wisp: #{@game}/"))
  end
end
