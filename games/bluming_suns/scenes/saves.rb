# The one saved war, which is written at the start of each turn.
module Saves
  extend self

  # @return [SaveFile]
  def file = @file ||= SaveFile.new(:war)

  # @param war [War]
  # @return [Boolean] false if the disk would not take it
  def keep(war)
    file.write(war)
    true
  rescue Wisp::FileError
    false
  end
end
