# Plays the music of a journey. Its tunes run side by side, and the mood only changes how loud each one is.
class Band < Script
  MOODS = {
    road: { road: 0.75, skirmish: 0, duel: 0 },
    skirmish: { road: 0.55, skirmish: 0.7, duel: 0 },
    duel: { road: 0, skirmish: 0, duel: 0.6 }
  }.freeze
  FADE = 0.4

  transient :@voices

  # @return [void]
  def setup
    Tunes.start nil
    @voices = MOODS[:road].to_h { |tune, volume| [tune, play(Tunes[tune], bus: :music, loop: true, volume: volume)] }
  end

  # @param mood [Symbol] a key of MOODS
  # @return [void]
  def mood=(mood)
    MOODS.fetch(mood).each { |tune, volume| @voices[tune].change(volume: volume, fade: FADE) }
  end
end
