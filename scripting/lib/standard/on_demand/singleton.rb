# A class that includes it has one object, its `instance`.
module Singleton
  # The methods of such a class.
  module ClassMethods
    def instance = @instance ||= allocate.tap { |object| object.__send__(:initialize) }
    def new(*) = raise(NoMethodError, "#{self} has only one object: use #{self}.instance")
  end

  def self.included(kind) = kind.extend(ClassMethods)

  def dup = raise(TypeError, "can't dup instance of singleton #{self.class}")
  alias clone dup
end
