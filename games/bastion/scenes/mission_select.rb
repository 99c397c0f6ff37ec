# The list of missions. One whose file is faulty says what is wrong with it.
class MissionSelect < Scene
  include Look

  CARD = [346, 280].freeze
  PICTURE = [330, 224].freeze
  IN_VIEW = 6

  # @return [void]
  def setup
    Music.start :title
    backdrop
    heading t("missions.title"), size: 38, anchor: :center, y: -325
    scroll(anchor: :center, y: -2, max_height: (CARD[1] * 2) + 12) do
      menu(layout: :grid, columns: 3, gap: 12) { MissionFile.ids.each_with_index { |id, index| entry(id, index) } }
    end
    button(:back, t("wisp.back"), anchor: :center, y: 322, width: 200) { travel :title }
    on(:press, :cancel) { travel :title }
  end

  private

  def entry(id, index)
    mission_card(MissionFile.load(id), index)
  rescue MissionFile::Fault => e
    well(size: CARD, padding: 16, clip: true) do
      label t("missions.faulty"), color: ALARM
      text e.message, font: :sans, size: 14, color: CREAM, wrap: CARD[0] - 32
    end
  end

  # Painting a map takes a moment, so those that are out of view at first are painted later, one after another.
  def map_picture(mission, index)
    return image(MapPicture.of(mission, :card), at: [8, 9], size: PICTURE) if index < IN_VIEW

    rect(at: [8, 9], size: PICTURE, color: LANDS[mission.land][:grass]) do |frame|
      after(0.2 + (index * 0.04)) do
        frame.add { tween image(MapPicture.of(mission, :card), size: PICTURE, alpha: 0), 0.2, alpha: 1 }
      end
    end
  end

  def mission_card(mission, index)
    card(:"mission_#{index}", -> { travel :briefing, mission: mission }, size: CARD) do
      map_picture mission, index
      rect at: [8, 9], size: PICTURE, outline: INK, outline_width: 2
      well(at: [14, 15], padding: [8, 3], color: sheer(NIGHT, 0.85)) do
        label t("missions.rounds", count: mission.rounds.size), size: SMALL
      end
      name = "#{index + 1}. #{mission.words("name", locale.language)}"
      label name, size: name.size > 22 ? 13 : 18, anchor: :bottom_left, at: [14, -14]
      block(anchor: :bottom_right, at: [-12, -12]) { stars Leaderboard.stars(mission), 26 }
    end
  end
end
