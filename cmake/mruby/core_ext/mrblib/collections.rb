# Methods that CRuby's Enumerable has and mruby's lacks.
module Enumerable
  def slice_when
    runs = []
    each do |item|
      runs << [] if runs.empty? || yield(runs.last.last, item)
      runs.last << item
    end
    runs.each
  end

  def chunk_while = slice_when { |before, after| !yield(before, after) }
end

# Methods that CRuby's Array has and mruby's lacks, or has without a count.
class Array
  def sort_by!(&block) = replace(sort_by(&block))
  def min(count = nil, &block) = count ? sort(&block).first(count) : __extreme(-1, &block)
  def max(count = nil, &block) = count ? sort(&block).reverse.first(count) : __extreme(1, &block)

  # A plain loop, because games call `[a, b].max` for every object in every frame.
  def __extreme(direction)
    best = self[0]
    index = 0
    while (index += 1) < size
      item = self[index]
      order = block_given? ? yield(item, best) : item <=> best
      raise ArgumentError, "comparison of #{item.class} with #{best.class} failed" unless order

      best = item if order * direction > 0
    end
    best
  end
end

# Methods that CRuby's Range has and mruby's lacks.
class Range
  def step(stride = 1, &block)
    raise ArgumentError, "step can't be 0" if stride == 0
    return to_enum(:step, stride) unless block

    if self.begin.is_a?(Numeric)
      __step_numbers(stride, &block)
    else
      each_with_index { |item, index| yield item if index % stride == 0 }
    end
    self
  end

  # Multiplying keeps rounding errors from adding up, and the slack lets (0.0..0.3).step(0.1) reach its end.
  def __step_numbers(stride)
    first, last = self.begin, self.end
    first = first.to_f if last.is_a?(Float)
    steps = last ? (last - first).fdiv(stride) : Float::INFINITY
    slack = (first + stride).integer? ? 0 : 1e-9
    index = 0
    while exclude_end? ? index < steps - slack : index <= steps + slack
      value = first + (index * stride)
      yield slack > 0 && index >= steps ? last.to_f : value
      index += 1
    end
  end
end
