# `wisp new`. Its arguments are the new game's folder and a template's name.
require_relative "template"

path, template = ARGV
begin
  folder = Template.named(template).create(path)
rescue Refusal, Wisp::FileError => e
  abort "wisp: #{e.message}"
end

word = Disk.quoted(path.start_with?("-") ? "./#{path}" : path)
puts <<~TEXT
  Made #{Summary.new(folder).title} in #{Disk.abbreviated(folder)}, from the template #{template}. Its README.md says what to try.

    wisp run #{word}
    wisp test #{word}
TEXT
