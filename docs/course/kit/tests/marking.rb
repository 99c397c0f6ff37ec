# Helps the tests of every lesson.

# The oldest object of a kind. If there is none, the hint is shown.
def the(kind, hint = "There is no :#{kind} in the world yet.")
  world.first(kind) || flunk(hint)
end

# Spawns one of the student's prefabs, or shows the hint if it has not been written.
def add(kind, hint = "There is no prefab :#{kind} yet.", **arguments)
  flunk hint unless Wisp::PREFABS.names.include?(kind)
  world.spawn(kind, **arguments)
end

def remove_all(*kinds) = world.all(*kinds).each(&:destroy)

def variable(name, owner = scene) = owner.instance_variable_get(name)

def set_variable(name, value, owner = scene) = owner.instance_variable_set(name, value)

def showing?(words) = texts.any? { |text| text.downcase.include?(words.downcase) }

def over? = scene.name == :game_over

# Whether the block comes true within so many seconds.
def soon?(seconds)
  (seconds * 60).ceil.times do
    return true if yield

    step
  end
  yield
end

# Clicks the button that has these words, or shows the hint if there is none.
def choose(words, hint = "There is no button that says #{words}.")
  button = scene.root.descendants.grep(Wisp::Button).find { |each| each.text.downcase.include?(words.downcase) }
  click button || flunk(hint)
  step
end
