# Shows a Defence in a world: it keeps an object for each thing of the rules, and turns a battle's events into
# pictures and sound. It changes nothing in the rules.
class MapView
  include Palette

  # However wild the battle, each kind of sound or effect comes at most once in so many frames.
  RESTS = { shot: 4, pulse: 6, beam: 6, arc: 6, hit: 5, slain: 4, coin: 5, immune: 20, spell: 30, leak: 8,
            number: 4, gold: 3, chips: 1, gore: 1, word: 30, recoil: 1, mend: 10 }.freeze
  # Each frame, one creep in so many has its bar, facing and ailment brought up to date.
  GROOMING = 4
  GORE = { basic: "#c3d93e", quick: "#7f86b8", bulky: "#e59a78", beetle: "#4f86d8", shaman: "#2fa8a0",
           slime: "#f062b4", droplet: "#f062b4", warlord: "#8e9bb5", queen: "#c84ad8" }.freeze

  # @return [Markings]
  attr_reader :markings

  # @param world [Wisp::World]
  # @param defence [Defence]
  def initialize(world, defence)
    @world = world
    @defence = defence
    @towers = {}
    @creeps = {}
    @rested_at = {}
    @shows = {}
    @frame = 0
    lay_out(defence.mission)
    @markings = world.spawn(Markings, defence: defence)
    @sparks = world.spawn(Sparks, map: self)
    refresh
  end

  # @param tower [Tower]
  # @return [TowerView]
  def view_of(tower) = @towers[tower]

  # @param point [Vec2]
  # @return [CreepView, nil]
  def creep_at(point) = @world.within(point + [0, 14], 18, CreepView).find { |view| !view.creep.gone }

  # Catches up with what the player has built, sold, slotted and cleared.
  # @return [void]
  def refresh
    (@towers.keys - @defence.towers).each { |tower| demolish(@towers.delete(tower)) }
    @defence.towers.each { |tower| (@towers[tower] ||= erect(tower)).refresh }
    (@props.keys & @defence.cleared).each { |cell| demolish(@props.delete(cell)) }
  end

  # @param battle [Battle, nil] nil once it is over
  # @return [void]
  def watch(battle)
    battle&.events = battle.creeps.reject(&:gone).map { |creep| [:entered, creep] }
    @sparks.battle = battle
  end

  # @param name [Symbol] of an event, as a Battle notes it
  # @param subject [Object] its first detail
  # @param details [Array<Object>] the others
  # @return [void]
  def show(name, subject, *details) = send(@shows[name] ||= :"show_#{name}", subject, *details)

  # Moves everything on by a frame.
  # @param fraction [Float] how far the battle is into its next tick
  # @param speed [Integer]
  # @return [void]
  def animate(fraction, speed)
    @frame += 1
    @sparks.fraction = fraction
    turn = @frame
    @creeps.each_value do |view|
      view.place(fraction)
      view.groom(@defence.battle.now, speed) if ((turn += 1) % GROOMING).zero?
    end
    @towers.each_value { |view| view.float(@frame / 60.0) if ((turn += 1) % GROOMING).zero? }
  end

  # A fountain of glints, for a gem that has been slotted or made.
  # @param tower [Tower]
  # @return [void]
  def celebrate(tower)
    socket = TowerView.socket(tower)
    @sparks.flare(:ring, socket, 34, view_of(tower).colors)
    glints socket, view_of(tower).colors.first, 16
    view_of(tower).recoil
  end

  private

  def lay_out(mission)
    ground = MapPicture.of(mission, :play)
    @world.spawn(at: Terrain::SIZE / 2) do
      self.z = -2
      sprite ground, scale: 1 / MapPicture::USES[:play][:density]
    end
    @props = (mission.cells(:tree, :rock) - @defence.cleared).to_h do |cell|
      frame, feet = Terrain.prop(mission.land, cell, mission.ground(cell))
      [cell, @world.spawn(Prop, at: feet, frame: frame)]
    end
    @world.spawn(Gate, at: mission.road.point(0), row: 0)
    @keep = @world.spawn(Gate, at: mission.road.point(mission.road.length), row: 1)
    @world.spawn(Weather, at: Terrain::SIZE / 2, land: mission.land)
    mission.cells(:water, :rune).each { |cell| @world.spawn(Shimmer, at: Mission.center(cell)) }
  end

  def erect(tower)
    view = @world.spawn(TowerView, tower: tower)
    return view if @frame.zero?

    view.rise
    @world.spawn(Puff, at: view.position, color: "#f2dcb0")
    view
  end

  def demolish(object)
    @world.spawn(Puff, at: object.position - [0, 14], size: 1.3)
    chips object.position - [0, 14], STONE, 12
    object.destroy
  end

  def rested?(name)
    return false if @frame < @rested_at.fetch(name, 0)

    @rested_at[name] = @frame + RESTS[name]
  end

  def sound(name, x)
    play Sounds[name], pitch: rand(0.92..1.08), pan: (x / Terrain::SIZE.x) - 0.5 if rested?(name)
  end

  def jolt(pixels) = (@world.camera.shake(pixels, 0.35) if settings[:screen_shake])

  def say(words, point, color, size = 13)
    @world.float_text words, at: point, color: color, size: size, outline: INK, outline_width: 2, seconds: 0.7
  end

  def chips(point, color, count)
    @world.burst point, count: count, speed: 50..130, angle: -170..-10, gravity: [0, 420], life: 0.3..0.55,
                        size: 3..6, end_size: 1, shape: :circle, colors: [color, color]
  end

  def glints(point, color, count)
    @world.burst point, count: count, speed: 30..120, drag: 4, life: 0.25..0.55, size: 9..16, end_size: 0, spin: 200,
                        image: "assets/sparkle.png", colors: [:white, color, color]
  end

  def fire(tower, name)
    sound name, tower.x
    view_of(tower).recoil if rested?(:recoil)
    view_of(tower).colors
  end

  def show_wave(_number) = nil
  def show_shot(shot) = fire(shot.tower, :shot)
  def show_pulse(tower) = @sparks.flare(:ring, Vec2[tower.x, tower.y], tower.range, fire(tower, :pulse))
  def show_frozen(creep) = glints(@creeps[creep].chest, SKY, 6)
  def show_healed(creep) = (say("+", @creeps[creep].top, LEAF, 18) if rested?(:mend))

  def show_entered(creep)
    @creeps[creep] = @world.spawn(CreepView, creep: creep, road: @defence.mission.road)
    return unless creep.stats[:boss]

    play Sounds[:roar]
    jolt 5
  end

  def show_beam(tower, angle)
    tip = Vec2[tower.x, tower.y - 8] + (Vec2[Math.cos(angle), Math.sin(angle)] * tower.range)
    @sparks.flare(:beam, TowerView.socket(tower), tip, fire(tower, :beam))
  end

  def show_arc(tower, points)
    @sparks.flare(:arc, TowerView.socket(tower), points.map { |x, y| Vec2[x, y - 8] }, fire(tower, :arc))
  end

  def show_splash(tower, creep)
    @sparks.flare(:ring, Vec2[creep.x, creep.y], Gems::SPLASH_RADIUS, view_of(tower).colors)
  end

  def show_warped(creep)
    @sparks.flare(:ring, @creeps[creep].chest, 16, TowerView.colors(Gem.new(:rift))) if rested?(:mend)
  end

  def show_cast(creep)
    sound :spell, creep.x
    @sparks.flare(:ring, Vec2[creep.x, creep.y], creep.stats.fetch(:reach, 40), [LEAF, LEAF])
  end

  def show_hit(creep, tower, damage)
    view = @creeps[creep]
    return show_immune(view) if damage.zero?

    view.wince
    return unless rested?(:chips)

    sound :hit, creep.x
    glints view.chest, view_of(tower).colors.last, 5
    say Words.number(damage), view.top, :white, 12 if !creep.gone && rested?(:number) && settings[:damage_numbers]
  end

  def show_immune(view)
    sound :immune, view.x
    say t("field.immune"), view.top - [0, 14], FADED if rested?(:word)
  end

  def show_slain(creep, gold)
    view = @creeps.delete(creep)
    sound :slain, creep.x
    burst_apart(view) if rested?(:gore) || creep.stats[:boss]
    drop_gold(view, gold) if gold > 0 && rested?(:gold)
    view.die
  end

  def burst_apart(view)
    boss = view.creep.stats[:boss]
    @world.spawn(Puff, at: view.chest, size: boss ? 2.4 : 0.8)
    chips view.chest, GORE.fetch(view.creep.kind, BONE), boss ? 60 : 10
    return unless boss

    play Sounds[:boss_slain]
    @sparks.flare(:ring, view.chest, 130, [GOLD, SUN])
    jolt 9
  end

  def drop_gold(view, gold)
    sound :coin, view.x
    say "+#{gold}", view.top, GOLD, 15
    @world.burst view.chest, count: (gold / 8) + 1, image: "assets/coin.png", size: 12, speed: 90..150, life: 0.6,
                             angle: -125..-55, gravity: [0, 420], colors: [:white, :white, :white, "#ffffff00"]
  end

  def show_leaked(creep)
    @creeps.delete(creep).destroy
    sound :leak, creep.x
    say "−#{creep.threat}", @keep.position - [0, 50], ALARM, 24
    @keep.flash "#ff303090", seconds: 0.15
    @keep.shake 4
    jolt 4
  end
end
