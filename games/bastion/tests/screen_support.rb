require_relative "support"

# The battlefield, with the round's gem already picked into the first free slot.
def open_battlefield(*rounds, facts: "gold: 1000\ngems: fire, yeti, fire")
  defence = proving_ground(*rounds, facts: facts)
  defence.pick(0)
  start :battlefield, defence: defence
  step
  defence
end

def build_at(kind, cell)
  click :"buy_#{kind}"
  click scene.point_of(cell)
  step
  scene.defence.tower_at(cell)
end
