module Wisp
  # Makes the timers, handlers and scripts of one object or component match a saved record of them.
  # @api private
  module LifeRestore
    extend self

    EMPTY = { phases: {}, scripts: [] }.freeze

    # @param life [Life]
    # @param record [Hash, nil]
    # @param exact [Boolean] whether scripts lose the variables that were set since the save
    # @return [void]
    def apply(life, record, exact: false)
      return unless life.alive?

      record ||= EMPTY
      life.resume_at(record[:phases])
      (life.scripts - life.founding_scripts).each(&:wisp_remove)
      unmatched = life.founding_scripts.dup
      record[:scripts].each do |saved|
        script = saved[:founding] ? founding_script(life, saved, unmatched) : attach(life, saved)
        resume(script, saved, exact) if script
      end
    end

    private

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
      Script.attach(life, saved[:script], saved[:arguments], nil) if saved[:arguments] && SCRIPTS.knows?(saved[:script])
    end

    def resume(script, saved, exact)
      script.wisp_arguments = saved[:arguments] if saved[:arguments]
      script.wisp_life.resume_at(saved[:phases])
      Variables.drop_others(script, saved[:variables]) if exact
      Variables.restore(script, saved[:variables])
    end
  end
end
