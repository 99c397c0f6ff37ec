# A menu that nobody touches.
menu_scene :title do
  item("Play") { quit }
  item("Settings") { push :settings }
  item("Quit") { quit }
end
