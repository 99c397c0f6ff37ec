# The part of the Climb that walks by itself: to a cell that was clicked, or exploring. Any command ends the walk.
module Travel
  STEP_SECONDS = 0.09

  private

  def prepare_travel
    @scout = Scout.new(@run)
    every(STEP_SECONDS) { travel if @destination }
  end

  def stop_travelling = @destination = nil

  # @param destination [Array<Integer>, Symbol] a cell, or :anywhere to explore
  def head_for(destination)
    return say(:enemy_in_sight) if destination == :anywhere && @in_sight.any?

    @destination = destination
    return travel if next_step

    stop_travelling
    say destination == :anywhere ? :explored : :no_way
  end

  def next_step = @destination == :anywhere ? @scout.explore : @scout.toward([@destination])

  # With an enemy in sight, a click is worth one step.
  def travel
    direction = next_step
    return stop_travelling unless direction

    command :move, direction
    exploring = @destination == :anywhere
    stop_travelling if @in_sight.any? || @run.outcome || (exploring && (@on_upgrade || beside_open_portal?))
  end

  # There is no way back, so the last step is the player's own.
  def beside_open_portal? = floor.lit? && Terrain.steps(hero.cell, floor.portal) == 1

  def say(reason)
    refusal = { type: :refused, reason: reason }
    @log << Narrator.tell(refusal, @run)
    show refusal
  end
end
