# Methods that CRuby's Symbol has and mruby's lacks.
class Symbol
  def start_with?(*prefixes) = to_s.start_with?(*prefixes)
  def end_with?(*suffixes) = to_s.end_with?(*suffixes)
  def [](*index) = to_s[*index]
end
