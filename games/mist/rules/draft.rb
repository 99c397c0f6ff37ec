# The scenario that is being edited, with the steps that can be undone and redone.
class Draft
  MOST_STEPS = 200

  # @return [Scenario] change it, and then `commit`
  attr_reader :scenario

  # @param scenario [Scenario]
  def initialize(scenario)
    @scenario = scenario
    @past = [scenario.copy]
    @future = []
  end

  # Makes one step of all that has changed since the last.
  # @return [void]
  def commit
    return if scenario == @past.last

    @past = @past.last(MOST_STEPS) << scenario.copy
    @future = []
  end

  # @param other [Scenario]
  # @return [void]
  def replace(other)
    commit
    @scenario = other
    commit
  end

  # @return [Boolean] false if there was nothing to undo
  def undo
    commit
    return false if @past.size == 1

    @future << @past.pop
    @scenario = @past.last.copy
    true
  end

  # @return [Boolean] false if there was nothing to redo
  def redo
    commit
    return false if @future.empty?

    @past << @future.pop
    @scenario = @past.last.copy
    true
  end
end
