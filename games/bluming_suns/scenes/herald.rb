# Proclaims a chapter of the scenario, or the Regency's vote, at the foot of the sky where it is seen to happen.
class Herald < Scene
  include Style

  WIDTH = 820

  # @return [String]
  attr_reader :title

  # @param view [View]
  # @param report [Hash{Symbol => Object}] with its `event`
  # @return [void]
  def setup(view:, report:)
    @view = view
    @title = t("chronicle.#{report[:event]}.title")
    sound :turn
    window nil, veil: false, anchor: :bottom, at: [-Planetside::SIDE_WIDTH / 2, -4], gap: 6, padding: [44, 28] do
      heading @title, size: 26
      report[:event] == :vote ? show_vote(report) : tell(report[:event])
      menu { item(t("common.continue"), padding: [26, 6]) { close } }
    end
    on(:press, :cancel) { close }
  end

  private

  def tell(event)
    home = @view.my_buildings.find { |building| building.type == :capitol }
    names = { home: home ? t("planets.#{home.planet}") : "", crown: Regency::CROWN, key: input.label(:spaceside),
              per_world: Regency::VOTES_PER_WORLD, first: Regency::SESSIONS.first, next_unit: input.label(:next_unit) }
    words t("chronicle.#{event}.story", **names), wrap: WIDTH, align: :center
    words t("chronicle.#{event}.counsel", **names), wrap: WIDTH, align: :center, color: Look::GOLD, size: 15
  end

  def show_vote(report)
    row gap: 28 do
      report[:votes].sort_by { |house, votes| [-votes, house] }.each do |house, votes|
        row tooltip: house_name(@view, house) do
          crest house, 36
          heading votes, size: 26, color: Look::IVORY
        end
      end
    end
    crowned = report[:crowned]
    verdict = crowned ? :crowned : :undecided
    words t("chronicle.vote.#{verdict}", house: crowned && house_name(@view, crowned), crown: Regency::CROWN)
  end
end
