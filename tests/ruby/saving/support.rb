# Saves, loads, and requires that nothing a save would keep has changed.
def reload
  before = state_hash
  save_game :slot
  load_game :slot
  assert_equal before, state_hash, "saving, loading and saving again"
end

def variable(holder, name) = holder.instance_variable_get(name)
def ids(*filters) = world.all(*filters).map(&:id)

def scene_with_world(&inside)
  start { world(:topdown) { instance_exec(&inside) if inside } }
end

prefab :coin do |value: 1|
  @value = value
end

prefab :nest do |eggs: 2|
  @eggs = Array.new(eggs) { |index| spawn :coin, at: position + [index, 0], value: rand(1000) }
end

class Blink < Script
  attr_reader :blinks

  def setup(period: 0.5)
    @blinks = 0
    every(period) { @blinks += 1 }
  end
end
