# A campfire in the snow. Click for fireworks.

game "Particles" do
  canvas 960, 540
  background "#0c1024"
end

UP = -90
FIREWORKS = ["#ff5080", "#50d0ff", "#ffd050", "#80ff90"].freeze

prefab :campfire do
  [-15, 15].each { |tilt| render :rect, size: [96, 16], corner_radius: 8, color: "#6a4028", rotation: tilt }
  light radius: 420, color: "#ff9850", intensity: 0.7, flicker: 0.25, offset: [0, -30]

  # Flames, smoke and sparks.
  emitter rate: 160, area: [44, 8], offset: [0, -10], angle: (UP - 8)..(UP + 8), speed: 60..150, life: 0.5..0.9,
          size: 22..36, end_size: 2, shape: :circle, blend: :add, lit: false,
          colors: ["#ffb03020", "#ff601848", "#c0201000"]
  emitter rate: 12, offset: [0, -80], angle: (UP - 10)..(UP + 10), speed: 50..70, gravity: [14, 0], life: 3..4,
          size: 20, end_size: 70..110, shape: :circle, colors: ["#9090a000", "#9090a030", "#9090a018", "#9090a000"]
  emitter rate: 10, area: [40, 0], angle: (UP - 25)..(UP + 25), speed: 120..220, life: 1..1.6, size: 3,
          color: "#ffd080", lit: false
end

prefab :snow do
  emitter rate: 40, area: [1200, 0], angle: 70..90, speed: 50..110, life: 7, size: 2..5, shape: :circle, lit: false,
          color: "#e0e8ffc0"
end

scene :camp do
  world :side do
    spawn(at: [480, 640]) { render :circle, radius: 200, scale: [5, 1], color: "#c8d0e8" }
    spawn :campfire, at: [480, 462]
    spawn :snow, at: [420, -10]
    ambient "#384068"
    effect :bloom, threshold: 0.8, strength: 0.6, radius: 30
  end
  text "Click for fireworks", anchor: :top, at: [0, 20]

  on :press, :mouse_left do
    color = FIREWORKS.sample
    world.burst world.mouse, count: 200, speed: 40..320, drag: 2, gravity: [0, 90], life: 0.8..1.6, size: 6,
                             end_size: 0, shape: :circle, lit: false, colors: [:white, color, color, color]
    play :explosion, at: world.mouse
  end
  on(:press, :cancel) { quit }
end
