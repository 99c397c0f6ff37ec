# Asks whether to join a war or to host one.
class RemoteMenu < Scene
  include Style

  WIDTH = 560

  # @return [void]
  def setup
    @ledger = Remote::Ledger.new
    Backdrop.add_to(self)
    window t("remote.title"), veil: false do
      row(gap: 18) { (1..Tuning::HOUSES.size).each { |player| crest player, 48 } }
      words t("remote.about"), wrap: WIDTH, align: :center
      menu(width: 380) { build_menu }
      aside t("remote.bots"), wrap: WIDTH, align: :center
    end
    on(:press, :cancel) { go :title }
  end

  private

  def build_menu
    item(t("remote.join.title")) { go :join }
    item(t("remote.host.scenario")) { go :host_setup, world: Setup::SCENARIO }
    item(t("remote.host.skirmish")) { go :host_setup }
    item(t("remote.host.again")) { host_again } if @ledger.used?
    item(t("common.back")) { go :title }
  end

  def host_again
    war, terms = @ledger.read
    go :lobby, war: war, terms: terms
  rescue SaveFile::Unreadable => e
    push :message, content: t("title.#{e.message}")
  end
end
