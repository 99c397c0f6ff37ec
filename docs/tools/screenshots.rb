# Takes every picture in the docs again: ruby docs/tools/screenshots.rb build/wisp [KINDS]
require "fileutils"
require "tmpdir"

WISP = File.expand_path(ARGV.shift)
ROOT = File.expand_path("../..", __dir__)
# The games of the README's moving picture, in order, and what is pressed in each tenth of a second.
FILM = {
  "bastion" => "",
  "mist" => "- - attack - - - attack - - - attack",
  "pixelrealms" => "- up - up - up - left - left - left - left - left - left",
  "tower_of_light" => "- - - up - - - up - - - up - - - up",
  "bluming_suns" => "- - - enter"
}.freeze

def run(*words) = system(*words, chdir: ROOT, out: File::NULL, exception: true)

def inside(pattern) = Dir[File.join(ROOT, pattern)]

# Without dates and the like, the same pixels give the same file.
def keep(picture, place, *options) = run("convert", picture, *options, "-strip", "-quality", "95", place)

def take_examples(scratch)
  picture = File.join(scratch, "picture.png")
  inside("{docs/examples,scripting/templates}/*/game.rb").each_with_index do |game, number|
    frames = game.include?("twin_stick") ? "270" : "120" # its drones start out of sight
    run WISP, "run", game, "--headless", "--frames", frames, "--seed", "1", "--data-dir", "#{scratch}/#{number}",
        "--screenshot", picture
    keep picture, File.join(File.dirname(game), "screenshot.png"),
         "-resize", "480x270", "-background", "black", "-gravity", "center", "-extent", "480x270"
  end
end

def take_lessons(scratch)
  inside("docs/course/lesson-*").each do |lesson|
    name = File.basename(lesson)
    game = File.join(scratch, name)
    run WISP, "new", game, "--template", "#{name}-solution", "--data-dir", scratch
    FileUtils.cp File.join(__dir__, "lesson_poses.rb"), "#{game}/tests/poses_test.rb"
    run WISP, "test", "#{game}/tests/poses_test.rb", "--only", "#{name}:", "--data-dir", "#{game}/data"
    keep "#{game}/data/screenshot.png", "#{lesson}/screenshot.png", "-scale", "200%"
  end
end

# A game's tests/screenshots_test.rb saves its pictures into the data folder.
def take_games(scratch)
  inside("games/*/tests/screenshots_test.rb").each do |test|
    game = File.expand_path("../..", test)
    data = File.join(scratch, File.basename(game))
    run WISP, "test", test, "--long", "--data-dir", data
    album = ["#{game}/screenshots", game].find { |folder| File.directory?(folder) }
    Dir.glob("**/*.png", base: data).each { |name| keep File.join(data, name), File.join(album, name) }
  end
end

def take_editor(scratch)
  run WISP, "test", "scripting/apps/editor/tests/screenshots_test.rb", "--long", "--data-dir", scratch
  keep "#{scratch}/editor.png", "docs/guides/editor.png"
end

def film_game(name, scratch)
  game = File.join(scratch, name)
  FileUtils.cp_r File.join(ROOT, "games", name), game
  FileUtils.cp File.join(__dir__, "film.rb"), "#{game}/tests/film_test.rb"
  run WISP, "test", "#{game}/tests/film_test.rb", "--data-dir", "#{game}/data", "--", *FILM[name].split
  # One palette for the whole clip lets a frame hold only the pixels that have changed.
  run "convert", "-delay", "10", "#{game}/data/frame_*.png", "-scale", "640x360^", "-gravity", "center",
      "-extent", "640x360", "+dither", "+remap", "-fuzz", "6%", "-layers", "OptimizeTransparency", "#{game}.gif"
  "#{game}.gif"
end

def take_film(scratch)
  clips = FILM.keys.map { |name| film_game(name, scratch) }
  run "gifsicle", "--no-warnings", "-O3", "--lossy=70", "--loopcount=forever", *clips, "-o", "docs/wisp.gif"
end

kinds = ["examples", "lessons", "games", "editor", "film"]
abort "The kinds of picture are: #{kinds.join(", ")}" unless (ARGV - kinds).empty?
(ARGV.empty? ? kinds : ARGV).each do |kind|
  warn "==> Pictures: #{kind}"
  Dir.mktmpdir { |scratch| send(:"take_#{kind}", scratch) }
end
