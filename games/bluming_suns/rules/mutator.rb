# One change to the state, which can be executed and undone. It is plain data, and holds all that undoing it needs.
#
#   history.record ChangeCredits.new(player: 1, amount: 10)
class Mutator
  TYPES = {} # rubocop:disable Style/MutableConstant -- each subclass adds itself

  # Names a subclass in saves and messages, and gives it a reader for each field.
  # @param type [Symbol]
  # @param fields [Array<Symbol>]
  # @return [void]
  def self.known_as(type, *fields)
    TYPES[type] = self
    define_method(:type) { type }
    fields.each { |field| define_method(field) { @data[field] } }
  end

  # @param data [Hash{Symbol => Object}] as `to_h` gives
  # @return [Mutator]
  def self.from(data) = TYPES.fetch(data[:type]).new(**data.except(:type))

  # @param data [Hash{Symbol => Object}] its fields
  def initialize(**data)
    @data = Plain.frozen(data)
  end

  # @param state [State]
  # @return [void]
  def execute(state) = apply(state, to)

  # @param state [State]
  # @return [void]
  def undo(state) = apply(state, from)

  # What one player may learn of it. It is asked just after it has been executed.
  # @param _view [View]
  # @param _state [State]
  # @return [Hash{Symbol => Object}, nil] plain data with a `kind`, or nil for nothing
  def report(_view, _state) = nil

  # @return [Hash{Symbol => Object}]
  def to_h = { type: type, **@data }

  private

  # Most mutators turn a value `from` one thing `to` another, and define only this.
  def apply(_state, _value) = raise(NotImplementedError, "#{self.class} must define apply, or execute and undo")

  def change_unit(state, id, **changes) = state.put_unit(id, state.unit(id).with(**changes))
  def change_building(state, id, **changes) = state.put_building(id, state.building(id).with(**changes))
end
