# Plain data is nil, booleans, integers, symbols, arrays and hashes. Orders, mutations and reports are made of nothing
# else, so each can be written as JSON, to a save or to another machine, and read back the same.
module Plain
  extend self

  # @param data [Object]
  # @return [Object] the same data, frozen all the way down
  def frozen(data)
    return data if data.frozen?

    data.each { |part| frozen(part) } if data.is_a?(Array)
    data.each_value { |part| frozen(part) } if data.is_a?(Hash)
    data.freeze
  end

  # @param data [Object]
  # @return [String]
  def dump(data) = JSON.generate(data)

  # @param json [String]
  # @return [Object] frozen, with symbols where JSON has strings
  def load(json) = copy(JSON.parse(json, symbolize_names: true))

  # @param data [Object]
  # @return [Object] a frozen copy, with symbols for strings
  def copy(data)
    case data
    when String then data.to_sym
    when Array then data.map { |part| copy(part) }.freeze
    when Hash then data.transform_values { |part| copy(part) }.freeze
    else data
    end
  end
end
