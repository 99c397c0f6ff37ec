module Wisp
  # Makes the timers, handlers and scripts of one object or component match a saved record of them.
  # @api private
  module LifeRestore
    extend self

    EMPTY = { phases: {}, scripts: [] }.freeze

    # Has the sequences that a setup has just started run as far as they had got.
    # @param life [Life]
    # @param record [Hash, nil]
    # @return [void]
    def catch_up(life, record)
      return unless record && life.alive?

      life.catch_up(record[:phases])
      life.founding_scripts.zip(record[:scripts]) do |script, saved|
        script.wisp_life.catch_up(saved[:phases]) if saved && saved[:phases] && saved[:script] == script.wisp_key
      end
    end

    # @param life [Life]
    # @param record [Hash, nil]
    # @param exact [Boolean] whether scripts lose the variables that were set since the save
    # @yield each script, its record and its number, while it still has the variables that its setup gave it
    # @return [void]
    def apply(life, record, exact: false)
      return unless life.alive?

      record ||= EMPTY
      life.resume_at(record[:phases])
      return if scriptless?(life, record)

      (life.scripts - life.founding_scripts).each(&:wisp_remove)
      unmatched = life.founding_scripts.dup
      record[:scripts].each_with_index do |saved, number|
        script = saved[:founding] ? founding_script(life, saved, unmatched) : attach(life, saved)
        next unless script

        yield script, saved, number if block_given? && !saved[:removed]
        resume(script, saved, exact)
      end
    end

    private

    def scriptless?(life, record) = life.scripts.empty? && record[:scripts].empty?

    # Its setup may have run again, or else it is attached anew.
    def founding_script(life, saved, unmatched)
      index = unmatched.index { |script| script.wisp_key == saved[:script] }
      match = unmatched.delete_at(index) if index
      match&.wisp_remove if saved[:removed]
      return match if match&.wisp_alive?

      script = attach(life, saved)
      life.founding_scripts[life.founding_scripts.index(match)] = script if script && match
      script
    end

    # One that a setup attached may have been taken out of the game since.
    def attach(life, saved)
      return unless saved[:arguments] && SCRIPTS.knows?(saved[:script])

      Script.attach(life, saved[:script], SCRIPTS.accepted(SCRIPTS.find(saved[:script]), saved[:arguments]), nil)
    end

    def resume(script, saved, exact)
      script.wisp_arguments = saved[:arguments] if saved[:arguments]
      script.wisp_life.resume_at(saved[:phases])
      Variables.drop_others(script, saved[:variables]) if exact
      Variables.restore(script, saved[:variables])
    end
  end
end
