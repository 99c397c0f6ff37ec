# Run these with `wisp test .` in the game's folder. Each plays a fresh game, without a window.
# They know where things are in level.tmx, so change them when you change the level.

def hero = world.first(:hero)

# Starts the level with the fox standing in a cell of the map. Tiled shows the cell at the bottom left of its window.
def start_at(column, row)
  start
  hero.position = world.tilemap.center_of([column, row])
  wait 0.3
end

# How high a jump goes when the button is held for so long.
def jump_height(seconds)
  floor = hero.y
  hold :jump, seconds: seconds
  wait_until { hero.vy >= 0 }
  floor - hero.y
end

test "holding the button jumps higher than a tap" do
  start_at 3, 11
  assert jump_height(0.05) < 30
  wait 1
  assert jump_height(0.35) > 50
end

test "a jump still works just after running off a ledge" do
  start_at 27, 10
  hold :right
  wait_until { !hero.on_ground? }
  step 3
  press :jump
  assert hero.vy < 0
end

test "but not long after" do
  start_at 27, 10
  hold :right
  wait_until { !hero.on_ground? }
  wait 0.15
  press :jump
  assert hero.vy > 0
end

test "a press just before landing jumps again" do
  start_at 3, 11
  floor = hero.y
  hold :jump, seconds: 0.4
  wait_until { hero.y > floor - 15 }
  hold :jump, seconds: 0.3
  assert hero.y < floor - 30
end

test "the fox keeps to the ground up a hill and down again" do
  start_at 8, 11
  hold :right
  110.times do
    step
    assert hero.on_ground?
  end
  assert hero.x > 20 * 16
end

test "he stands still on a steep slope" do
  start_at 46, 6
  wait 0.5
  place = hero.position
  wait 1
  assert_in_delta place, hero.position, 0.1
end

test "he jumps up through a plank, and stands on it" do
  start_at 36, 10
  hold :jump, seconds: 0.1
  wait 1
  assert_in_delta 9 * 16, hero.y + (Hero::HEIGHT / 2), 1
  assert_text "1 / 21"
end

test "spikes send him back to the last lantern" do
  start_at 32, 10
  hero.position = world.first(:spikes).position
  wait 0.5
  assert_in_delta world.first(:lantern).x, hero.x, 1
end

test "landing on a beetle squashes it" do
  start
  beetle = world.first(:beetle)
  hero.position = beetle.position - [0, 24]
  wait 0.4
  refute beetle.alive?
end

test "every jump of the level can be made" do
  start
  world.all(:beetle).each(&:destroy)
  hold :right
  [27.5, 33.5, 36, 36, 54.5, 62.5, 67.5, 72].each do |column|
    wait_until { hero.on_ground? && hero.x > column * 16 }
    hold :jump, seconds: 0.4
  end
  wait_until { scene.name == :won }
  assert_text "You made it!"
end
