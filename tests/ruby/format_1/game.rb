# The game that wrote store.db, in format 1. That file must always open: never write it again.

game "Format 1" do
  action :jump, keys: :space
  setting :difficulty, :choice, default: :normal, of: [:easy, :normal, :hard]
  setting :gravity, :float, default: 900.0
end

Potion = Struct.new(:strength)
Card = Data.define(:suit, :rank)

class Sword
  attr_accessor :owner
end

class Blink < Script
  attr_reader :blinks

  def setup(period:)
    @blinks = 0
    every(period) { @blinks += 1 }
  end
end

class Hero < Entity
  attr_reader :touches
  attr_accessor :sword

  def setup
    @touches = 0
    sprite Image.new(32, 8), frame: 8, states: { idle: 0, run: { frames: 1..3, fps: 2 } }
    body :sensor, circle: 4
    script Blink, period: 1
    on(:collide) { @touches += 1 }
  end
end

prefab :coin do |value: 1|
  @value = value
  body :sensor, circle: 4
end

prefab(:arrow) { |shot_by:| @from = shot_by.id }

scene :cave do |level: 1|
  @score = 0
  text -> { "Level #{level}, score #{@score}" }
  text :hint, "Find the exit"
  world :topdown do
    tilemap Grid.new(2, 1), at: [100, 0], tiles: { 0 => tile(Image.new(8, 8)), 1 => tile(Image.new(8, 8), solid: true) }
    camera.follow spawn(:hero)
    spawn :coin, at: [50, 0]
    spawn(at: [0, 50]) { self.vx = 10 }
  end
  every(1) { @score += 10 }
end

scene(:paused) { text "Paused" }
