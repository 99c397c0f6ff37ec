# The one climb that can be continued, with its log. It is kept in the store.
module SavedRun
  extend self

  # Raise it when the variables of a Run, or of anything in one, change.
  VERSION = 2

  # @param run [Run]
  # @param log [Wisp::MessageLog]
  # @return [void]
  def write(run, log)
    store[:climb] = { version: VERSION, run: run, log: log }
  end

  # @return [Hash, Symbol] :run and :log; or else :none, :newer or :damaged
  def read
    return :none unless store.key?(:climb)

    saved = store[:climb]
    return :damaged unless saved.is_a?(Hash) && saved[:version].is_a?(Integer)
    return :newer if saved[:version] > VERSION
    return :damaged if saved[:version] < VERSION

    whole?(saved[:run]) && saved[:log].is_a?(Wisp::MessageLog) ? saved.slice(:run, :log) : :damaged
  rescue StandardError
    :damaged
  end

  # @return [void]
  def erase = store.delete(:climb)

  private

  def whole?(run)
    run.is_a?(Run) && run.floor.open?(run.hero.cell) && run.horde.enemies.all?(&:traits) && known?(run)
  end

  def known?(run)
    hero = run.hero
    weapons = hero.gear.values.compact + run.floor.weapons.values.flatten
    Heroes::RACES.key?(hero.race) && Heroes::CLASSES.key?(hero.calling) && (weapons - Weapons::ALL.keys).empty?
  end
end
