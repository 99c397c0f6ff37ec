# Chooses a war to host. It is the ordinary setup, where each person has a computer of their own.
class HostSetup < Setup
  private

  def first_roles = [:human, :human, :absent, :absent]
  def about_roles = t("remote.host.roles")
  def back = go(:remote_menu)

  def begin_war
    survey if @pending&.alive?
    Remote::Ledger.new.used? ? confirm(t("remote.host.replace")) { open_lobby } : open_lobby
  end

  def open_lobby
    @minimap.release
    go :lobby, war: @war, terms: Remote::Terms.usual.with(port: settings[:host_port])
  end
end
