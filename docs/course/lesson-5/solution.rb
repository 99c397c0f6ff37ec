# Events: bop the slimes before the time is up.
game "Slime Bop" do
  canvas 320, 180, mode: :pixel_perfect
  start :main
end
require_relative "backstage"

prefab :slime do
  sprite "blob.png", frame: [28, 26], fps: 4
  script Peeking, seconds: 1.3

  # Step 1
  on :click do
    emit :bopped, points: 1
    destroy
  end
end

# Challenge 1
prefab :gold_slime do
  sprite "gold_blob.png", frame: [28, 26], fps: 8
  script Peeking, seconds: 0.8
  on :click do
    emit :bopped, points: 5
    destroy
  end
end

# Challenge 2
prefab :bomb do
  sprite "bomb.png", frame: [28, 26], fps: 8
  script Peeking, seconds: 2
  on :click do
    emit :boom
    destroy
  end
end

scene :main do
  @score = 0
  @time = 30
  backstage

  every 0.5 do
    pop_up [:slime, :slime, :slime, :gold_slime, :bomb].sample
  end

  # Step 2
  on :bopped do |event|
    @score += event.points
  end

  # Step 3
  on :bopped do |event|
    play :jump, pitch: rand(0.8..1.5)
    world.burst event.source, count: 25, color: :white
    world.float_text "+#{event.points}", at: event.source.position
  end

  # Step 4
  every 1 do
    @time -= 1
    emit :time_up if @time <= 0
  end

  # Step 5
  on :time_up do
    game_over "You scored #{@score}!"
  end

  # Challenge 2
  on :boom do
    @time -= 5
    play :explosion
    world.camera.shake
  end

  # Challenge 3
  on :escaped do
    @score -= 1 if @score > 0
  end
end
