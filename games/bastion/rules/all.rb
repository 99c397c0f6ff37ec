# Loads the content and the rules, which is all that a game without a window needs.
%w[tuning towers creeps gemstones].each { |name| require_relative "../content/#{name}" }
%w[refusal gem mission road map_reader mission_file tower creep crowd attacks battle gemcraft trade defence snapshot
   save_file leaderboard].each { |name| require_relative name }
