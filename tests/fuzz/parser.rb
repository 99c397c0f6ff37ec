require "fileutils"

# A kind of file that Wisp or one of its games reads with code of its own. readers.rb has a method of the same name.
class Parser
  ROOT = File.expand_path("../..", __dir__)
  MAPS = "tests/ruby/imports".freeze

  attr_reader :name, :file

  # `game` is the folder whose code and files the reader needs, and `seeds` finds well-formed samples.
  def initialize(name, ending, game, seeds)
    @name = name
    @file = "#{name}.#{ending}"
    @game = game
    @seeds = seeds
  end

  ALL = [
    new("tiled_xml", "tmx", MAPS, "{#{MAPS}/{,layouts/}*.tmx,tests/fuzz/seeds/*.tmx}"),
    new("tiled_json", "tmj", MAPS, "tests/fuzz/seeds/*.tmj"),
    new("ldtk", "ldtk", MAPS, "#{MAPS}/world.ldtk"),
    new("aseprite", "json", MAPS, "#{MAPS}/hero.json"),
    new("gettext", "po", MAPS, "{tests/ruby/locale,docs/examples/languages}/locales/*.po"),
    new("catalogue", "json", MAPS, "tests/ruby/locale/locales/*.json"),
    new("csv", "csv", MAPS, "docs/examples/text_tools/assets/*.csv"),
    new("stored_value", "json", "tests/ruby/format_1", "tests/fuzz/seeds/value_*.json"),
    new("saved_game", "json", "tests/ruby/format_1", "tests/fuzz/seeds/game.json"),
    new("saved_world", "json", "tests/ruby/format_1", "tests/fuzz/seeds/world.json"),
    new("recording", "replay", "tests/ruby/replays", "tests/{ruby/replays,fuzz/seeds}/*.replay"),
    new("mist_scenario", "json", "games/mist", "games/mist/{scenarios/,tests/fixtures/scenario_}*.json"),
    new("bastion_mission", "txt", "games/bastion", "games/bastion/content/missions/[12]*.txt"),
    new("bastion_save", "json", "games/bastion", "games/bastion/tests/fixtures/save_*.json"),
    new("pixelrealms_save", "json", "games/pixelrealms", "games/pixelrealms/tests/journey_*.json"),
    new("suns_protocol", "txt", "games/bluming_suns", "tests/fuzz/seeds/messages.txt"),
    new("editor_source", "txt", "scripting/apps/editor/source",
        "{scripting/templates/*/game.rb,tests/fuzz/seeds/ruby.txt}")
  ].freeze

  # With every input that has ever broken it.
  def samples = Dir.glob([@seeds, "tests/fuzz/found/#{name}-*"], base: ROOT).map { |each| File.join(ROOT, each) }

  # The reader runs in the sandbox of a copy, so nothing that an input says can reach the checkout.
  def copy_game_to(folder)
    source = File.join(ROOT, @game)
    FileUtils.mkdir_p(folder)
    wanted = Dir.children(source).grep_v(/\A(tests|bench|screenshots)\z|_test\.rb\z/)
    FileUtils.cp_r(wanted.map { |each| File.join(source, each) } << File.join(__dir__, "readers.rb"), folder)
    script = File.join(folder, "game.rb")
    File.write(script, name == "editor_source" ? source_reader(folder) : "") unless File.exist?(script)
  end

  private

  # The editor's own all.rb also loads what only a tool may use.
  def source_reader(folder)
    "class Refusal < StandardError; end\n#{File.readlines(File.join(folder, "all.rb")).grep_v(%r{\.\./}).join}"
  end
end
