# Remembers the latest results of a slow block. The land has no end, so the oldest are forgotten.
class Cache
  # @param limit [Integer]
  # @yieldparam key [Object]
  def initialize(limit, &maker)
    @limit = limit
    @maker = maker
    @values = {}
  end

  # @param key [Object]
  # @return [Object]
  def [](key)
    @values.fetch(key) do
      @values.shift if @values.size >= @limit
      @values[key] = @maker.call(key)
    end
  end
end
