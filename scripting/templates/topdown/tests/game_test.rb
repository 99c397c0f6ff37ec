# Run these with `wisp test .` in the game's folder. Each plays a fresh game, without a window.

def hero = world.first(:hero)

test "the hero walks at her speed" do
  start
  from = hero.x
  hold :right, seconds: 1
  assert_in_delta Hero::SPEED, hero.x - from, 3
end

test "water stops her" do
  start
  hero.position = world.tilemap.center_of([13, 4])
  hold :right, seconds: 1
  assert hero.x < 15 * Map::TILE
end

test "a swing hits what is in front of her, and not what is behind" do
  start
  in_front = world.spawn :slime, at: hero.position + [0, 18]
  behind = world.spawn :slime, at: hero.position - [0, 18]
  press :attack
  refute in_front.alive?
  assert behind.alive?
end

test "a slime takes one heart at a time, until the game is lost" do
  start
  world.spawn :slime, at: hero.position + [8, 0]
  wait 0.5
  assert_equal 2, hero.hearts
  wait_until(seconds: 30) { scene.name == :lost }
  assert_text "The slimes got you"
end

test "finding every gem wins" do
  start
  world.all(:gem).each do |gem|
    hero.position = gem.position
    step 3
  end
  assert_text "You found them all!"
end
