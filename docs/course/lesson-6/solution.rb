# Interface: look after a baby dragon.
game "Pocket Dragon" do
  canvas 320, 180, mode: :pixel_perfect
  theme accent: :gold, panel: "#44307a"
end

# Step 5
scene :title do
  @name = "Puff"
  image "night.png"
  text "Pocket Dragon", anchor: :top, at: [0, 40], size: 24, color: :gold
  menu anchor: :bottom, at: [0, -30] do
    text_input "Name", value: @name, max_length: 10 do |typed|
      @name = typed
    end
    item "Hatch" do
      go :main, name: @name
    end
  end
end

scene :main do |name: "Puff"|
  @food = 60
  @fun = 60 # Challenge 2
  @age = 0
  backstage name

  # Step 2
  every 1 do
    @age += 1
    @food -= 3
    @fun -= 2 # Challenge 2
    game_over "#{name} flew off for lunch" if @food <= 0
  end

  panel anchor: :right, at: [-10, 0], width: 112, align: :stretch do
    # Step 1
    text name, size: 16, color: :gold
    text -> { "Age: #{@age}" }

    # Step 3
    progress_bar -> { @food }, max: 100, text: "Food", bar_color: :green
    progress_bar -> { @fun }, max: 100, text: "Fun", bar_color: :purple # Challenge 2

    # Step 4
    button "Feed" do
      @food += 15
      @food = 100 if @food > 100 # Challenge 1
      cheer "apple.png"
    end

    # Challenge 2
    button "Play" do
      @fun = [@fun + 20, 100].min
      @food -= 5
      cheer "star.png"
    end

    # Challenge 3
    button "Pause" do
      push :pause
    end
  end
end

require_relative "backstage"
