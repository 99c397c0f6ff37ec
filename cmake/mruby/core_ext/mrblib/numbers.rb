# Methods that CRuby's numbers have and mruby's lack.
class Numeric
  def integer? = false
  def fdiv(other) = to_f / other

  def coerce(other)
    integer? && other.is_a?(Integer) ? [other, self] : [Float(other), to_f]
  end
end

# Methods that CRuby's Integer has and mruby's lacks.
class Integer
  def integer? = true
  def even? = nobits?(1)
  def odd? = anybits?(1)
  def pred = self - 1
  def [](bit) = bit < 0 ? 0 : (self >> bit) & 1

  def bit_length
    magnitude = self < 0 ? ~self : self
    magnitude == 0 ? 0 : magnitude.to_s(2).size
  end

  def gcd(other)
    raise TypeError, "not an integer" unless other.is_a?(Integer)

    a, b = abs, other.abs
    a, b = b, a % b until b == 0
    a
  end

  def lcm(other)
    divisor = gcd(other)
    divisor == 0 ? 0 : (self / divisor * other).abs
  end
end
