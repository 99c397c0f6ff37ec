# The folders of the user's latest projects, newest first. They are kept in the launcher's store.
module Recent
  extend self

  MOST = 12

  # @return [Array<String>] those that still hold a game
  def folders = kept.select { |folder| Disk.file?(File.join(folder, "game.rb")) }

  # @param folder [String]
  # @return [void]
  def add(folder) = keep(:projects, ([folder] | kept).first(MOST))

  # @param folder [String]
  # @return [void] the folder itself is left alone
  def forget(folder) = keep(:projects, kept - [folder])

  # A data folder that cannot be used must not keep anyone from playing or making a game.
  # @param key [Symbol]
  # @return [Object, nil]
  def recall(key)
    store[key]
  rescue Wisp::FileError
    nil
  end

  # @param key [Symbol]
  # @param value [Object]
  # @return [void]
  def keep(key, value)
    store[key] = value
  rescue Wisp::FileError => e
    warn "wisp: #{e.message}"
  end

  private

  def kept = Array(recall(:projects)).grep(String)
end
