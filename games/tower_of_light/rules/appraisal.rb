# Whether a weapon would make the hero better. It is only advice: the card shows all the numbers.
module Appraisal
  extend self

  # @param hero [Hero]
  # @return [Integer] it grows with the damage that the hero would deal before falling
  def worth(hero)
    blow = Combat.range(hero)
    (blow.begin + blow.end) * hero.stat(:health)
  end

  # @param hero [Hero]
  # @param weapon [Symbol]
  # @return [Symbol, nil] the slot where it does most good; nil if it does none
  def best_slot(hero, weapon)
    slot = Hero::SLOTS.max_by { |each| worth(hero.holding(each, weapon)) }
    slot if worth(hero.holding(slot, weapon)) > worth(hero)
  end
end
