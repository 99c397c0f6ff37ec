def hero = world.first(:hero)

# Jumps at gaps, steps and slimes.
def run_to_the_flag
  hold :right
  wait_until seconds: 20 do
    next true if scene.name == :won

    map = world.tilemap
    danger = !map.solid?(map.cell_at(hero.position + [8, 16])) || map.solid?(map.cell_at(hero.position + [14, 0])) ||
             world.within(hero.position + [20, 0], 12, :slime).any?
    hold :jump, seconds: 0.35 if danger && hero.body.grounded?
    false
  end
end

test "the level can be won, with coins on the way" do
  start
  assert_text "0 of 7"
  run_to_the_flag
  assert_text "You made it!"
  refute_text "0 of 7"
  click "Again"
  assert_text "0 of 7"
end

test "a tap jumps lower than a held key" do
  heights = [0.05, 0.5].map do |seconds|
    start
    wait 0.2
    hold :jump
    Array.new(40) { |frame| release :jump if frame == seconds * 60; step; hero.y }.min
  end
  assert heights.first > heights.last + 20
end

test "walking into a slime starts again, and landing on it squashes it" do
  start
  hold :right
  wait_until { hero.x > 100 }
  wait_until { hero.x < 30 }
  release :right
  hero.position = world.first(:slime).position - [0, 20]
  wait 0.3
  assert_equal 1, world.count(:slime)
end

test "Esc quits" do
  start
  press :escape
  assert quit?
end
