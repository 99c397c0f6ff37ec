# What the manual's samples take for granted. It is loaded after a sample, and leaves alone what that has defined.

[:hero, :coin, :sun, :guard, :thief, :slime, :gem, :door].each do |name|
  prefab(name) { |**| body :sensor, circle: 4 } unless Wisp::PREFABS.names.include?(name)
end

unless Wisp::SCENES.names.include?(:cave)
  scene :cave do |level: 1|
    world(:topdown) { 2.times { spawn :sun } }
    text "Level #{level}. Coins: 5. Victory"
    on(:press, :confirm) { play :coin }
  end
end

def walk(_direction) = nil
def enemy_in_view? = false
