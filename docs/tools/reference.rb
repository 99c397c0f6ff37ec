# Writes docs/reference/ and scripting/stubs/ from the bindings' declarations and the YARD comments of scripting/lib:
#
#   ruby docs/tools/reference.rb build/wisp            # ./dev docs does this
#   ruby docs/tools/reference.rb build/wisp --check    # fails if they and the live API differ
require "fileutils"
require "json"
require "open3"
require_relative "reference/bindings"
require_relative "reference/library"
require_relative "reference/pages"
require_relative "reference/stubs"

# What the reference says of a class, a method and a parameter.
module Reference
  ROOT = File.expand_path("../..", __dir__)
  # What Ruby gives every class of some kind, or calls by itself.
  CUSTOMARY = %w[initialize initialize_copy inspect to_s to_ary clone hash eql? == members pp].freeze

  Owner = Struct.new(:name, :description, :listed, :hidden, :fields) do
    # @return [Array<Entry>] those that are public; of two with one name, the later
    def shown = listed.reject(&:hidden).reverse.uniq { |entry| [entry.name, entry.on_class] }.reverse
  end
  Entry = Struct.new(:name, :on_class, :signature, :description, :parameters, :result, :hidden, :block_tags,
                     keyword_init: true)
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

  # @param described [Array<Owner>]
  # @param live [Hash{Symbol => Hash}]
  # @return [Array<String>] the methods of the engine that exist, and are neither described nor marked as internal
  def self.strays(described, live)
    described.flat_map do |owner|
      family = [owner.name, *live[owner.name.to_sym][:parents]]
      listed = described.select { |each| family.include?(each.name) }.flat_map(&:listed)
      named = listed.flat_map { |entry| [entry.name, *entry.signature.split(", ")] }
      unknown = live[owner.name.to_sym][:written] - named - owner.fields - CUSTOMARY
      unknown.grep_v(/\Awisp_/).map { |name| "#{owner.name} #{name} exists, but is not described" }
    end
  end

  # @param folder [String]
  # @param files [Hash{String => String}]
  # @return [Array<String>]
  def self.outdated(folder, files)
    written = Dir[File.join(ROOT, folder, "*")].to_h { |file| [File.basename(file), File.read(file)] }
    stale = (files.keys | written.keys).reject { |name| written[name] == files[name] }
    stale.map { |name| "#{folder}/#{name} differs from the live API: run ./dev docs" }
  end

  # @param folder [String]
  # @param files [Hash{String => String}]
  # @return [void]
  def self.write(folder, files)
    FileUtils.rm_rf(File.join(ROOT, folder))
    FileUtils.mkdir_p(File.join(ROOT, folder))
    files.each { |name, text| File.write(File.join(ROOT, folder, name), text) }
  end

  # @param declared [Array<Hash>]
  # @return [Hash{String => Owner}]
  def self.read_owners(declared)
    owners = Hash.new { |all, name| all[name] = Owner.new(name, "", [], false, []) }
    Bindings.read(declared, owners)
    # standard/ fills in Ruby's own library, which Ruby's manual describes.
    Library.read(Dir[File.join(ROOT, "scripting/lib/**/*.rb")].grep_v(%r{/scripting/lib/standard/}), owners)
    owners
  end

  # @param wisp [String]
  # @param check [Boolean]
  # @return [void]
  def self.run(wisp, check:)
    api = live_api(wisp)
    owners = read_owners(api[:declared])
    pages = Pages.new(owners, api[:live])
    problems = phantoms(owners, api[:live])
    abort problems.join("\n") if problems.any?

    folders = { "docs/reference" => pages.all, "scripting/stubs" => Stubs.new(pages.by_topic, owners, api[:live]).all }
    folders.each { |folder, files| check ? problems.concat(outdated(folder, files)) : write(folder, files) }
    problems += strays(pages.by_topic.values.flatten, api[:live])
    abort problems.join("\n") if problems.any?
  end
end

Encoding.default_external = Encoding::UTF_8
Reference.run(ARGV.fetch(0), check: ARGV.include?("--check"))
