# The menu of a remote war, which goes on meanwhile. Beside it are the seats.
class RemotePause < Pause
  include Roster

  # @param war [Remote::RemoteWar]
  # @param resign [Proc, nil] nil while the player cannot give orders
  # @return [void]
  def setup(war:, resign:)
    seat = war.seats.first
    window t("pause.title") do
      menu layout: :row, gap: 36, align: :center do
        column(align: :stretch) { build_menu(war, resign) }
        roster(seat.view, -> { seat.link.present }, war.host&.tokens)
      end
      aside war.host ? t("remote.pause.hosting", port: war.host.terms.port) : t("remote.pause.joined")
    end
    on(:press, :cancel) { close }
  end

  private

  def build_menu(war, resign)
    item(t("pause.resume")) { close }
    item(t("title.help")) { push :help }
    item(t("title.settings")) { push :settings }
    item(t("pause.resign"), enabled: !resign.nil?) { confirm(t("pause.resign_question")) { give_up(resign) } }
    item(t("remote.pause.leave")) { war.host ? confirm(t("remote.pause.question")) { close :leave } : close(:leave) }
  end
end
