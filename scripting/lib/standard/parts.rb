module Wisp
  # Stands for an argument that was left out, where nil is a value like any other.
  # @api private
  NONE = Object.new.freeze

  # The parts of Ruby's library that are in on_demand/. One is loaded by `require`, or when its constant is first named.
  # @api private
  module Parts
    ALWAYS_THERE = %w[json pp set].freeze
    BY_CONSTANT = {
      Base64: "base64", CSV: "csv", Dir: "dir", Forwardable: "forwardable", SingleForwardable: "forwardable",
      Singleton: "singleton", StringIO: "stringio"
    }.freeze
    NAMES = (ALWAYS_THERE + BY_CONSTANT.values + ["time"]).freeze

    @loaded = {}

    # @param name [String]
    # @return [Boolean] whether it was loaded just now
    def self.load(name)
      return false if @loaded[name] || ALWAYS_THERE.include?(name)

      @loaded[name] = Native.run_part(name)
    end
  end
end

# Ruby's library comes before the game's own files.
module Kernel
  # @api private
  alias wisp_require_file require

  # Loads a part of Ruby's library, such as "csv", or runs a Ruby file of the game, unless it has run already.
  # @param name [String]
  # @return [Boolean] whether it ran just now
  def require(name)
    Wisp::Parts::NAMES.include?(name) ? Wisp::Parts.load(name) : wisp_require_file(name)
  end
end

# Naming CSV is enough to load it.
class Module
  private

  alias wisp_no_constant const_missing

  def const_missing(name)
    part = Wisp::Parts::BY_CONSTANT[name]
    part && Wisp::Parts.load(part) ? Object.const_get(name) : wisp_no_constant(name)
  end
end
