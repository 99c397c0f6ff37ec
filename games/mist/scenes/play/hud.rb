# What is drawn over the maze: hearts, torch, bag, compass, the Warden's health and one line of news.
module Hud
  MARGIN = 6
  FUEL_WIDTH = 56
  BOSS_BAR = [140, 4].freeze
  HEADINGS = 16
  NOTICE_SECONDS = 3.5
  NOTICE_WIDTH = 250
  REMINDERS_HEIGHT = 25
  REMINDER_SECONDS = 12

  private

  def build_hud
    build_wound_flash
    block :vitals, at: [MARGIN, MARGIN], layout: :column, gap: 2 do
      build_hearts
      build_fuel
    end
    build_bag
    build_reminders
    build_weapons
    build_compass
    build_boss_bar
    build_notices
    block :banner, anchor: :top, at: [0, 44], layout: :column, align: :center, gap: 2
  end

  def build_wound_flash
    flash = block(fill: true, color: "#c83c40", alpha: 0)
    on(:hero_hurt) do
      flash.alpha = 0.22
      tween flash, 0.3, alpha: 0
    end
  end

  def build_hearts
    list :hearts, -> { (1..(run.most_health / Tuning::HEART)).to_a }, layout: :row do |heart|
      icon :full_heart, index: -> { ((heart * Tuning::HEART) - run.health).clamp(0, Tuning::HEART) }
    end
  end

  def build_fuel
    block layout: :row, align: :center, gap: 2 do
      icon :flame, alpha: -> { flame_alpha }
      block size: [64, 10] do
        image "assets/fuel_bar.png", frame: [64, 10]
        block at: [4, 0], height: 10, clip: true, width: -> { (FUEL_WIDTH * run.fuel / Tuning::FULL_TORCH).ceil } do
          image "assets/fuel_bar.png", frame: [64, 10], index: 1, at: [-4, 0]
        end
      end
      label -> { torch_text }, color: -> { torch_color }, outline: Look::INK
    end
  end

  def torch_text
    left = clock_text(run.flame_seconds)
    return t("torch.sheltered", left: left) if @sheltered

    run.hooded? ? t("torch.hooded", left: left) : left
  end

  def torch_color
    return Look::SPIRIT if @sheltered

    run.fuel > Tuning::LOW_TORCH ? Look::PAPER : Look::BLOOD
  end

  # It blinks when the torch is low.
  def flame_alpha = run.fuel <= Tuning::LOW_TORCH && (time * 4).floor.odd? ? 0.3 : 1

  def build_bag
    block :bag, anchor: :bottom_left, at: [MARGIN, -MARGIN], layout: :row, align: :center, gap: 3 do
      [:potion, :gem, :iron_key].each do |kind|
        block layout: :row, align: :center, gap: 1, visible: -> { kind != :iron_key || run.bag[kind] > 0 } do
          thing_picture kind
          label -> { run.bag[kind] }
        end
      end
      thing_picture :key, visible: -> { run.key? }
    end
  end

  # The buttons that are easy to forget. Each is shown only while it would be of use.
  def build_reminders
    block :reminders, anchor: :bottom_left, at: [MARGIN, -REMINDERS_HEIGHT], layout: :column, gap: 1 do
      reminder(:drink) { run.bag[:potion] > 0 && run.health <= run.most_health - Tuning::POTION }
      reminder(:hood) { run.fuel.between?(1, Tuning::LOW_TORCH) && !run.hooded? }
      reminder(:map) { run.seconds < REMINDER_SECONDS }
    end
  end

  def reminder(action, &useful)
    block layout: :row, align: :center, gap: 3, visible: -> { !run.over? && useful.call } do
      keycap -> { input.label(action) }
      label t("reminder.#{action}"), outline: Look::INK
    end
  end

  # The weapon in hand is framed and named, and the others wait beside it.
  def build_weapons
    rack = { anchor: :bottom_right, at: [-MARGIN, -MARGIN], layout: :row, align: :center, gap: 3 }
    list(:weapons, -> { run.weapons.reverse }, **rack) do |weapon|
      next thing_picture(weapon, alpha: 0.55) unless weapon == run.weapons.first

      label t("thing.#{weapon}")
      block size: 24 do
        image "assets/button_focused.png", border: 6, fill: true
        thing_picture weapon, anchor: :center
      end
    end
  end

  def build_compass
    block anchor: :top_right, at: [-MARGIN, MARGIN], layout: :row, align: :center, gap: 4 do
      label :goal, -> { goal_text }, color: Look::GOLD, outline: Look::INK, align: :right
      image "assets/compass.png", frame: [24, 24], index: -> { heading_of(destination) }
    end
  end

  def heading_of(place) = (hero.direction_to(place).angle * HEADINGS / 360).round % HEADINGS

  def build_boss_bar
    block :boss, anchor: :bottom, at: [0, -MARGIN], layout: :column, align: :center, visible: -> { duel? } do
      label t("foe.warden"), color: Look::BLOOD
      block size: Vec2[2, 2] + BOSS_BAR, color: Look::INK do
        rect at: [1, 1], height: BOSS_BAR.last, color: "#c83c40", width: -> { boss_bar_width }
      end
    end
  end

  def boss_bar_width = warden ? (BOSS_BAR.first * warden.health / warden.traits[:health]) : 0

  def show_banner(heading, story)
    self[:banner].clear.add do |banner|
      banner.alpha = 1
      label heading, size: 16, color: Look::GOLD, outline: Look::INK
      label story, outline: Look::INK
      tween banner, NOTICE_SECONDS * 1.5, alpha: 0, ease: :in_expo
    end
  end

  def build_notices
    plate = block(:news, anchor: :bottom, at: [0, -32], padding: [6, 2], color: Look::VEIL, alpha: 0) do
      label :notice, "", wrap: NOTICE_WIDTH, align: :center
    end
    fading = nil
    on(:notice) do |notice|
      self[:notice].text = notice.words
      plate.set(alpha: 1, visible: true)
      fading&.cancel
      fading = tween(plate, NOTICE_SECONDS, alpha: 0, ease: :in_expo)
    end
  end
end
