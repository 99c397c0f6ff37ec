# Lies over the maze, which stands still. The maze has saved itself already, so this menu is no part of the save.
class Pause < Scene
  include Look

  # @param maze [Expedition]
  # @return [void]
  def setup(maze:)
    play Sounds[:move]
    veil
    card t("menu.paused") do
      menu :menu, width: MENU_WIDTH do
        item(:resume, t("menu.resume")) { pop }
        item(:bag, t("actions.bag")) { push :inventory, maze: maze }
        item(:help, t("menu.help")) { push :help }
        item(:settings, t("menu.settings")) { push :settings }
        item(:leave, t("menu.#{maze.way_out}")) { pop :leave }
        item(:give_up, t("menu.give_up")) { confirm(t("menu.give_up_question")) { pop :give_up } }
      end
    end
    on(:press, :pause, :cancel) { pop }
  end
end
