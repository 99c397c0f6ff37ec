# The dark and the mist. What the hero cannot see from where they stand is hidden, however well it is lit.
module Weather
  DAYLIGHT = "#7c84a8".freeze
  # How far the hero can make out a flame, or a pair of eyes.
  EYESIGHT = 260
  # How much is hidden of what has been seen before.
  FORGOTTEN = 0.62
  ARCH = [0, -26].freeze
  ARCH_SIZE = 40
  # The mist repeats after so many pixels, so that its shader needs no large numbers.
  MIST_PERIOD = 100_000
  CHANGE_SECONDS = 2.5

  private

  def set_weather(region, misty)
    ambient misty ? region[:moonlight] : DAYLIGHT
    return unless misty

    fog_of_war(cell: FloorPlan::TILE, color: Look::NIGHT, dim: FORGOTTEN).watch hero, radius: EYESIGHT
    # The gate rises above the walls, and shows from afar.
    world.all(:gate).each { |gate| fog_of_war.watch spawn(at: gate.position + ARCH) { tag :arch }, radius: ARCH_SIZE }
    effect :fog, density: 0.22, color: "#c8d8ff", speed: 9, glow: 0
    @mist = effect("assets/mist.frag", color: region[:mist], thickness: 0.34, view: -> { view_corner })
    effect :vignette, strength: 0.4, color: Look::NIGHT
  end

  def view_corner = camera.view.first(2).map { |pixels| ((pixels + (MIST_PERIOD / 2)) % MIST_PERIOD).round }

  def change_weather(region)
    tween world, CHANGE_SECONDS, ambient: region[:moonlight]
    tween @mist, CHANGE_SECONDS, color: region[:mist]
  end
end
