# A meadow from Tiled, a cave from LDtk and a slime from Aseprite.

game "Imports" do
  canvas 320, 192, mode: :pixel_perfect
  action :jump, keys: [:space, :up, :w], pad: :a
end

# Each object of a map has a class, which names its prefab. Its properties are the prefab's keywords.
prefab :slime do
  sprite "slime.json" # its tags, Idle and Hop, are its states
  body :dynamic, box: [10, 10], center: [0, 3], friction: 0
  on(:press, :jump) { self.vy = -270 if body.grounded? }
  on(:update) do
    self.vx = input.axis(:left, :right) * 80
    self.x = x.clamp(6, 314) unless x.between?(6, 314)
    sprite.state = vx == 0 ? :idle : :hop
    sprite.flip_x = vx < 0 unless vx == 0
  end
end

prefab :gem do |value: 1|
  sprite "tiles.png", frame: 16, frames: 5
  body :sensor, circle: 5
  on(:collide, :slime) do
    emit :gem_taken, value: value
    destroy
  end
end

prefab :door do |leads_to:, size:|
  sprite "tiles.png", frame: 16, frames: 6, z: -0.5
  body :sensor, box: size / 2
  on(:collide, :slime) { emit :door_entered, place: leads_to }
end

scene :level do |place: "meadow", gems: 0|
  @gems = gems
  world :side, gravity: 800 do
    if place == "meadow"
      tilemap "meadow.tmx", spawn: true, solid: "ground", z: -1
    else
      tilemap "cave.ldtk", level: "Grotto", spawn: true, solid: "rock", z: -1
    end
  end

  text -> { "Gems: #{@gems}" }, at: [6, 180], size: 8
  text "Arrows walk, Space jumps", anchor: :bottom_right, at: [-6, -4], size: 8

  on(:gem_taken) { |event| @gems += event.value }
  on(:door_entered) { |event| go :level, place: event.place, gems: @gems }
  on(:press, :cancel) { quit }
end
