module Wisp
  # What `list` adds: a column that is built again whenever its items change.
  class List < Block
    # @api private
    # @param source [Proc, Enumerable]
    # @param row [Proc]
    # @return [void]
    def wisp_begin(source, row)
      raise ArgumentError, "list needs a block, which adds the components for one item" unless row

      @source = source
      @row = row
      self.layout = :column
      refresh
      wisp_life.stage.links << self
    end

    # @api private
    # @return [void]
    def refresh
      items = @source.is_a?(Proc) ? @source.call : @source
      Mistakes.wrong_type("the items of a list", "an array or a hash", items) unless items.is_a?(Enumerable)
      items = items.to_a
      fingerprint = items.map { |item| wisp_copy(item) }
      return if fingerprint == @fingerprint

      @fingerprint = fingerprint
      clear
      wisp_life.stage.nest(self) { items.each { |item| @row.call(item) } }
    end

    private

    # An item that is changed in place must differ from its copy.
    def wisp_copy(item)
      [String, Array, Hash, Struct].any? { |kind| item.is_a?(kind) } ? item.dup : item
    end
  end

  # The verb.
  module Builders
    # @param name_and_items [Array] a lambda that gives the items; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam item [Object]
    # @return [List]
    def list(*name_and_items, **properties, &row)
      name, source = wisp_name_and(:list, name_and_items) { raise ArgumentError, "list needs its items: -> { @bag }" }
      wisp_build(List, :list, name, properties, nil) { |made| made.wisp_begin(source, row) }
    end
  end
end
