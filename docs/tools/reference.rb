# Writes docs/reference/ from the bindings' declarations and the YARD comments of scripting/lib:
#
#   ruby docs/tools/reference.rb build/wisp            # ./dev docs does this
#   ruby docs/tools/reference.rb build/wisp --check    # fails if the pages and the live API differ
require "fileutils"
require "json"
require "open3"
require_relative "reference/bindings"
require_relative "reference/library"
require_relative "reference/pages"

# What the reference says of a class, a method and a parameter.
module Reference
  ROOT = File.expand_path("../..", __dir__)
  FOLDER = File.join(ROOT, "docs/reference")

  Owner = Struct.new(:name, :description, :listed, :hidden)
  Entry = Struct.new(:name, :on_class, :signature, :description, :parameters, :result, :hidden, keyword_init: true)
  Parameter = Struct.new(:name, :type, :description)

  # @param wisp [String] the executable
  # @return [Hash] the bindings' declarations, and the methods that each class really has
  def self.live_api(wisp)
    output, status = Open3.capture2(wisp, "eval", File.join(__dir__, "reference/live_api.rb"))
    abort "#{wisp} could not list its API" unless status.success?
    JSON.parse(output, symbolize_names: true)
  end

  # @param owners [Hash{String => Owner}]
  # @param live [Hash{Symbol => Hash}]
  # @return [Array<String>] the methods that are described and do not exist, and those of an unknown class
  def self.phantoms(owners, live)
    owners.values.reject(&:hidden).flat_map do |owner|
      real = live[owner.name.to_sym]
      next ["#{owner.name} is described, but does not exist"] unless real

      shown = owner.listed.reject(&:hidden)
      missing = shown.reject { |entry| real[entry.on_class ? :own : :instance].include?(entry.name) }
      missing.map { |entry| "#{owner.name} #{entry.name} is described, but does not exist" }
    end
  end

  # @param pages [Hash{String => String}]
  # @return [Array<String>]
  def self.outdated(pages)
    written = Dir.children(FOLDER).to_h { |name| [name, File.read(File.join(FOLDER, name))] }
    stale = (pages.keys | written.keys).reject { |name| written[name] == pages[name] }
    stale.map { |name| "docs/reference/#{name} differs from the live API: run ./dev docs" }
  end

  # @param wisp [String]
  # @param check [Boolean]
  # @return [void]
  def self.run(wisp, check:)
    api = live_api(wisp)
    owners = Hash.new { |all, name| all[name] = Owner.new(name, "", [], false) }
    Bindings.read(api[:declared], owners)
    # standard/ fills in Ruby's own library, which Ruby's manual describes.
    Library.read(Dir[File.join(ROOT, "scripting/lib/**/*.rb")].grep_v(%r{/scripting/lib/standard/}), owners)
    pages = Pages.new(owners, api[:live]).all
    problems = phantoms(owners, api[:live]) + (check ? outdated(pages) : [])
    abort problems.join("\n") if problems.any?
    return if check

    FileUtils.rm_rf(FOLDER)
    FileUtils.mkdir_p(FOLDER)
    pages.each { |name, text| File.write(File.join(FOLDER, name), text) }
  end
end

Encoding.default_external = Encoding::UTF_8
Reference.run(ARGV.fetch(0), check: ARGV.include?("--check"))
