# Gives the player's commands to the rules, and answers each with a sound, or with the reason why it was refused.
module Orders
  FLIGHT_SECONDS = 0.4

  private

  def bind_keys
    on(:press, :options) { open_options }
    on(:press, :cancel) { holding? ? drop_everything : open_options }
    on(:press, :speed) { change_speed Tuning::SPEEDS.rotate[Tuning::SPEEDS.index(settings[:speed])] }
    on(:press, :recipes) { push :recipes }
    keys = { go: :ask_to_go, upgrade: :upgrade_selected, combine: :begin_combining, take_back: :take_back_selected,
             sell: :sell_selected, market: :open_market, bag: :turn_tab }
    keys.each { |action, order| on(:press, action) { send order if @buying } }
    TOWERS.each_key { |kind| on(:press, :"build_#{kind}") { begin_placing kind if @buying } }
  end

  def open_options = (push :options unless defence.over?)

  def open_market
    defence.market ? push(:market, defence: defence) : complain(:no_market)
  end

  # @return [Boolean] whether the rules allowed what the block did
  def attempt(sound = nil)
    gold = defence.gold
    yield
    play Sounds[sound] if sound
    show_spending(defence.gold - gold)
    save
    refresh
    true
  rescue Refusal => e
    complain e.reason
    false
  end

  def complain(reason)
    play Sounds[:refuse]
    toast t("refusals.#{reason}")
    self[:gold].shake if reason == :no_gold
  end

  def refresh
    @map.refresh
    fill_bag if @buying
    build_handles
    build_offer
    forget_details
  end

  def place_tower(cell)
    attempt(:build) do
      @selected = defence.build(@placing, cell)
      @placing = nil
    end
  end

  # The new gem is taken in hand only if a tower is waiting for one, lest a look at a tower should change its gem.
  def pick_gem(index)
    attempt(:gem) do
      from = center_of(self[:"offer_#{index}"]) if defence.offer
      slot = defence.pick(index)
      drop_everything
      @selected = slot if empty_tower? && !defence.bag[slot].utility?
      show_tab(defence.towers.any?(&:armed?) ? 1 : 0)
      fly_to_bag slot, from
    end
  end

  def center_of(component)
    left, top, width, height = component.bounds
    Vec2[left + (width / 2), top + (height / 2)]
  end

  # The gem flies to its slot or, while the towers' page hides that, to the count on the bag's tab.
  def fly_to_bag(slot, from)
    goal = @tabs.index == 1 ? :"slot_#{slot}" : :bag_count
    landing = center_of(goal == :bag_count ? self[goal].parent : self[goal])
    root.add do
      flier = gem_picture(defence.bag[slot], 84, at: from, anchor: :top_left, origin: :center, z: 50)
      tween(flier, FLIGHT_SECONDS, x: landing.x, y: landing.y, scale: 0.4, ease: :in_out_quad) do
        flier.remove
        self[goal].pulse 1.35 if @buying
      end
    end
  end

  def empty_tower? = defence.towers.any? { |tower| tower.armed? && !tower.gem }

  # Whether a gem that is put down there joins the one in its way, instead of changing places with it.
  def joins?(from, to)
    gem, other = [from, to].map { |place| defence.gem_at(place) }
    return false unless gem && other && from != to

    @combining || !to.is_a?(Tower) || gem.utility? || gem.twin?(other)
  end

  def put_gem(from, to)
    return if from == to
    return join_gems(from, to) if joins?(from, to)

    celebrate(to) if attempt(:slot) { defence.move_gem(from, to) && @selected = to }
  end

  # With the Combine button, the new gem stays in the tower that was chosen.
  def join_gems(from, to)
    from, to = to, from if @combining && from.is_a?(Tower) && !to.is_a?(Tower)
    made = attempt(:craft) do
      defence.combine(from, to)
      @selected = to
      @combining = false
    end
    celebrate(to, named: true) if made
  end

  def upgrade_selected
    return complain(:no_gem) unless selected_gem

    celebrate(@selected, named: true) if attempt(:craft) { defence.upgrade(@selected) }
  end

  def take_back_selected
    return complain(:no_gem) unless @selected.is_a?(Tower)

    show_tab(1) if attempt(:slot) { @selected = defence.take_back(@selected) }
  end

  def sell_selected
    return unless @selected.is_a?(Tower) || selected_gem

    attempt(:sell) do
      @selected.is_a?(Tower) ? defence.sell(@selected) : defence.sell_gem(@selected)
      drop_everything
    end
  end

  def clear_selected
    attempt(:clear) do
      defence.clear(@selected)
      @selected = nil
    end
  end

  def turn_aim(tower) = attempt { tower.aim = Tower::AIMS.rotate[Tower::AIMS.index(tower.aim)] }

  def celebrate(place, named: false)
    place.is_a?(Tower) ? @map.celebrate(place) : self[:"slot_#{place}"].pulse(1.35)
    return unless named

    spot = place.is_a?(Tower) ? point_of(place.cell) - [0, 60] : self[:bag_grid]
    float_text Words.gem_name(defence.gem_at(place)), at: spot, color: Palette::GOLD, size: 18, outline_width: 3,
                                                      seconds: 1.3
  end
end
