module SunsArt
  # The spaceside: globes, the night that falls across them, the sun, and the stars.
  module Heavens
    extend self

    GLOBE = 128
    RADIUS = 56.0
    # For each globe: its colours from low to high, and whatever it has of ice caps, clouds, air, craters and bands.
    GLOBES = {
      mercury: { colors: %w[#4a3c38 #7c6a5c #a8947c #d0bc9c], craters: 26 },
      venus: { colors: %w[#1c5c68 #2c8c88 #2c8c88 #3c7c34 #1c5428 #7c9c40], clouds: "#fff0c0", air: "#e8f0a0" },
      earth: { colors: %w[#142c6c #1c4c9c #2c70b8 #4c8c3c #8c9448 #c8b080], caps: 0.84, clouds: "#ffffff",
               air: "#88c0ff" },
      withered_earth: { colors: %w[#1c2c54 #2c4c74 #4c6c80 #b08c48 #c8a060 #8c5c34], clouds: "#c8a888",
                        air: "#ffc080" },
      scorched_earth: { colors: %w[#fff0a0 #ff8020 #601c14 #2c1818 #4c3028 #7c5440], air: "#ff7030" },
      moon: { colors: %w[#44424c #5c5a64 #9c9aa0 #c8c6c4], craters: 22 },
      scorched_moon: { colors: %w[#e86020 #401c18 #5c3828 #94643c], craters: 22 },
      mars: { colors: %w[#1c5c84 #4c8448 #a8502c #c8703c #e0a068], caps: 0.8, air: "#ffb898" },
      ceres: { colors: %w[#3c3836 #605850 #888078 #d8d4c8], craters: 30 },
      io: { colors: %w[#ff6018 #6c2c14 #d8a028 #f0dc58 #f8f4b8], craters: 8, air: "#e8e060" },
      europa: { colors: %w[#e8f0f4 #d8dce0 #9c5c3c #e0dcd4 #f4f8fc], scale: 0.3 },
      ganymede: { colors: %w[#183c74 #2c74a8 #48a0b0 #68a048 #4c7c38 #a89878], caps: 0.78, clouds: "#ffffff",
                  air: "#98d8ff" },
      callisto: { colors: %w[#242c6c #3c54a0 #5884b8 #7c9458 #a09460 #d8d0b8], caps: 0.7, clouds: "#f0e8ff",
                  air: "#b8b0ff" },
      titan: { colors: %w[#18343c #2c6068 #4c4428 #a88438 #d8ac54], caps: 0.86, clouds: "#ffd890", air: "#ffb848" },
      enceladus: { colors: %w[#58a0c0 #b8dcec #f0f8fc #ffffff], craters: 10 },
      triton: { colors: %w[#588c88 #98b0a8 #e0c0b8 #f8e0d8], scale: 0.25, air: "#a0e8d8" },
      pluto: { colors: %w[#441c14 #8c4428 #c89868 #f4e8d4], scale: 0.9, craters: 8 },
      jupiter: { colors: %w[#7c4428 #c08858 #f0dcb8 #d8a878 #fcf0dc], bands: 9, air: "#f0d0a8" },
      saturn: { colors: %w[#a88450 #d0b078 #ecd8a4 #f8ecc8], bands: 12, air: "#f8e8b8" },
      neptune: { colors: %w[#1c3494 #2c54c8 #4c84e8 #a8d0ff], bands: 5, air: "#78a8ff" }
    }.freeze
    SUNS = [%w[#e86c10 #ffa828 #ffd860 #fff4c0 #ffffff], Title::FACE].freeze
    SUN = 512
    SKY = [1024, 768].freeze

    # @return [Image] in the order of Look::GLOBES, lit evenly
    def globes = SunsArt.sheet(Look::GLOBES.each_with_index.map { |name, seed| globe(GLOBES.fetch(name), seed) }, 5)

    # @return [Image] the dark side of a globe, for each of the directions in which the sun can lie
    def nights
      frames = Array.new(Look::NIGHTS) do |index|
        sun = Vec2.from_angle(index * 360.0 / Look::NIGHTS, 0.88)
        disc(GLOBE / 2, (RADIUS / 2) + 1) do |x, y, z|
          ["#08040f", (0.66 - (((x * sun.x) + (y * sun.y) + (z * 0.4)) * 1.15)).clamp(0, 0.8)]
        end
      end
      SunsArt.sheet(frames, 8)
    end

    # @return [Image] the young sun and the old, each twice with different flames. Its face is half of a frame wide
    def suns = SunsArt.sheet(SUNS.flat_map { |colors| [1, 2].map { |seed| sun(colors, seed) } }, 2)

    # @return [Image] Saturn's rings: the far half, and the near
    def rings
      halves = [180..360, 0..180].map do |degrees|
        Image.new(256, 256).paint do |canvas|
          (72..122).each do |radius|
            points = degrees.step(5).map do |angle|
              (Vec2.from_angle(angle, radius) * [1, 0.32]).rotate(-14) + [128, 128]
            end
            density = radius.between?(103, 106) ? 0.05 : 0.42 + (Math.sin(radius * 0.55) * 0.16)
            canvas.lines points, color: Palette.fade("#e8d4a4", density), width: 1.1
          end
        end
      end
      SunsArt.sheet(halves)
    end

    # @return [Image] a wine-dark nebula, and stars
    def stars
      mist = nebula(SKY[0] / 3, SKY[1] / 3)
      Image.new(*SKY).paint do |canvas|
        canvas.image mist, size: SKY
        scatter_stars(canvas, Random.new(7))
      end
    end

    private

    def nebula(width, height)
      dust, glow = [[90, 1], [150, 2]].map { |scale, seed| Noise.new(seed: seed, scale: scale, octaves: 5) }
      (0...width).to_a.product((0...height).to_a).each_with_object(Image.new(width, height)) do |(x, y), mist|
        band = Math.exp(-(((y - 230 + (x * 0.6)) / 90.0)**2))
        hue = Palette.mix("#182450", "#541838", (glow[x, y] - 0.3) * 2.5)
        mist[x, y] = Palette.fade(Palette.mix("#07050e", hue, (dust[x, y] - 0.36 + (band * 0.22)) * 1.7))
      end
    end

    def scatter_stars(canvas, random)
      900.times do
        color = Palette.fade(%w[#ffffff #ffe0c0 #c0d8ff].sample(random: random), 0.15 + ((random.rand**2) * 0.7))
        canvas.circle [random.rand(SKY[0]), random.rand(SKY[1])], 0.5 + (random.rand**8), color: color
      end
    end

    # The block is given each point of a unit sphere, and answers with its colour and opacity.
    def disc(side, radius)
      image = Image.new(side, side)
      (0...side).to_a.product((0...side).to_a).each do |column, row|
        x, y = [column, row].map { |part| (part + 0.5 - (side / 2)) / radius }
        edge = (((1 - Math.hypot(x, y)) * radius) + 0.5).clamp(0, 1)
        next if edge.zero?

        color, opacity = yield x, y, Math.sqrt([1 - (x * x) - (y * y), 0].max)
        image[column, row] = Palette.fade(color, opacity * edge)
      end
      image
    end

    def globe(look, seed)
      land, sky = [0, 50].map { |more| Noise.new(seed: seed + more, scale: look.fetch(:scale, 0.6), octaves: 5) }
      random = Random.new(seed)
      craters = Array.new(look.fetch(:craters, 0)) do
        [Vec2[random.rand(-1.4..1.4), random.rand(-1.2..1.2)], random.rand(0.07..0.22)]
      end
      face = disc(GLOBE, RADIUS) do |x, y, z|
        at = Vec2[Math.atan2(x, z), Math.asin(y.clamp(-1, 1))]
        [veiled(look, pitted(surface(look, land, at), craters, at), sky[at.x * 0.7, at.y * 1.9], z), 1]
      end
      haloed(face, look[:air])
    end

    def surface(look, land, at)
      height = land[at.x + 9, at.y + 9]
      height = land[(at.y * look[:bands] * 0.5) + (height * 0.5) + 20, at.x * 0.08] if look[:bands]
      color = Palette.ramp(look[:colors], ((height - 0.5) * 2.6) + 0.5)
      return color unless look[:caps]

      Palette.mix(color, "#f4f8ff", (Math.sin(at.y.abs) + ((height - 0.5) * 0.5) - look[:caps]) * 25)
    end

    def pitted(color, craters, at)
      craters.reduce(color) do |shade, (middle, size)|
        away = at.distance_to(middle) / size
        next shade if away > 1.2

        away < 0.85 ? Palette.mix(shade, Palette::INK, 0.25) : Palette.mix(shade, "#ffffff", 0.18)
      end
    end

    def veiled(look, color, cloud, depth)
      color = Palette.mix(color, look[:clouds], ((cloud - 0.54) * 7).clamp(0, 0.85)) if look[:clouds]
      Palette.mix(color, look[:air] || Palette::INK, ((1 - depth)**2.5) * (look[:air] ? 0.9 : 0.5))
    end

    def haloed(face, air)
      return face unless air

      Image.new(GLOBE, GLOBE).paint do |canvas|
        (1..7).each { |ring| canvas.circle [GLOBE / 2, GLOBE / 2], RADIUS + ring, color: Palette.fade(air, 0.07) }
        canvas.image face
      end
    end

    def sun(colors, seed)
      cells = Noise.new(seed: seed, scale: 0.02, octaves: 2)
      storms = Noise.new(seed: seed, scale: 0.2, octaves: 4)
      rays = Noise.new(seed: seed, scale: 0.14, octaves: 3, wrap: Math::PI * 2)
      disc(SUN, SUN / 2.0) do |x, y, _z|
        away = Math.hypot(x, y) * 2
        next corona(colors, away, rays[Math.atan2(x, y) + Math::PI, away * 0.06]) if away > 1

        [sun_face(colors, away, ((cells[x, y] - 0.5) * 0.24) + ((storms[x, y] - 0.5) * 0.4)), 1]
      end
    end

    def sun_face(colors, away, weather)
      Palette.ramp(colors, 0.25 + (Math.sqrt(1 - (away * away)) * 0.55) + weather + ((away**30) * 0.35))
    end

    def corona(colors, away, ray)
      glow = Math.exp((1 - away) * (8 - (ray * 9))) * (2 - away)
      [Palette.ramp(colors, glow * 0.6), glow * 0.9]
    end
  end
end
