# mruby's own versions of these drop the index of `each_with_index`.
module Enumerable
  # @yieldparam item [Object]
  # @return [Array] the block's results that are not nil or false
  def filter_map(&block)
    block ? map(&block).select { |result| result } : to_enum(:filter_map)
  end

  # @yieldparam item [Object]
  # @return [Hash{Object => Array}] the items by what the block gives for them
  def group_by
    return to_enum(:group_by) unless block_given?

    to_a.each_with_object({}) { |item, groups| (groups[yield(item)] ||= []) << item }
  end
end

# mruby's own ignores the block.
class Hash
  # @yieldreturn [Array(Object, Object)] a new key and value for each old pair
  # @return [Hash]
  def to_h(&block)
    block ? to_a.to_h(&block) : self
  end
end
