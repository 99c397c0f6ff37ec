# Takes the guide's picture, docs/guides/editor.png, into the data folder.
require_relative "desk"

test "a picture of a level being built", long: true do
  edit copy_of("scripting/templates/topdown")
  pick "tilemap"
  tap_on :"tile_~"
  press :r
  pull [232, 130], [296, 150]
  tap_on :objects_tab
  drag :prefab_slime, to: spot([120, 60])
  pull [120, 60], [140, 36]
  hover :status
  step 2
  assert_includes code_shown.join, "spawn:slime"
  screenshot.save "#{Desk::ROOT}/editor.png"
end
