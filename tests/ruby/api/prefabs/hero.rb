class Blink < Script
  def setup(every:)
    every(every) { owner.alpha = 1.5 - owner.alpha }
  end
end

class Hero < Entity
  def setup
    @hp = 3
    sprite "hero.png", frame: [16, 16], states: {
      idle: 0, run: { frames: 1..4, fps: 10 },
      hurt: { files: ["hurt1.png", "hurt2.png"], fps: 4, loop: false }
    }
    body :dynamic, box: [10, 14], center: [0, 1], mass: 1, friction: 0.2
    script Blink, every: 0.5
    on(:press, :jump) { body.impulse [0, -300] if body.grounded? }
  end

  def update(_dt)
    self.vx = input.axis(:left, :right) * 90
    sprite.state = vx.zero? ? :idle : :run
  end
end
