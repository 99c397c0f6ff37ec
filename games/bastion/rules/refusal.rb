# Raised by a command that the rules do not allow, before it has changed anything.
class Refusal < StandardError
  # @return [Symbol] the locales have a sentence for each, under "refusals"
  attr_reader :reason

  # @param reason [Symbol]
  def initialize(reason)
    super(reason.to_s)
    @reason = reason
  end
end
