# mruby's own versions of these lack an argument, or lose the second value of `each_with_index`.
module Enumerable
  # Like `each`, but several values that are yielded together come as one array.
  def each_entry
    return to_enum(:each_entry) unless block_given?

    each { |*values| yield values.__svalue }
    self
  end

  def select
    return to_enum(:select) unless block_given?

    chosen = []
    each_entry { |item| chosen << item if yield(item) }
    chosen
  end
  alias find_all select
  alias filter select

  def reject
    return to_enum(:reject) unless block_given?

    kept = []
    each_entry { |item| kept << item unless yield(item) }
    kept
  end

  def find(if_none = nil)
    return to_enum(:find, if_none) unless block_given?

    each_entry { |item| return item if yield(item) }
    if_none&.call
  end
  alias detect find

  def partition
    return to_enum(:partition) unless block_given?

    sides = [[], []]
    each_entry { |item| sides[yield(item) ? 0 : 1] << item }
    sides
  end

  def drop_while
    return to_enum(:drop_while) unless block_given?

    kept = []
    each_entry { |item| kept << item unless kept.empty? && yield(item) }
    kept
  end

  def filter_map(&block) = block ? map(&block).select { |result| result } : to_enum(:filter_map)

  def flat_map
    return to_enum(:flat_map) unless block_given?

    all = []
    each do |*values|
      result = yield(*values)
      result.is_a?(Array) ? all.concat(result) : all << result
    end
    all
  end
  alias collect_concat flat_map

  def grep_v(pattern)
    others = []
    each_entry { |item| others << (block_given? ? yield(item) : item) unless pattern === item }
    others
  end

  def group_by
    return to_enum(:group_by) unless block_given?

    groups = {}
    each_entry { |item| (groups[yield(item)] ||= []) << item }
    groups
  end

  def tally(counts = {})
    each_entry { |item| counts[item] = counts.fetch(item, 0) + 1 }
    counts
  end

  def uniq
    firsts = {}
    each do |*values|
      key = block_given? ? yield(*values) : values.__svalue
      firsts[key] = values.__svalue unless firsts.key?(key)
    end
    firsts.values
  end

  def compact = reject(&:nil?)
  def to_set(&block) = Set.new(to_a, &block)

  # @api private
  alias wisp_pairs_to_h to_h
  def to_h(&block) = (block ? map(&block) : self).wisp_pairs_to_h

  # @api private
  alias wisp_inject inject
  def inject(*arguments, &block)
    return wisp_inject(*arguments, &block) unless block && arguments.size == 1

    result = arguments.first
    each_entry { |item| result = yield(result, item) }
    result
  end
  alias reduce inject

  def sum(total = 0, &block) = to_a.sum(total, &block)
  def min(count = nil, &block) = to_a.min(count, &block)
  def max(count = nil, &block) = to_a.max(count, &block)
  def minmax_by(&block) = block ? wisp_extremes(&block) : to_enum(:minmax_by)

  def min_by(count = nil, &block)
    return to_enum(:min_by, count) unless block

    count ? sort_by(&block).first(count) : wisp_best(-1, &block)
  end

  def max_by(count = nil, &block)
    return to_enum(:max_by, count) unless block

    count ? sort_by(&block).reverse.first(count) : wisp_best(1, &block)
  end

  # @api private
  alias wisp_each_slice each_slice
  def each_slice(size, &block) = wisp_each_slice(size, &block) || self

  # @api private
  alias wisp_each_cons each_cons
  def each_cons(size, &block) = wisp_each_cons(size, &block) || self

  def slice_when
    runs = []
    each_entry do |item|
      runs << [] if runs.empty? || yield(runs.last.last, item)
      runs.last << item
    end
    runs.each
  end

  def slice_before(pattern = nil, &block) = slice_when { |_, item| (block || pattern) === item }
  def slice_after(pattern = nil, &block) = slice_when { |item, _| (block || pattern) === item }

  def chunk
    return to_enum(:chunk) unless block_given?

    runs = []
    each_entry do |item|
      key = yield(item)
      runs << [key, []] if runs.empty? || key == :_alone || runs.last.first != key
      runs.last.last << item
    end
    runs.reject { |key, _| key.nil? || key == :_separator }.each
  end

  private

  def wisp_extremes
    scored = to_a.map { |item| [item, yield(item)] }
    [scored.min_by(&:last)&.first, scored.max_by(&:last)&.first]
  end

  def wisp_best(direction)
    best = nil
    best_score = Wisp::NONE
    each_entry do |item|
      score = yield(item)
      order = Wisp::NONE.equal?(best_score) ? direction : score <=> best_score
      raise ArgumentError, "comparison of #{score.class} with #{best_score.inspect} failed" unless order
      next unless order * direction > 0

      best = item
      best_score = score
    end
    best
  end
end
