scene :level do |file: "level.tmx"|
  @coins = 0
  music Sounds::MUSIC

  world :side, gravity: 900 do
    map = tilemap file, spawn: true
    camera.bounds = map.bounds
    camera.follow world.first(:hero), lag: 0.12, offset: [24, -12]
  end
  @all_coins = world.count(:coin)

  block at: [4, 3], layout: :row, gap: 1, align: :center do
    image "coin.png", frame: 16
    text -> { "#{@coins} / #{@all_coins}" }, shadow: "#27498c"
  end
  hint = text "Arrows run, Space jumps", anchor: :top_right, at: [-6, 6], shadow: "#27498c"
  after(5) { tween hint, 1, alpha: 0 }

  on(:coin_taken) { @coins += 1 }
  on(:flag_reached) { push :won, result: "Coins: #{@coins} of #{@all_coins}" }
  on(:press, :cancel) { push :paused }
end

menu_scene :paused, heading: "Paused" do
  item("Go on") { pop }
  item("Settings") { push :settings }
  item("Quit") { quit }
  on(:press, :cancel) { pop }
end

menu_scene :won, heading: "You made it!" do |result:|
  music nil
  play Sounds::VICTORY
  text result, anchor: :bottom, at: [0, -24], color: "#ffd151"
  item("Play again") { go :level }
  item("Quit") { quit }
end
