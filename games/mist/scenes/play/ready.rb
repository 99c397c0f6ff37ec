# Holds a continued run still, so that the player can see how things stand before they move.
class Ready < Scene
  include Look

  # @param maze [Expedition]
  # @return [void]
  def setup(maze:)
    panel anchor: :bottom, at: [0, -30], align: :center, gap: 4, padding: [14, 9] do
      label t("ready.heading", time: clock_text(maze.run.seconds)), color: GOLD
      menu(:menu, width: MENU_WIDTH) { item(:resume, t("ready.go")) { pop } }
    end
    on(:press, :cancel, :pause) { pop }
  end
end
