module Wisp
  # Those who are called in every frame, in the order in which they joined. Each answers `wisp_alive?`.
  # @api private
  class Roster
    # So many are asked for from memory together, before their turn.
    BATCH = 8

    def initialize
      @members = []
      @stale = false
    end

    # @param member [#alive?]
    # @return [void]
    def <<(member)
      @members << member
    end

    # @return [void]
    def member_ended
      @stale = true
    end

    # This is the engine's busiest loop, so it has no block, and asks `wisp_alive?` only once something has ended.
    # One who joins meanwhile is first called in the next frame.
    # @param dt [Float]
    # @return [void]
    def update(dt)
      sweep
      members = @members
      count = members.size
      index = batch_start = 0
      while index < count
        Native.fetch_ahead(members, index + BATCH, BATCH) if index == batch_start && (batch_start += BATCH) < count
        member = members[index]
        member.update(dt) if !@stale || member.wisp_alive?
        index += 1
      end
    end

    # One who joins meanwhile is called too.
    # @return [void]
    def refresh
      return if @members.empty?

      @members.each { |member| member.wisp_alive? ? member.refresh : member_ended }
      sweep
    end

    # Forgets those who have ended.
    # @return [void]
    def sweep
      @members = @members.select(&:wisp_alive?) if @stale
      @stale = false
    end
  end
end

# A game may give `alive?` a meaning of its own, so scenes, objects and scripts answer this without it.
module Kernel
  # @api private
  # @return [Boolean]
  def wisp_alive? = alive?
end
