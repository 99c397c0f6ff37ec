SHADE = "#1f1830c0".freeze # behind words, so that they can be read on any ground

scene :glade do
  @gems = 0
  music Sounds::MUSIC

  world :topdown do
    map = tilemap Map.grid, tiles: Map.tiles
    Map.each_thing { |prefab, cell| spawn prefab, at: map.center_of(cell) }
    @hero = world.first(:hero)
    camera.bounds = map.bounds
    camera.follow @hero, lag: 0.15
  end
  @all_gems = world.count(:gem)

  block at: [3, 3], layout: :row, gap: 1, padding: 3, color: SHADE do
    Hero::HEARTS.times { |number| image "heart.png", frame: [9, 8], index: -> { number < @hero.hearts ? 0 : 1 } }
  end
  block anchor: :top_right, at: [-3, 3], layout: :row, align: :center, padding: [2, 0], color: SHADE do
    image "gem.png", area: [1, 1, 14, 13]
    text -> { "#{@gems} / #{@all_gems} " }
  end
  hint = block anchor: :bottom, at: [0, -3], padding: [5, 1], color: SHADE do
    text "Arrows walk, Space swings. Find the gems!"
  end
  after(5) { tween hint, 1, alpha: 0 }

  on :gem_found do
    @gems += 1
    push :won if @gems == @all_gems
  end
  on(:hero_fell) { push :lost }
  on(:press, :cancel) { push :paused }
end

menu_scene :paused, heading: "Paused" do
  item("Go on") { pop }
  item("Settings") { push :settings }
  item("Quit") { quit }
  on(:press, :cancel) { pop }
end

menu_scene :won, heading: "You found them all!" do
  music nil
  play Sounds::VICTORY
  item("Play again") { go :glade }
  item("Quit") { quit }
end

menu_scene :lost, heading: "The slimes got you" do
  music nil
  item("Try again") { go :glade }
  item("Quit") { quit }
end
