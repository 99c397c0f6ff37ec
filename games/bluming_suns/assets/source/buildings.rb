module SunsArt
  # Buildings, and the resources that mines are sunk into.
  module Buildings
    extend self

    MODELS = {
      capitol: proc do
        lathe :paving, [0, 0, 0], [[60, 0], [58, 3], [0, 3]], sides: 8
        lathe :stone, [0, 0, 3], [[52, 0], [51, 13], [46, 13], [46, 1]], sides: 8
        around(8, 50).each_with_index do |(x, y), index|
          tall = index.even? ? 30 : 20
          lathe :ivory, [x, y, 3], [[7, 0], [6.2, tall], [7.5, tall + 2]], sides: 10
          lathe :livery, [x, y, tall + 5], [[8.5, 0], [3, 9], [0, 20]], sides: 10
        end
        [[62, 24], [24, 62]].each do |size|
          box :ivory, [0, 0, 3], [*size, 27]
          box :livery, [0, 0, 30], [size[0] + 3, size[1] + 3, 9], taper: 0.6
        end
        lathe :ivory, [0, 0, 30], [[19, 0], [18, 25], [21, 27], [21, 29]]
        around(12, 18).each { |x, y| box :fire, [x, y, 43], [3, 3, 8] }
        onion_dome [0, 0, 59], 20
        [-7, 0, 7].each do |along|
          box :fire, [along, -31, 14], [3, 1, 10]
          box :fire, [31, along, 14], [1, 3, 10]
        end
      end,
      factory: proc do
        box :paving, [0, 0, 0], [92, 78, 3], taper: 0.97
        box :brick, [2, -8, 3], [72, 42, 22]
        [-22, 2, 26].each do |x|
          rod :livery, [x, -31, 24], [x, 15, 24], 12
          box :fire, [x, -31.5, 7], [11, 1, 12]
          rod :fire, [x, -31.6, 28], [x, -31, 28], 4.1
        end
        [-18, -8, 2].each { |y| box :fire, [38, y, 11], [1, 5, 8] }
        [[-28, 66], [-6, 76], [16, 58]].each do |x, tall|
          lathe :brick, [x, 26, 3], [[8, 0], [5.5, tall], [6.8, tall], [6.8, tall + 3], [4, tall + 3]]
          lathe :brass, [x, 26, tall - 8], [[6.6, 0], [6.5, 4]]
          lathe :black, [x, 26, tall + 6], [[4.5, 0], [0, 0.4]]
        end
        ball :steel, [36, 27, 13], 10
      end,
      fort: proc do
        star = Array.new(10) { |index| Vec2.from_angle((index * 36) + 18, index.even? ? 60 : 36).to_a }
        star.zip(star.rotate).each do |corners|
          slab :rock, [[0, 0], *corners], [0, 14], taper: 0.9
          rod :stone, *corners.map { |x, y| [x * 0.88, y * 0.88, 15] }, 3
        end
        around(5, 42, 0.25).each { |x, y| ball :livery, [x, y, 16], 7 }
        lathe :stone, [0, 0, 14], [[23, 0], [20, 24], [24, 27], [24, 31], [0, 31]], sides: 10
        around(10, 21, 0).each { |x, y| box :stone, [x, y, 45], [6, 6, 5] }
        around(5, 20).each { |x, y| box :black, [x, y, 26], [4, 4, 8] }
        lathe :livery, [0, 0, 45], [[14, 0], [5, 11], [0, 20]], sides: 10
        banner [0, 0, 60], 30, 26
      end,
      mine: proc do
        lathe :rock, [0, 0, 0], [[46, 0], [41, 3], [0, 3]], sides: 11
        lathe :rust, [-26, 12, 2], [[20, 0], [9, 16], [0, 21]], sides: 9
        lathe :black, [4, 4, 3], [[14, 0], [0, 0.5]]
        around(4, 17).each { |x, y| rod :iron, [4 + x, 4 + y, 3], [4 + (x * 0.45), 4 + (y * 0.45), 54], 2.2 }
        [20, 38].each { |z| box :iron, [4, 4, z], [27 - (z / 4), 27 - (z / 4), 2] }
        box :livery, [4, 4, 52], [19, 19, 4]
        rod :brass, [4, 2, 65], [4, 6, 65], 11
        rod :black, [4, 1.5, 65], [4, 6.5, 65], 7
        rod :black, [12, 4, 70], [28, -14, 20], 0.9
        box :brick, [22, -20, 3], [28, 20, 14]
        box :livery, [22, -20, 17], [32, 24, 10], taper: 0.45
        box :fire, [20, -30.2, 7], [7, 1, 7]
      end,
      ruin: proc do
        box :rock, [0, 0, 0], [76, 58, 4], taper: 0.94
        box :stone, [0, 0, 4], [64, 46, 3]
        columns = [[-24, 16, 44], [-6, 16, 44], [12, 16, 44], [26, 16, 20], [-24, -15, 26], [-6, -15, 11],
                   [26, -15, 33]]
        columns.each do |x, y, tall|
          lathe :ivory, [x, y, 7], [[6, 0], [4.4, 3], [4, tall], [0, tall + 2]], sides: 9
        end
        box :stone, [-7, 16, 51], [50, 12, 7]
        box :stone, [-15, 16, 58], [32, 10, 11], taper: 0.3, lean: 8
        rod :ivory, [2, -26, 8], [18, -8, 11], 4
        [[-30, -4], [32, 4], [-14, -24]].each { |x, y| ball :moss, [x, y, 7], 7, tall: 0.6 }
        ball :brass, [2, 0, 11], 5
        banner [-4, -2, 7], 30, 14
      end
    }.freeze

    RESOURCES = {
      ore: proc do
        [[0, 2, 13], [-13, -6, 9], [12, -8, 8]].each do |x, y, size|
          lathe :rust, [x, y, 0], [[size, 0], [size * 0.9, size * 0.8], [size * 0.3, size * 1.5]], sides: 5
          ball :brass, [x + 2, y - (size * 0.6), size * 0.9], size * 0.36
        end
      end,
      fuel: proc do
        lathe :black, [0, 0, 0], [[22, 0], [0, 1]]
        [[-8, 6], [9, 4], [0, -9]].each do |x, y|
          lathe :moss, [x, y, 0], [[7, 0], [7.6, 9], [7, 19], [0, 19]]
          lathe :acid, [x, y, 7], [[7.9, 0], [7.9, 4]]
        end
      end,
      crystal: proc do
        [[0, 2, 0, 36], [-7, -2, -10, 23], [7, -3, 10, 26], [1, -9, 2, 14]].each do |x, y, lean, tall|
          rod :gem, [x, y, 0], [x + lean, y, tall], 3.5, 4, 4, 3.8, 0.2
        end
      end
    }.freeze

    # @return [Array(Image, Image)] in the order of Tuning::BUILDINGS, and its livery
    def sheets
      pairs = Tuning::BUILDINGS.keys.map do |type|
        Studio.new(Model.new(&MODELS[type]), size: [160, 160], foot: [74, 112], turn: -24).pictures
      end
      pairs.transpose.map { |frames| SunsArt.sheet(frames) }
    end

    # @return [Image] in the order of Tuning::RESOURCES
    def resources
      models = Tuning::RESOURCES.keys.map { |type| Model.new(&RESOURCES[type]) }
      SunsArt.sheet(models.map { |model| Studio.new(model, size: [64, 64], foot: [28, 44], turn: 0).picture })
    end

    # @return [Image] the dome of light over a shielded building
    def shield
      Image.new(160, 160).paint do |canvas|
        dome = (0..30).map { |step| Vec2[80, 112] + (Vec2.from_angle(180 + (step * 6)) * [70, 100]) }
        skirt = (1..29).map { |step| Vec2[80, 112] + (Vec2.from_angle(step * 6) * [70, 42]) }
        canvas.polygon dome + skirt, color: "#8fe8ff14", outline: "#8fe8ff30", outline_width: 7
        canvas.polygon dome + skirt, outline: "#c8f6ffa0", outline_width: 1.5
        canvas.lines (5..12).map { |step| Vec2[80, 112] + (Vec2.from_angle(180 + (step * 6)) * [61, 90]) },
                     color: "#ffffff90", width: 3
      end
    end
  end
end
