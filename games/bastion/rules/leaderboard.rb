# The scores of the missions that were won, in SQLite. If its file is damaged, the game goes on without it.
module Leaderboard
  extend self

  SIZE = 10
  LONGEST_NAME = 14
  TABLE = "CREATE TABLE IF NOT EXISTS scores (id INTEGER PRIMARY KEY, mission TEXT NOT NULL, name TEXT NOT NULL, " \
          "score INTEGER NOT NULL, hp INTEGER NOT NULL)".freeze
  # The HP that a win must leave for one, two and three stars.
  STARS = [1, 50, 90].freeze

  # @param mission [Mission]
  # @return [Array<Hash{Symbol => Object}>] the best, with :id, :name, :score and :hp. Of two equals the older is first
  def top(mission)
    query("SELECT id, name, score, hp FROM scores WHERE mission = ? ORDER BY score DESC, id LIMIT ?",
          mission.id, SIZE)
  end

  # @param defence [Defence] one that was won
  # @param name [String]
  # @return [Integer, nil] the id of the new row
  def record(defence, name)
    query("INSERT INTO scores (mission, name, score, hp) VALUES (?, ?, ?, ?) RETURNING id",
          defence.mission.id, name, defence.score, defence.hp).dig(0, :id)
  end

  # @param id [Integer]
  # @param name [String]
  # @return [void]
  def rename(id, name) = query("UPDATE scores SET name = ? WHERE id = ?", name, id)

  # @param hp [Integer]
  # @return [Integer] from 0 to 3
  def stars_for(hp) = STARS.count { |needed| hp >= needed }

  # @param mission [Mission]
  # @return [Integer] the most that any win has earned
  def stars(mission)
    stars_for(query("SELECT max(hp) AS hp FROM scores WHERE mission = ?", mission.id).dig(0, :hp) || 0)
  end

  # @return [Boolean]
  def readable? = query("SELECT count(*) FROM scores").any?

  private

  def query(sql, *values)
    database = Database.open("leaderboard")
    database.query(TABLE)
    database.query(sql, *values)
  rescue Wisp::FileError
    []
  end
end
