require_relative "marking"

def lantern
  start
  hero = the(:hero)
  hero.has?(:light) ? hero.light : flunk("The hero has no light. Give her one under # Step 2.")
end

def effect_with(parameter) = (world.effects + scene.root.effects).find { |each| each.parameters.include?(parameter) }

exercise "Step 1: it is dark" do
  start
  remove_all :torch, :ghost
  assert world.light_at(the(:key)) < 0.5, "It is too bright to be scary. Set a dark `ambient` under # Step 1."
end

exercise "Step 2: the hero has a lantern" do
  assert lantern.radius >= 30, "Her light is too small to see by. Give it a `radius:` of 30 or more."
end

exercise "Step 3: walls cast shadows" do
  assert lantern.shadows, "Her light shines through walls. Set `light.shadows` under # Step 3."
end

exercise "Step 4: the torches burn" do
  start
  assert the(:torch).has?(:light), "The torches give no light. Add one under # Step 4."
  refute the(:torch).emitters.empty?, "The torches throw no sparks. Add the `emitter` under # Step 4."
end

exercise "Step 5: fog drifts" do
  start
  assert effect_with(:density), "There is no fog. Add the effect under # Step 5."
end

exercise "Step 6: fear shakes the screen" do
  start
  fright = effect_with(:amount)
  assert fright, "The shader is not in use. Add it under # Step 6."
  calm = fright.amount
  add :ghost, at: the(:hero).position + [0, 20]
  step 2
  assert fright.amount > calm, "A ghost comes near, and `amount` stays the same. It needs the arrow: -> { fear }"
end

exercise "Challenge 1: the key glows" do
  start
  refute the(:key).sprite.lit, "The key is as dark as the floor. In its prefab, set `sprite.lit` to false."
end

exercise "Challenge 2: ghosts give a green light" do
  start
  assert the(:ghost).has?(:light), "The ghosts have no light."
  red, green, blue = the(:ghost).light.color
  assert green > red && green > blue, "Their light is not green. Try :lime, or mix one such as \"#40ff80\"."
end

exercise "Challenge 3: the lantern burns down" do
  light = lantern
  remove_all :ghost
  full = light.radius
  wait 3
  low = light.radius
  assert low < full, "The light never shrinks. In an `on :update do |dt|`, take a little from `light.radius`."
  add :torch, at: the(:hero).position
  step 3
  assert light.radius > low, "Touching a torch does not fill it up. The hero needs an `on :collide, :torch`."
  light.radius = 10
  wait 10
  assert light.radius >= 5, "The lantern goes right out. Let it shrink only `if light.radius > 30`."
end
