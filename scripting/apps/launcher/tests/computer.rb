# A small computer inside the test's data folder: a home, and a shelf of games that only note their launch.
module Computer
  extend self

  ROOT = Wisp::Native.places[:data]
  HOME = File.join(ROOT, "home é")
  GAMES = %w[alpha beta gamma delta epsilon].freeze

  attr_accessor :launched, :edited

  def write(path, text)
    Wisp::Native.make_folders(File.dirname(path))
    File.write(path, text)
    File.dirname(path)
  end

  def add_game(folder, title) = write("#{folder}/game.rb", "# All about #{title}.\ngame \"#{title}\" do\nend\n")

  def bundled
    @bundled ||= GAMES.map { |name| add_game("#{ROOT}/games/#{name}", "The #{name}") } +
                 Dir.glob("#{Disk.wisp_folder}/docs/examples/*")
  end

  Wisp::Native.make_folders(HOME)
  Disk.define_singleton_method(:home_folder) { HOME }
  Wisp::Native.define_singleton_method(:bundled_games) { Computer.bundled }
  Wisp::Native.define_singleton_method(:launch_editor) { |folder| Computer.edited = folder }
  Wisp::Native.define_singleton_method(:launch) do |folder|
    raise Wisp::FileError, "there is no game in #{folder}" unless Disk.file?("#{folder}/game.rb")

    Computer.launched = folder
  end
end
