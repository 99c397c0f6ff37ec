# Checks that each folder includes only from itself and from lower layers:
#
#   ruby tests/lint/layers.rb FILES
module Layers
  ORDER = [
    %w[engine/core],
    %w[engine/grid engine/bus engine/files],
    %w[engine/input engine/store engine/physics engine/formats engine/net],
    %w[engine/platform],
    %w[engine/render engine/audio],
    %w[engine/world],
    %w[engine/scene],
    %w[scripting/vm],
    %w[scripting/bindings],
    %w[scripting/lib],
    %w[scripting/apps scripting/runtime]
  ].freeze
  INCLUDE = /\A\s*#\s*include\s*["<]([^">]+)[">]/

  extend self

  # Each is a line for the user. `file` is relative to the project's root.
  def problems(file, text)
    return ["#{file}: games are written in Ruby, and hold no C++"] if file.start_with?("games/")
    return [] unless file.start_with?("engine/", "scripting/")
    return ["#{file}: its folder has no layer. Give it one in tests/lint/layers.rb."] unless layer_of(file)

    text.scrub.each_line.with_index(1).filter_map do |line, number|
      problem = line[INCLUDE, 1]&.then { |header| problem_with(file, header) }
      "#{file}:#{number}: #{problem}" if problem
    end
  end

  private

  def folder_of(file) = file.split("/").first(2).join("/")
  def layer_of(file) = ORDER.index { |folders| folders.include?(folder_of(file)) }

  def problem_with(file, header)
    return "name #{header} from the project's root" if header.split("/").intersect?([".", ".."])
    return "engine/ never includes mruby" if file.start_with?("engine/") && header.match?(%r{\Amruby[/.]})
    return unless header.start_with?("engine/", "scripting/", "tests/", "games/")

    problem_with_direction(file, header)
  end

  def problem_with_direction(file, header)
    own, other = layer_of(file), layer_of(header)
    return if folder_of(file) == folder_of(header) || (other && other < own)

    "#{folder_of(file)} (layer #{own}) may not include #{header} (#{other ? "layer #{other}" : "in no layer"})"
  end
end

if $0 == __FILE__
  problems = ARGV.flat_map { |file| Layers.problems(file, File.read(file, encoding: "UTF-8")) }
  abort problems.join("\n") if problems.any?
end
