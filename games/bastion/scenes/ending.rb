# Victory or defeat, over the battlefield. A win is already on the leaderboard, and here it gets its name.
class Ending < Scene
  include ScoreTable

  FIREWORK_GAP = 0.35

  # @return [String] the name that the player last gave
  def self.player_name
    name = settings[:player_name].strip[0, Leaderboard::LONGEST_NAME]
    name.empty? ? t("ending.nameless") : name
  end

  # @param defence [Defence]
  # @param entry [Integer, nil] the win's row in the leaderboard
  # @return [void]
  def setup(defence:, entry:)
    @defence = defence
    @entry = entry
    Music.start defence.phase
    defence.phase == :won ? victory : defeat
  end

  private

  def victory
    dialog t("ending.won") do
      row(gap: 26) do
        column(width: 380, align: :center, gap: 10) do
          award_stars
          next_star
          tally
          name_field
        end
        block :scores
      end
      menu(layout: :row) { ways_onward }
    end
    show_scores
    world(:topdown, z: -1) { |sky| every(FIREWORK_GAP) { firework(sky) } }
  end

  def ways_onward
    following = MissionFile.after(@defence.mission)
    item(:again, t("ending.again")) { close :restart_mission }
    item(:missions, t("ending.missions")) { close :missions } if following
    main_button(:onward, t(following ? "ending.next" : "ending.missions"), font_size: 19) do
      close following || :missions
    end
  end

  def firework(sky)
    color = TowerView.colors(Gem.new(Gems::PURE.keys.sample)).first
    place = canvas_size * [rand(0.05..0.95), [rand(0.06..0.2), rand(0.8..0.94)].sample]
    sky.burst place, count: 46, speed: 60..260, drag: 2.5, gravity: [0, 70], life: 0.7..1.3, size: 14..24, end_size: 0,
                     spin: 160, image: "assets/sparkle.png", colors: [:white, color, color]
  end

  def award_stars
    stars(Leaderboard.stars_for(@defence.hp), 56).children.each_with_index do |star, index|
      star.scale = 0
      after(0.3 * (index + 1)) do
        tween star, 0.4, scale: 1, ease: :out_back
        play Sounds[:gem], pitch: 2**(index / 6.0) if index < Leaderboard.stars_for(@defence.hp)
      end
    end
  end

  def next_star
    needed = Leaderboard::STARS.find { |hp| hp > @defence.hp }
    label t("ending.next_star", hp: needed), size: SMALL, color: FADED if needed
  end

  def tally
    bonuses = @defence.bonuses
    well(width: 380, align: :stretch) do
      tally_row :skull, t("ending.battle"), @defence.score - bonuses.values.sum
      tally_row :heart, t("ending.hp", hp: @defence.hp), bonuses[:hp]
      tally_row :coin, t("ending.gold", gold: @defence.gold), bonuses[:gold]
      tally_row :star, t("bar.score"), @defence.score, size: 22, color: GOLD
    end
  end

  def tally_row(picture, words, points, **look)
    row do
      figure picture, words, grow: true, **look
      label points.to_s, **look
    end
  end

  def name_field
    text_input(:name, t("ending.name"), value: settings[:player_name], placeholder: t("ending.nameless"), width: 380,
                                        max_length: Leaderboard::LONGEST_NAME, field_width: 230, focused: true,
                                        submit: ->(_name) { self[:onward].focus }) do |name|
      settings[:player_name] = name
      Leaderboard.rename(@entry, Ending.player_name)
      show_scores
    end
  end

  def show_scores = self[:scores].clear.add { score_table @defence.mission, width: 380, mark: @entry }

  def defeat
    dialog t("ending.lost"), color: ALARM do
      icon :skull, 56
      label t("ending.fell", round: @defence.round, total: @defence.mission.rounds.size), size: 18
      prose t(advice), 440, size: 15, color: FADED, align: :center
      menu width: MENU_WIDTH + 40 do
        main_button(:restart_wave, t("options.restart_wave"), font_size: 19) { close :restart_wave }
        item(:restart_mission, t("options.restart_mission")) { close :restart_mission }
        item(:main_menu, t("options.main_menu")) { close :main_menu }
      end
    end
  end

  def advice
    return "ending.tower_advice" if @defence.towers.none?(&:armed?)
    return "ending.undead_advice" if @defence.coming.undead?

    @defence.towers.select(&:armed?).all?(&:gem) ? "ending.advice" : "ending.gem_advice"
  end
end
