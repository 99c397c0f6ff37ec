# `wisp mark`. Its arguments are the folder of submissions, the lesson's number, each exercise's seconds, and the CSV.
require_relative "../new/template"
require_relative "examiner"
require_relative "mark_sheet"
require_relative "submission"

folder, number, seconds, output = ARGV
begin
  lesson = Lesson.all.find { |each| each.number == number.to_i }
  raise Refusal, "There is no lesson #{number}. They go from 1 to #{Lesson.all.size}." unless lesson

  submissions = Submission.all_in(folder)
  sheet = MarkSheet.new(output, lesson.exercises)
  examiner = Examiner.new(lesson, seconds: seconds.to_i)
  submissions.each { |submission| puts sheet.add(submission.student, examiner.mark(submission)) }
rescue Refusal, Wisp::FileError => e
  abort "wisp: #{e.message}"
end

puts "Marked #{submissions.size} into #{Disk.abbreviated(sheet.path)}"
