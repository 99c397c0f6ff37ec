# What CRuby's Array has and mruby's lacks.
class Array
  # An array yields one value at a time, so nothing needs packing.
  def each_entry(&block) = each(&block)
  def to_ary = self

  # mruby's own looks only at the start of a longer array.
  def intersect?(other) = !(self & other).empty?

  alias wisp_rindex_of rindex

  def rindex(*item)
    return wisp_rindex_of(*item) unless item.empty?
    return to_enum(:rindex) unless block_given?

    (size - 1).downto(0) { |index| return index if yield(self[index]) }
    nil
  end

  # Games call these in every frame, so they are plain loops.
  def select
    return to_enum(:select) unless block_given?

    chosen = []
    index = -1
    while (index += 1) < size
      item = self[index]
      chosen << item if yield(item)
    end
    chosen
  end
  alias filter select

  def sum(total = 0, &block)
    terms = block ? map(&block) : self
    index = -1
    while (index += 1) < terms.size
      term = terms[index]
      return wisp_sum_floats(total, terms, index) if term.is_a?(Float)

      total += term
    end
    total
  end

  # The others may be endless.
  def zip(*others, &block)
    columns = others.map { |other| other.is_a?(Array) ? other : other.each_entry.first(size) }
    rows = Array.new(size) { |index| columns.map { |column| column[index] }.unshift(self[index]) }
    block ? rows.each(&block) && nil : rows
  end

  # @api private
  alias wisp_pop pop
  def pop(count = nil)
    return wisp_pop unless count
    raise ArgumentError, "negative array size" if count < 0

    taken = last(count)
    self[size - taken.size, taken.size] = []
    taken
  end

  private

  # Like CRuby, it keeps what each addition rounds away, so that ten times 0.1 is 1.0.
  def wisp_sum_floats(total, terms, index)
    lost = 0.0
    while index < terms.size
      term = terms[index]
      before = total
      total += term
      if total.is_a?(Float) && total.finite?
        lost += before * before >= term * term ? (before - total) + term : (term - total) + before
      end
      index += 1
    end
    total.is_a?(Float) ? total + lost : total
  end
end

# What `fetch` raises.
class KeyError
  attr_reader :receiver, :key

  def initialize(message = nil, receiver: nil, key: nil)
    message ? super(message) : super()
    @receiver = receiver
    @key = key
  end
end

# What CRuby's Hash has and mruby's lacks or gets wrong.
class Hash
  def each_entry(&block) = each(&block)
  def to_hash = self
  def to_h(&block) = block ? to_a.to_h(&block) : self
  def assoc(key) = key?(key) ? [key, self[key]] : nil
  def rassoc(value) = find { |_, item| item == value }

  # The order of the keys must not matter.
  def hash = to_a.reduce(size) { |mixed, pair| mixed ^ pair.hash }

  def fetch(key, fallback = Wisp::NONE)
    return self[key] if key?(key)
    return yield(key) if block_given?
    return fallback unless Wisp::NONE.equal?(fallback)

    raise KeyError.new("key not found: #{key.inspect}", receiver: self, key: key)
  end

  def select
    return to_enum(:select) unless block_given?

    chosen = {}
    each { |key, value| chosen[key] = value if yield(key, value) }
    chosen
  end
  alias filter select

  def reject = block_given? ? select { |key, value| !yield(key, value) } : to_enum(:reject)

  def reject!(&block)
    return to_enum(:reject!) unless block

    unwanted = select(&block).each_key { |key| delete(key) }
    unwanted.empty? ? nil : self
  end

  def select! = block_given? ? reject! { |key, value| !yield(key, value) } : to_enum(:select!)
  alias filter! select!
  def delete_if(&block) = reject!(&block) || self
  def keep_if(&block) = select!(&block) || self

  def transform_keys(renamed = nil)
    return to_enum(:transform_keys) unless renamed || block_given?

    changed = {}
    each do |key, value|
      changed[(renamed || {}).fetch(key) { block_given? ? yield(key) : key }] = value
    end
    changed
  end

  def transform_keys!(renamed = nil, &block) = replace(transform_keys(renamed, &block))

  # @api private
  alias wisp_merge! merge!
  def merge!(*others, &block)
    others.each { |other| wisp_merge!(other, &block) }
    self
  end
  alias update merge!
end

# What CRuby's Range has and mruby's lacks.
class Range
  def each_entry(&block) = each(&block)

  def sum(total = 0, &block)
    return super if block || !self.begin.is_a?(Integer) || !self.end.is_a?(Integer)

    size == 0 ? total : total + (size * (self.begin + max) / 2)
  end

  def %(other) = step(other)

  # @api private
  alias wisp_min min
  def min(count = nil, &block)
    return wisp_min(&block) unless count

    block ? to_a.min(count, &block) : first(count)
  end

  # @api private
  alias wisp_max max
  def max(count = nil, &block) = count ? to_a.max(count, &block) : wisp_max(&block)

  # The first whole number for which the block is true, or gives 0.
  def bsearch
    low, high = minmax
    raise TypeError, "bsearch needs a range of whole numbers" unless low.nil? || low.is_a?(Integer)

    found = nil
    while low && low <= high
      middle = low + ((high - low) / 2)
      answer = yield(middle)
      return middle if answer == 0

      found = middle if answer == true
      answer == true || (answer && answer < 0) ? high = middle - 1 : low = middle + 1
    end
    found
  end

  def minmax(&block) = [min(&block), max(&block)]
end

# What CRuby's Set has and mruby's lacks or gets wrong.
class Set
  def to_set(&block) = block ? Set.new(self, &block) : self
  def intersect?(other) = other.any? { |item| include?(item) }
  def hash = @hash.hash

  def freeze
    @hash.freeze
    super
  end
end

# What CRuby's Struct has and mruby's lacks.
class Struct
  class << self
    # @api private
    alias wisp_new new
    def new(*members, keyword_init: false, &block)
      kind = wisp_new(*members)
      kind.include(ByKeyword) if keyword_init
      kind.class_eval(&block) if block
      kind
    end
  end

  # For `keyword_init: true`.
  # @api private
  module ByKeyword
    def initialize(given = {})
      raise ArgumentError, "wrong number of arguments (given 1, expected 0)" unless given.is_a?(Hash)

      unknown = given.keys - members
      Wisp::Mistakes.unknown("keyword", unknown.first, members) if unknown.any?
      super(*given.values_at(*members))
    end
  end

  def each(&block) = block ? to_a.each(&block) && self : to_enum(:each)
  def each_pair(&block) = block ? to_h.each(&block) && self : to_enum(:each_pair)
  def to_h(&block) = members.zip(to_a).to_h(&block)
end

# What CRuby's Data has and mruby's lacks.
class Data
  # @api private
  alias wisp_to_h to_h
  def to_h(&block) = wisp_to_h.to_h(&block)
  def with(**changes) = changes.empty? ? self : self.class.new(**wisp_to_h.merge(changes))
  def hash = wisp_to_h.hash
end
