# What CRuby's numbers have and mruby's lack or get wrong.
class Numeric
  def abs2 = self * self
  def magnitude = abs
  def real? = true
  def to_int = to_i

  def step(limit = nil, stride = 1, to: limit, by: stride, &block)
    raise ArgumentError, "step can't be 0" if by == 0
    return to_enum(:step, to, by) unless block

    integer? && by.integer? && !to.is_a?(Float) ? wisp_count_to(to, by, &block) : (to_f..to).step(by, &block)
    self
  end

  private

  def wisp_count_to(last, stride)
    value = self
    while last.nil? || (stride > 0 ? value <= last : value >= last)
      yield value
      value += stride
    end
  end
end

# (see Numeric)
class Integer
  remove_method :step

  # Floats are too coarse for the largest integers, so the guess is corrected.
  def self.sqrt(number)
    root = Math.sqrt(number).floor
    root -= 1 while root > 0 && root > number / root
    root += 1 while root + 1 <= number / (root + 1)
    root
  end

  # @api private
  alias wisp_divmod divmod
  def divmod(other) = other.is_a?(Float) ? to_f.divmod(other) : wisp_divmod(other)

  # @api private
  alias wisp_div div
  def div(other) = other.is_a?(Float) ? divmod(other).first : wisp_div(other)

  def ord = self
  def gcdlcm(other) = [gcd(other), lcm(other)]
  def infinite? = nil
end

# (see Numeric)
class Float
  remove_method :step
  # CRuby has neither, and with a huge count they never end.
  remove_method :<<, :>>
end

# mruby's own version fails for a range without a beginning.
module Comparable
  def clamp(low, high = Wisp::NONE)
    return wisp_clamp_to(low) if Wisp::NONE.equal?(high)
    raise ArgumentError, "min argument must be less than or equal to max argument" if low && high && low > high
    return low if low && self < low

    high && self > high ? high : self
  end

  private

  def wisp_clamp_to(range)
    raise TypeError, "wrong argument type #{range.class} (expected Range)" unless range.is_a?(Range)
    raise ArgumentError, "cannot clamp with an exclusive range" if range.exclude_end? && range.end

    clamp(range.begin, range.end)
  end
end

# `Integer("x", exception: false)` gives nil.
module Kernel
  alias public_method method

  private

  alias wisp_integer Integer
  def Integer(*arguments, exception: true) # rubocop:disable Naming/MethodName
    wisp_integer(*arguments)
  rescue ArgumentError, TypeError, FloatDomainError
    raise if exception
  end

  alias wisp_float Float
  def Float(value, exception: true) # rubocop:disable Naming/MethodName
    wisp_float(value)
  rescue ArgumentError, TypeError
    raise if exception
  end
end

# What CRuby's Time has and mruby's lacks.
class Time
  def strftime(template)
    Wisp::Parts.load("time")
    Wisp::TimeFormat.fill(self, template)
  end

  def iso8601(digits = 0) = strftime("%FT%T#{".%#{digits}N" if digits > 0}#{utc? ? "Z" : "%:z"}")
  def nsec = usec * 1000
  def utc_offset = Time.utc(year, month, day, hour, min, sec).to_i - to_i
  def to_a = [sec, min, hour, day, month, year, wday, yday, dst?, zone]
  def floor = self - (usec / 1e6)
  def round = (self + 0.5).floor
end
