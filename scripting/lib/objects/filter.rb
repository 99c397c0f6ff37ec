module Wisp
  # What picks objects out: the name of a prefab or of its superclass, a tag, or a class.
  # @api private
  module Filter
    extend self

    @names = {}

    # @param filter [Object]
    # @return [void]
    def check(filter)
      return if filter.is_a?(Symbol) || filter.is_a?(Module) || filter.is_a?(Entity)

      Mistakes.wrong_type("a filter", "the name of a prefab, a tag or a class", filter)
    end

    # @param prefab [Class]
    # @return [Array<Symbol>] its name, and those of its superclasses
    def names_of(prefab)
      @names[prefab] ||= prefab == Entity ? [] : [PREFABS.name_of(prefab), *names_of(prefab.superclass)].compact
    end

    # @param candidates [Array<Entity>]
    # @param filters [Array<Object>] none lets all through
    # @return [Array<Entity>] those that match any
    def select(candidates, filters)
      return candidates if filters.empty?

      filters.each { |filter| check(filter) }
      candidates.select { |candidate| matches?(candidate, filters) }
    end

    # @param candidate [Entity, Tilemap]
    # @param filters [Array<Object>]
    # @return [Boolean]
    def matches?(candidate, filters)
      filters.size == 1 ? candidate.wisp_is?(filters.first) : filters.any? { |filter| candidate.wisp_is?(filter) }
    end
  end
end
