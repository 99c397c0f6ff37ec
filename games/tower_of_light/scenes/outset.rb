# Begins a new climb, from any screen. It asks before it replaces a saved one.
module Outset
  SEEDS = 100_000..999_999

  private

  def start_climb(race:, calling:, seed:)
    seed = seed.strip.empty? ? rand(SEEDS).to_s : seed.strip
    return set_out(race, calling, seed) if SavedRun.read == :none

    confirm(t("menu.replace_save")) { set_out(race, calling, seed) }
  end

  def set_out(race, calling, seed)
    SavedRun.erase
    log = Wisp::MessageLog.new
    log << t("log.begun") << t("log.walk", keys: Words.walking_keys, key: Words.key(:explore)) << t("log.seek")
    go :climb, run: Run.new(race, calling, seed), log: log
  end
end
