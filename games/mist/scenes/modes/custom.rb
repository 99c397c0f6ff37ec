# Plays the scenario that is in the editor.
class Custom < Expedition
  # @param draft [Draft] which goes back to the editor afterwards, with its steps to undo
  # @return [void]
  def setup(draft:)
    @draft = draft
    scenario = draft.scenario
    rules = scenario.rules
    @run = Run.new(rules.slice(:solver, :weapon), scenario.difficulty)
    @labyrinth = FloorPlan.new(scenario.plan)
    set_out region: rules[:scenery], misty: rules[:mist] do
      lay_scenery(labyrinth.tiles, Random.new(1), rules[:scenery])
      scenario.things.each { |square, kind| place Casting.thing(labyrinth, square, kind, scenario.speeches[square]) }
    end
    announce scenario.name
  end

  # @return [Hash{Symbol => Object}]
  def tally = super.merge(score: run.score)

  # @return [Hash{Symbol => Proc}]
  def ways_on = { editor: -> { leave }, again: -> { go :custom, draft: @draft } }

  # @return [Symbol]
  def way_out = :editor

  private

  def leave = go(:editor, draft: @draft)
end
