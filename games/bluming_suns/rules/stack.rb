# The units on one hex, all of one owner; or a fleet, which is one owner's units in an orbit and has no cell.
# Every unit is in one, if only by itself. It never changes.
class Stack
  include Enumerable

  attr_reader :units

  # @param units [Array<Unit>] at least one, all on the same hex
  def initialize(units)
    @units = units.sort_by(&:id).freeze
    freeze
  end

  # @return [Integer]
  def owner = @units.first.owner

  # @return [Symbol]
  def planet = @units.first.planet

  # @return [Array(Integer, Integer)]
  def cell = @units.first.cell

  # @return [Integer]
  def size = @units.size

  # @yieldparam unit [Unit]
  # @return [Array<Unit>]
  def each(&visit) = @units.each(&visit)

  # @param id [Integer]
  # @return [Unit, nil]
  def [](id) = @units.find { |unit| unit.id == id }

  # @return [Unit] the one that stands for them all: the mightiest
  def peek = @units.max_by { |unit| unit.grounded? ? 0 : unit.kind.might }

  # @param unit [Unit]
  # @return [Stack] with that unit too
  def add(unit)
    raise ArgumentError, "a stack has one owner and one hex" unless unit.owner == owner && unit.cell == cell
    raise ArgumentError, "a stack holds at most #{Tuning::STACK_LIMIT} units" if size >= Tuning::STACK_LIMIT

    Stack.new(@units + [unit])
  end

  # @param id [Integer]
  # @return [Stack, nil] without that unit; nil if none is left
  def remove(id)
    rest = @units.reject { |unit| unit.id == id }
    Stack.new(rest) unless rest.empty?
  end

  # @return [Float] from 0 to 1
  def health = @units.sum(&:health) / (size * Tuning::FULL_HEALTH).to_f

  # @return [Float]
  def might = @units.sum(&:might)
end
