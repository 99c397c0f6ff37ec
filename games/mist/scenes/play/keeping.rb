# Saves and continues a run, in a slot named after its mode. It saves by itself only when nothing is hunting the hero.
module Keeping
  # It prefers a moment when the hero stands still, where the pause for writing is not felt.
  AT_REST_SECONDS = 15
  ON_THE_MOVE_SECONDS = 90
  CALM_REACH = 240
  GRACE_SECONDS = 1.5

  # @return [Symbol]
  def way_out = :save

  # @return [Hash{Symbol => Proc}]
  def ways_on = super.merge(again: -> { go name, **run.choices })

  private

  def keep_saving
    @saved_at = 0.0
    @saved_sign = label(t("notice.saved"), anchor: :top, at: [0, Hud::MARGIN], color: Look::DIM, alpha: 0)
    every(0.5) { autosave if save_due? && calm? }
    on(:load) { |cause| wait_for_player unless cause == :reload }
  end

  def save_due? = run.seconds - @saved_at >= (hero.velocity.zero? ? AT_REST_SECONDS : ON_THE_MOVE_SECONDS)
  def calm? = !run.over? && run.fuel > 0 && world.within(hero, CALM_REACH, :foe).none?(&:awake?)

  def autosave
    return unless save

    @saved_sign.alpha = 1
    tween @saved_sign, 1.5, alpha: 0, ease: :in_expo
  end

  def save
    @saved_at = run.seconds
    save_game name
    store[:last_saved] = name
    true
  rescue Wisp::FileError => e
    emit :notice, words: t("notice.not_saved", reason: e.message)
    false
  end

  # So closing the window over the pause menu loses nothing.
  def pause
    save
    super
  end

  # Under the map or the bag, the pause for writing is not felt either.
  def look_at(screen, deed)
    save if calm? && run.seconds - @saved_at >= AT_REST_SECONDS
    super
  end

  def leave
    super if save
  end

  def wait_for_player
    hero.protect GRACE_SECONDS
    cover_with :ready
  end

  def record
    delete_save name
    Records.add(name, run)
  end
end
