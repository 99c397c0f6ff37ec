# mruby has no private methods or constants. Like its `private`, these only tell the reader.
class Module
  def private_class_method(*) = self
  def private_constant(*) = self
end
