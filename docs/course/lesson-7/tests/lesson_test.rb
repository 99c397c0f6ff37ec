require_relative "marking"

def level
  start
  world.tilemaps.first || flunk("There is no tilemap yet. Add it under # Step 1b.")
end

# The cells of the level that hold a letter's tile.
def cells_of(letter, map)
  (0...map.width).to_a.product((0...map.height).to_a).select { |x, y| map[x, y] == letter.ord }
end

# Lays one tile in the sky, and drops the fox on it. False if the letter is no tile.
def drop_fox_on(letter, map)
  map[2, -9] = letter.ord
  the(:fox).position = map.center_of([2, -11])
  wait 0.5
  true
rescue ArgumentError
  false
end

def fox_is_held?(map) = the(:fox).y < map.center_of([2, -9]).y

exercise "Step 1: there is ground to stand on" do
  map = level
  the :fox, "There is no fox. The level needs an @, and the tilemap needs `spawn: things`."
  ["#", "%"].each do |letter|
    assert drop_fox_on(letter, map) && fox_is_held?(map), "The fox falls through #{letter}. It needs `solid: true`."
  end
end

exercise "Step 2: the camera follows the fox" do
  level
  assert world.camera.target == the(:fox), "The camera stays behind. Use `camera.follow` under # Step 2."
end

exercise "Step 3: the camera stays inside the level" do
  map = level
  assert world.camera.bounds == map.bounds, "The camera can see past the edge. Set `camera.bounds` under # Step 3."
end

exercise "Step 4: planks hold from above only" do
  map = level
  assert drop_fox_on("-", map), "The letter - is not a tile yet. Add it under # Step 4."
  assert fox_is_held?(map), "The fox falls through a plank. It needs `one_way: true`."
  the(:fox).position = map.center_of([2, -8])
  the(:fox).vy = -300
  wait 0.3
  assert fox_is_held?(map), "The fox bumps its head on a plank. Use `one_way: true`, and not `solid: true`."
end

exercise "Step 5: the letter ^ means spikes" do
  hint = "The letter ^ means nothing yet. Add it to `things` under # Step 5."
  Object.const_set(:LEVEL, "#{Object.send(:remove_const, :LEVEL)}^\n")
  level
  the :spikes, hint
rescue ArgumentError => e
  e.message.include?('has "^"') ? flunk(hint) : raise
end

exercise "Challenge 1: planks and spikes are in the level" do
  map = level
  refute cells_of("-", map).empty?, "Your level has no planks. Type some - in place of dots."
  the :spikes, "Your level has no spikes. Type a ^ in place of a dot, just above the ground."
end

exercise "Challenge 2: a secret passage" do
  map = level
  secret = cells_of("?", map).first
  assert secret, "Your level has no ? tile. Add the letter to `tiles`, and then type it in the level."
  refute map.solid?(secret), "The fox cannot walk through the ? tile. Leave out `solid: true`."
end

exercise "Challenge 3: a big level of your own" do
  map = level
  assert map.width >= 60, "The level is #{map.width} letters wide. Make it 60 or more."
  assert world.count(:coin) >= 15, "The level has #{world.count(:coin)} coins. Hide at least 15."
  flag = the(:flag, "The level needs a flag: the letter F.")
  assert map.cell_at(flag).first >= 50, "The flag is too near the start. Move it at least 50 letters along."
end
