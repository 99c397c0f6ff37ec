# One row of the inspector. `type` is :number, :pair, :flag, :choice, :color, :picture, :text, :keys, or :code for any
# other literal. `lock` says why it cannot be changed, and then `code` is what the source has. `write` turns a new value
# into splices, and takes Edits::UNSET if the field is `removable`.
Field = Struct.new(:label, :type, :value, :choices, :hint, :lock, :code, :written, :removable, :call, :write,
                   keyword_init: true) do
  # @param value [Object]
  # @return [Symbol]
  def self.type_of(value)
    case value
    when Numeric then :number
    when true, false then :flag
    when String then value.match?(Adding::PICTURE) ? :picture : :text
    else pair?(value) ? :pair : :code
    end
  end

  # @param value [Object]
  # @return [Boolean]
  def self.pair?(value) = value.is_a?(Array) && value.size == 2 && value.all?(Numeric)

  # A field for an argument of a call that makes no thing, such as `canvas` or `tile`.
  # @param call [Call]
  # @param key [Symbol, Integer]
  # @param label [String, Symbol]
  # @param type [Symbol, Array<Symbol>, nil] an array is the choices; nil goes by the value
  # @param usual [Object] its value while it is not written
  # @return [Field]
  def self.for_argument(call, key, label, type, usual = nil)
    argument = call[key]
    value = argument ? call.literal(key) : usual
    field = new(label: label.to_s, type: type.is_a?(Array) ? :choice : type || type_of(value), value: value, call: call,
                choices: type, written: !argument.nil?, removable: !argument.nil? && key.is_a?(Symbol),
                write: ->(wanted) { Edits.set(call, { key => wanted }) })
    if argument&.computed?
      field.lock = "It is computed at #{call.place}."
      field.code = call.file.slice((argument.tokens.first || argument.label).start, argument.stop).scrub
    end
    field
  end

  # @return [Symbol] its type, or :code where its value is not of the usual shape, such as `anchor: [0.3, 0.1]`
  def shape
    fits = case type
           when :number then value.is_a?(Numeric)
           when :pair then value.is_a?(Numeric) || Field.pair?(value)
           when :choice then value.is_a?(Symbol)
           when :text, :picture then value.is_a?(String)
           else true
           end
    fits || value.nil? ? type : :code
  end
end

# A heading of the inspector and its fields. `definition` is where its prefab or its script is written, and `remove`
# gives the splices that take it all away.
Section = Struct.new(:title, :note, :call, :definition, :fields, :remove, keyword_init: true)
