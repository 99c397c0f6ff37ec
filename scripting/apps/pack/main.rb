# `wisp pack`. Its arguments are the game's first file, its name, and where the pack goes, which may be empty.
require_relative "../common/disk"
require_relative "../common/summary"
require_relative "contents"
require_relative "destination"
require_relative "libraries"
require_relative "licences"
require_relative "pack"

script, name, output = ARGV
begin
  Disk.check_name(script)
  pack = Pack.new(script, name)
  destination = Destination.new(output, name: name, game_folder: File.dirname(script))
  destination.fill { |folder| pack.write(folder) }
rescue Refusal, Wisp::FileError => e
  abort "wisp: #{e.message}"
end

puts "Packed #{pack.title} into #{Disk.abbreviated(destination.path)}"
puts "Players #{"unpack it and " if destination.archive?}run ./#{Pack::STARTER}. They need #{pack.requirements}."
