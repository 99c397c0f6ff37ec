# Asks before a turn ends, and says what has been left undone.
class EndTurn < Scene
  include Style

  # @param stacks [Integer] how many are idle
  # @param factories [Integer]
  # @param peril [String, nil] a warning
  # @param agreed [Proc]
  # @return [void]
  def setup(stacks:, factories:, peril:, agreed:)
    @agreed = agreed
    window t("end_turn.title") do
      figure :move, t("end_turn.stacks", count: stacks) if stacks > 0
      figure :build, t("end_turn.factories", count: factories) if factories > 0
      words peril, color: Look::BAD, wrap: 420, align: :center if peril
      aside t("end_turn.marches"), wrap: 420, align: :center
      menu layout: :row do
        item(:yes, t("side.end_turn")) { agree }
        item(:no, t("end_turn.not_yet")) { close }
      end
    end
    on(:press, :end_turn) { agree }
    on(:press, :cancel) { close }
  end

  private

  def agree
    @agreed.call unless @closed
    close
  end
end

# Waits for the next person to sit down at a hot seat.
class HandOver < Scene
  include Style

  # @param view [View] of that person
  # @return [void]
  def setup(view:)
    Backdrop.add_to(self)
    window house_name(view, view.me) do
      crest view.me, 64
      words t("hand_over.text", turn: view.turn), wrap: 420, align: :center
      menu { item(t("hand_over.ready")) { close } }
    end
  end
end

# The menu of a war in progress. It closes with :leave to go back to the title.
class Pause < Scene
  include Style

  # @param war [War]
  # @param resign [Proc, nil] nil while the player cannot give orders
  # @return [void]
  def setup(war:, resign:)
    window t("pause.title") do
      menu { build_menu(war, resign) }
      aside -> { @outcome || t("pause.autosave") }
    end
    on(:press, :cancel) { close }
  end

  private

  def build_menu(war, resign)
    item(t("pause.resume")) { close }
    item(t("pause.save")) { @outcome = t(Saves.keep(war) ? "pause.saved" : "notices.unsaved") }
    item(t("title.help")) { push :help }
    item(t("title.settings")) { push :settings }
    item(t("pause.resign"), enabled: !resign.nil?) { confirm(t("pause.resign_question")) { give_up(resign) } }
    item(t("pause.leave")) { Saves.keep(war) ? close(:leave) : confirm(t("pause.leave_unsaved")) { close :leave } }
  end

  def give_up(resign)
    resign.call
    close
  end
end

# Tells the player one thing.
class Message < Scene
  include Style

  # @param content [String]
  # @return [void]
  def setup(content:)
    window nil do
      words content, wrap: 480, align: :center, size: 18
      menu { item(t("common.close")) { close } }
    end
    on(:press, :cancel) { close }
  end
end
