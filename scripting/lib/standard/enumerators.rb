# mruby's own version loses keywords, and has no size.
module Kernel
  def to_enum(method = :each, *arguments, **keywords, &size)
    Enumerator.new(self, method, *arguments, **keywords).wisp_sized(size)
  end
  alias enum_for to_enum
end

# What CRuby's Enumerator has and mruby's lacks or gets wrong.
class Enumerator
  # Methods that do not yield once for each item of their receiver.
  # @api private
  COUNTED = [:times, :upto, :downto, :each_slice, :each_cons, :step, :combination, :permutation].freeze

  # @api private
  alias wisp_initialize initialize
  def initialize(*arguments, **keywords, &block)
    wisp_initialize(*arguments, **keywords, &block)
    @size = arguments.first if block
  end

  def size
    return @size.is_a?(Proc) ? @size.call(*@args) : @size if @size
    return wisp_count if COUNTED.include?(@meth)

    @obj.size if @obj.respond_to?(:size)
  end

  def with_object(object)
    return to_enum(:with_object, object) unless block_given?

    each_entry { |item| yield item, object }
    object
  end

  # @api private
  def wisp_sized(size)
    @size = size
    self
  end

  # @api private
  def wisp_next_or_nil
    self.next
  rescue StopIteration
    nil
  end

  # @api private
  def wisp_count
    endless = (@obj.is_a?(Range) && @obj.end.nil?) || (@meth == :step && @obj.is_a?(Numeric) && @args.first.nil?)
    return Float::INFINITY if endless

    count unless @obj.is_a?(Enumerator) && !@obj.size.is_a?(Integer)
  end

  # `&yielder` hands on whatever is yielded.
  class Yielder
    def to_proc = proc { |*values| self.yield(*values) }
  end

  # Each of these stays lazy. mruby would run them to the end, which an endless source does not have.
  class Lazy
    def initialize(source, _size = nil, &block)
      super() do |output|
        source.each { |*values| block ? block.call(output, values.__svalue) : output.yield(*values) }
      rescue StopIteration
        nil
      end
    end

    alias filter select
    def filter_map(&block) = map(&block).select { |result| result }
    def compact = reject(&:nil?)
    def grep_v(pattern) = reject { |item| pattern === item }
    def eager = Enumerator.new { |output| each { |item| output << item } }
    def lazy = self
    def size = nil

    def zip(*others)
      Enumerator.new do |output|
        sources = others.map(&:each)
        each_entry { |item| output << [item, *sources.map(&:wisp_next_or_nil)] }
      end.lazy
    end

    def with_index(offset = 0)
      Enumerator.new do |output|
        index = offset
        each_entry do |item|
          yield item, index if block_given?
          output << (block_given? ? item : [item, index])
          index += 1
        end
      end.lazy
    end

    def each_with_index(&block) = with_index(0, &block)
  end
end
