# The CSV file of a class's marks. It is written after each student, so an interruption loses nothing.
class MarkSheet
  BYTE_ORDER_MARK = "\uFEFF".freeze # without it, Excel misreads names with accents
  # What a spreadsheet would turn into a formula, a number, a date or a truth value.
  NOT_TEXT = /\A[[:space:]]*([=+\-@＝＋－＠#.$(\d]|(true|false)\z)/i
  LONGEST_TEXT = 300
  STATUSES = { stopped: "crashed or hung", error: "error", not_yet: "unfinished", done: "complete" }.freeze

  # @return [String]
  attr_reader :path

  # @param path [String] a file that does not exist yet
  # @param exercises [Array<String>] their names, such as "Step 1: the sun shines"
  def initialize(path, exercises)
    @path = Disk.absolute(path)
    raise Refusal, "#{path} is there already, and Wisp overwrites nothing. Name another with --output." if
      Disk.kind(@path)

    @labels = exercises.map { |name| name[/[^:]+/] }
    @rows = [["Student", "Mark", "Out of", "Status", *@labels, "First problem"]]
    save
  end

  # @param student [String]
  # @param results [Array<Examiner::Result>] one for each exercise
  # @return [String] a line for the terminal
  def add(student, results)
    marks = results.map { |result| result.verdict == :done ? 1 : 0 }
    worst = STATUSES.keys.find { |verdict| results.any? { |result| result.verdict == verdict } }
    note = results.find { |result| result.verdict == worst }.note
    @rows << [as_text(student), marks.sum, marks.size, STATUSES[worst], *marks, as_text(note.to_s)]
    save
    "#{marks.sum.to_s.rjust(2)} of #{marks.size}  #{STATUSES[worst].ljust(15)}  #{printable(student)}"
  end

  private

  def printable(text)
    letters = text.chars.first(LONGEST_TEXT).map { |letter| letter.valid_encoding? ? letter : "?" }
    letters.join.gsub(/[[:cntrl:]]/, " ")
  end

  # An apostrophe keeps a cell as text. In some languages a semicolon starts a new cell, so none is left.
  def as_text(text)
    safe = printable(text).tr(";", ",")
    safe.match?(NOT_TEXT) ? "'#{safe}" : safe
  end

  def save
    Wisp::Native.make_folders(File.dirname(@path))
    File.write(@path, BYTE_ORDER_MARK + @rows.map { |row| CSV.generate_line(row) }.join)
  end
end
