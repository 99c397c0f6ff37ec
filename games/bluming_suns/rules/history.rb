# The mutation bus: every change that the state has had, in order, to be played through like a tape.
class History
  # @return [Integer] how many of its mutators have been executed
  attr_reader :position

  # @param state [State] as it is after all of the past
  # @param past [Array<String>] mutators as JSON, which are read only if the tape is wound back to them
  def initialize(state, past = [])
    @state = state
    @tape = past
    @position = past.size
    @subscribers = []
  end

  # @return [Integer]
  def size = @tape.size

  # @param index [Integer]
  # @return [Mutator]
  def [](index)
    entry = @tape.fetch(index)
    entry.is_a?(String) ? @tape[index] = Mutator.from(Plain.load(entry)) : entry
  end

  # @param index [Integer]
  # @return [String] that mutator as JSON
  def json(index) = @tape[index].is_a?(String) ? @tape[index] : Plain.dump(@tape[index].to_h)

  # Executes a mutator and adds it to the tape, in place of whatever had been rewound.
  # @param mutator [Mutator]
  # @return [void]
  def record(mutator)
    @tape.pop(size - @position) if @position < size
    @tape << mutator
    run(mutator, :execute, 1)
  end

  # @param count [Integer]
  # @return [void]
  def rewind(count = 1) = seek(@position - count)

  # @param count [Integer]
  # @return [void]
  def replay(count = 1) = seek(@position + count)

  # @param target [Integer] it stops at either end of the tape
  # @return [void]
  def seek(target)
    target = target.clamp(0, size)
    run(self[@position - 1], :undo, -1) while @position > target
    run(self[@position], :execute, 1) while @position < target
  end

  # @param subscriber [#notice] is given each mutator just after it has run, and :execute or :undo
  # @return [void]
  def subscribe(subscriber) = @subscribers << subscriber

  # @param subscriber [#notice]
  # @return [void]
  def unsubscribe(subscriber) = @subscribers.delete(subscriber)

  private

  def run(mutator, direction, step)
    @state.changing { mutator.send(direction, @state) }
    @position += step
    @subscribers.each { |subscriber| subscriber.notice(mutator, direction) }
  end
end
