# `extend Forwardable`, and then `def_delegators :@items, :size, :each` passes those calls on.
module Forwardable
  # @api private
  def self.pass_on(holder, target, method, name)
    variable = target.to_s.start_with?("@")
    holder.define_method(name) do |*arguments, **keywords, &block|
      receiver = variable ? instance_variable_get(target) : target.to_s.split(".").reduce(self, :__send__)
      receiver.__send__(method, *arguments, **keywords, &block)
    end
  end

  def def_delegator(target, method, name = method) = Forwardable.pass_on(self, target, method, name)
  def def_delegators(target, *methods) = methods.each { |method| def_delegator(target, method) }
  def delegate(targets) = targets.each { |methods, target| def_delegators(target, *methods) }
  alias def_instance_delegator def_delegator
  alias def_instance_delegators def_delegators
  alias instance_delegate delegate
end

# The same for the methods of one object, or of a class itself.
module SingleForwardable
  def def_delegator(target, method, name = method) = Forwardable.pass_on(singleton_class, target, method, name)
  def def_delegators(target, *methods) = methods.each { |method| def_delegator(target, method) }
  def delegate(targets) = targets.each { |methods, target| def_delegators(target, *methods) }
end
