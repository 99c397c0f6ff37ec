# Takes the picture of each example and template that the launcher shows: ruby docs/tools/screenshots.rb build/wisp
require "tmpdir"

wisp = File.expand_path(ARGV.fetch(0))
Dir[File.expand_path("../../{docs/examples,scripting/templates}/*/game.rb", __dir__)].each do |game|
  picture = File.join(File.dirname(game), "screenshot.png")
  Dir.mktmpdir do |data|
    system wisp, "run", game, "--headless", "--frames", "120", "--seed", "1", "--data-dir", data,
           "--screenshot", picture, exception: true
    system wisp, "eval", File.join(__dir__, "thumbnail.rb"), "--", picture, exception: true
  end
end
