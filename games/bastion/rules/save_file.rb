# The one saved game: a mission's buy phase as the player left it, and as it began, for restarting the wave.
module SaveFile
  extend self

  NAME = "save.json".freeze
  VERSION = 1
  Saved = Struct.new(:defence, :checkpoint)

  # @return [Boolean]
  def exist? = File.exist?(NAME)

  # @param defence [Defence] in its buy phase
  # @param checkpoint [Hash] a snapshot from the start of that phase
  # @return [void]
  def write(defence, checkpoint)
    data = { "version" => VERSION, "mission" => defence.mission.id, "now" => defence.snapshot,
             "checkpoint" => checkpoint }
    File.write(NAME, JSON.generate(data))
  end

  # Raises a Refusal, and leaves the file alone, if it cannot be used.
  # @return [Saved]
  def read
    data = JSON.parse(File.read(NAME))
    raise Refusal, :damaged_save unless data.is_a?(Hash) && data["version"].is_a?(Integer)
    raise Refusal, :newer_save if data["version"] > VERSION
    raise Refusal, :lost_mission unless MissionFile.ids.include?(data["mission"])

    restore(MissionFile.load(data["mission"]), data)
  rescue MissionFile::Fault
    raise Refusal, :lost_mission
  rescue ArgumentError, Wisp::FileError, Defence::BadSnapshot
    raise Refusal, :damaged_save
  end

  # @return [void]
  def delete = (File.delete(NAME) if exist?)

  private

  def restore(mission, data)
    Saved.new(Defence.restore(mission, data["now"]), Defence.restore(mission, data["checkpoint"]).snapshot)
  end
end
