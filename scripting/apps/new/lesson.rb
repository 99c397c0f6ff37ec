# A lesson of docs/course/ as a template: the course's kit, the lesson's own files, and its starter or its solution.
class Lesson < Template
  SCRIPTS = ["starter.rb", "solution.rb"].freeze
  TESTS = "tests/lesson_test.rb".freeze
  # The last line of a lesson's page leads to the rest of the course, which a student's folder lacks.
  COURSE_LINKS = /\n---\n.*\z/m

  # @return [Array<Lesson>] the starters, in the course's order
  def self.all
    course = File.join(Disk.wisp_folder, "docs/course")
    lessons = Dir.glob("lesson-*/starter.rb", base: course).map do |script|
      new(File.join(course, File.dirname(script)), "starter.rb")
    end
    lessons.sort_by(&:number)
  end

  # @return [Integer]
  def number = File.basename(folder).delete_prefix("lesson-").to_i

  # @return [String] such as "lesson-3" or "lesson-3-solution"
  def name = @script == "solution.rb" ? "#{super}-solution" : super

  # @return [Lesson] the same lesson, finished
  def solution = Lesson.new(folder, "solution.rb")

  # @return [Array<String>] the names of its steps and challenges
  def exercises = File.read(File.join(folder, TESTS)).scan(/^exercise "(.*)" do$/).flatten

  # (see Template#originals)
  def originals
    kit = Disk.index(File.join(File.dirname(folder), "kit"))
    kit.merge(super.except(*SCRIPTS), { "game.rb" => File.join(folder, @script) })
  end

  private

  def adapt_readme(file, _title) = replace_in(file, COURSE_LINKS, "")
end
