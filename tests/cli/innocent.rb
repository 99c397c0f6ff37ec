# A game full of things that resemble mistakes and are not. No rule may speak of any of them.
CORNER = [4, 4].freeze

module Wounds
  def hurt = @health -= 1
end

class Creature < Entity
  include Wounds
  attr_writer :mood

  def describe = "#{@mood} #{@legs} #{cry}"
  def destroy = super.then { emit :died }
  def name = "creature"
  def flash = @legs
end

class Spider < Creature
  def setup(team: :red)
    @health = @legs = 8
    tag :"team_#{team}"
    x, y = position
    self.position = [x + 1, 0]
    vx = 3
    vx *= 2
    self.velocity = Vec2[1, 0] * vx
    on(:collide, :team_blue, :creature, :tiles) { |other| hurt if other.is?(Spider) }
    every(1) { y = 2; puts y if y > 5 }
  end

  def update(_dt) = @age = (@age || 0) + 1
  def cry = @cry ||= "hiss"
  def nudge(x) = [x += 1, x]
end

def minion(&setup) = scene.spawn(&setup)

scene :main do
  @score = @level = 1
  world do
    spawn(:spider) { @legs += 1 }
    spawn { @score = 5; on(:click) { @score += 1; puts @score } }
    minion { tag :minion }
  end
  text "Level #{@level}", at: CORNER
  label = text("Score: #{@score}")
  list(-> { [@score] }) { |score| text "#{score} of #{@score}" }
  on(:died) { label.text = "Score: #{@score += 1}" }
  on(:level_won) { @level += 1; go :main }
  on(:click) { [:level_won].each { |name| emit name } }
  on(:ready_2) { text "Score: #{@score}" }
  after(1) { emit :"ready_#{@level + 1}" }
  sequence { 2.times { wait 0.1 } }
  on(:update) { @pattern = ([0, 1] * 3) + [2, 3] + CORNER if @pattern.nil? && [:a].count(:b).zero? }
  on(:update) { every(9) { quit } if input.pressed?(:space) }
  on(:press, :p) { Image.new(1, 1).save("shot.png") }
  on(:never) { quit } # wisp:ok
end
