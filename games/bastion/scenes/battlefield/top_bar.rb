# The bar of figures over the map, and the words that appear on the map: hints, refusals and banners.
module TopBar
  include Look

  TOAST_SECONDS = 2.4
  # Upgrading is explained in so many first rounds.
  TEACHING_ROUNDS = 5

  private

  def build_top_bar
    block :top_bar, size: -> { [map_size.x, Battlefield::BAR_HEIGHT] }, color: SLATE, z: 1 do
      block anchor: :bottom_left, y: 2, size: -> { [map_size.x, 4] }, color: shade(GOLD, -0.35), outline: INK
      row(anchor: :left, at: [4, -1], gap: 8) { readouts }
      label -> { defence.mission.words("name", locale.language) }, anchor: :right, at: [-14, -1], color: FADED, size: 14
    end
    @hint = notice(:bottom, -8, CREAM)
    @toast = notice(:top, 12, ALARM)
    @tag = well(z: 40, padding: [8, 4], anchor: :top_left, origin: :bottom, visible: false) { label "", size: SMALL }
  end

  def readouts
    card(:options, -> { open_options }, size: [44, 33], tooltip: t("options.title")) do
      icon :gear, anchor: :center, y: -1
    end
    readout :hp, :heart, 84, -> { defence.hp }
    readout :gold, :coin, 104, -> { defence.gold }
    readout :score, :star, 116, -> { defence.score }
    readout :wave, :skull, 160, -> { t("bar.wave_of", number: shown_wave, total: total_waves) }
    readout :round, :flag, 160, -> { t("bar.round_of", number: shown_round, total: defence.mission.rounds.size) }
  end

  def readout(name, icon_name, width, value)
    row(name, size: [width, 28], color: NIGHT, corner_radius: 14, padding: [5, 0], tooltip: t("bar.#{name}")) do
      icon icon_name, 24
      label value, size: 16
    end
  end

  def total_waves = @total_waves ||= defence.mission.wave_count

  # In the breather after a battle, the rules are already a round ahead of the screen.
  def breather? = !@buying && defence.phase == :buy
  def shown_round = defence.round - (breather? ? 1 : 0)
  def shown_wave = defence.wave - (breather? ? 1 : 0)

  def notice(anchor, y, color)
    self[:map_area].add do
      well(anchor: anchor, y: y, z: 30, padding: [14, 6], color: sheer(NIGHT, 0.88), corner_radius: 15,
           visible: false) do
        label "", color: color
      end
    end.children.last
  end

  def tell(notice, words)
    notice.visible = !words.nil?
    notice.children.first.text = words if words
  end

  def toast(words)
    tell @toast, words
    @toast.pulse 1.12
    @toast_timer&.cancel
    @toast_timer = root.after(TOAST_SECONDS) { tell @toast, nil }
  end

  def banner(words, color = GOLD)
    @banner&.remove
    self[:map_area].add do
      made = @banner = heading(words, size: 46, color: color, anchor: :top, y: 70, scale: 0.3, z: 20)
      made.tween made, 0.35, scale: 1, ease: :out_back
      made.after(1.1) { made.tween(made, 0.35, alpha: 0, y: 50) { made.remove } }
    end
  end

  def show_spending(change)
    return if change.zero?

    self[:gold].pulse 1.15
    float_text format("%+d", change), at: Vec2[200, 56], color: change > 0 ? GOLD : ALARM, rise: -22, outline_width: 2
  end

  def follow_top_bar
    tell @hint, (hint if @buying && (@placing || !defence.offer))
    creep = (@map.creep_at(world.mouse) if @cursor && !@buying)
    tell @tag, creep && creep_tag(creep.creep)
    @tag.at = world.camera.to_screen(creep.top) if creep
  end

  def creep_tag(creep) = "#{t("creeps.#{creep.kind}")}  #{Words.number(creep.hp)}/#{Words.number(creep.max_hp)}"

  def hint
    return placing_hint if @placing
    return t("hints.combine") if @combining
    return t("hints.build") if defence.towers.empty?
    return t(defence.gem_at(gem_in_hand).utility? ? "hints.charm" : "hints.slot") if gem_in_hand
    return t("hints.rune") if @cursor && defence.ground(@cursor) == :rune && !tower_pointed

    reminder
  end

  def placing_hint
    reason = @cursor && defence.why_not_build(@placing, @cursor)
    return t("refusals.#{reason}") if reason

    t(@cursor && defence.ground(@cursor) == :rune ? "hints.rune" : "hints.place")
  end

  def reminder
    spare = defence.bag.compact
    return t("hints.empty_tower") if empty_tower? && !spare.all?(&:utility?)
    return t("hints.spare_charm") if spare.any?(&:utility?) && defence.towers.any?(&:gem)

    lesson
  end

  def lesson
    return t(defence.why_not_buy(:shooting) ? "hints.go" : "hints.second_tower") if defence.round == 1

    t("hints.upgrade") if defence.round <= TEACHING_ROUNDS && defence.towers.any? { |tower| defence.upgradable?(tower) }
  end
end
