# A mission's top ten, for the scenes that show it.
module ScoreTable
  include Look

  ROW_HEIGHT = 23

  private

  def score_table(mission, width:, mark: nil)
    scores = Leaderboard.top(mission)
    well(width: width, gap: 0, align: :stretch) do
      next prose(t("briefing.no_scores"), width - 16, color: ALARM) unless Leaderboard.readable?

      Leaderboard::SIZE.times { |index| score_row(index, scores[index], mark) }
    end
  end

  def score_row(index, score, mark)
    marked = score && score[:id] == mark
    color = marked ? GOLD : CREAM
    row(height: ROW_HEIGHT, padding: [6, 0], corner_radius: 5, color: index.even? ? sheer(SLATE, 0.5) : nil) do
      block(width: 30) { label "#{"▸" if marked}#{index + 1}", size: 14, color: FADED, anchor: :right }
      block(grow: true, height: ROW_HEIGHT, clip: true) do
        label score ? score[:name] : "—", size: 14, color: score ? color : FADED, anchor: :left, x: 4
      end
      next unless score

      stars Leaderboard.stars_for(score[:hp]), 15
      block(width: 62) { label score[:score].to_s, size: 14, color: color, anchor: :right }
    end
  end
end
