# Output goes through the game's log, so that a tool can capture it.
module Kernel
  # Writes each value as it is.
  # @param values [Array<Object>]
  # @return [nil]
  def print(*values)
    Wisp::Native.write(values.map(&:to_s).join)
  end

  # Writes each value on a line of its own.
  # @param values [Array<Object>]
  # @return [nil]
  def puts(*values)
    Wisp::Native.write(Wisp.lines(values))
  end

  # Writes each value as Ruby would show it.
  # @param values [Array<Object>]
  # @return [Object] what it was given
  def p(*values)
    values.each { |value| puts value.inspect }
    values.size <= 1 ? values.first : values
  end
  alias pp p

  # @param template [String]
  # @param values [Array<Object>]
  # @return [nil]
  def printf(template, *values)
    print format(template, *values)
  end

  # Writes lines to standard error.
  # @param values [Array<Object>]
  # @return [nil]
  def warn(*values)
    Wisp::Native.write_error(Wisp.lines(values))
  end

  # Ends the program. A game should use `quit`, which goes back to the launcher.
  # @param status [Integer, Boolean]
  # @return [void]
  def exit(status = 0)
    raise Wisp::Exit, { true => 0, false => 1 }.fetch(status, status)
  end

  # Writes to standard error, and ends the program with the status 1.
  # @param message [String]
  # @return [void]
  def abort(message)
    warn message
    exit 1
  end
end

# The engine's own classes, apart from the few that every game names.
module Wisp
  # What `exit` raises.
  class Exit < Exception # rubocop:disable Lint/InheritException -- a bare rescue must not stop it
    # @param status [Integer]
    def initialize(status)
      super("exit")
      @wisp_exit_status = Integer(status)
    end
  end

  # @api private
  # @param values [Array<Object>]
  # @return [String]
  def self.lines(values)
    texts = values.flatten.map(&:to_s)
    return "\n" if texts.empty?

    texts.map { |text| text.end_with?("\n") ? text : "#{text}\n" }.join
  end
end
