# Who and what moves in the platformer template.
module HillsCast
  extend self
  include Shared

  Canvas = Art::Canvas

  HEAD = <<~ART.freeze
    .b.....b....
    .pp...pp....
    .pfp..pfp...
    .ppqqqqqp...
    oppqqqqqqq..
    oppqqkqqkq..
    oppqqkqqkwwk
    .opwwwwwwww.
    ..ovwwwwww..
  ART
  BODY = "BCDCCCB BCpqww. .opqww. .opppv.".freeze
  # Raised, level and low.
  TAILS = <<~ART.freeze
    ww.... ...... ......
    wwq... ...... ......
    wqqp.. .wqq.. ......
    .qpp.. wwqqpp ...qpp
    .oppp. wwpppp .wqppp
    ..oopp .vooo. wwwpo.
  ART
  # Standing, four steps of a run, rising and falling.
  LEGS = <<~ART.freeze
    ..o..p... .oo...pp. ...op.... .pp...oo. ...po.... ..o...pbb bo.....pb
    ..bb.bb.. bb.....bb ..bbbb... bb.....bb ...bbb... .bb...... .........
  ART
  # Each pose is its legs, its tail, and how far its body and its head are lowered.
  POSES = [[0, 0, 0, 0], [0, 1, 0, 1], [1, 1, -1, -1], [2, 1, 0, 0], [3, 1, -1, -1], [4, 2, 0, 0], [5, 2, -1, -1],
           [6, 0, 0, -1]].freeze
  BEETLE = <<~ART.freeze
    ...SSSQ.....y.
    .SSTTSSQ...y..
    .STwTSQQPttt..
    SSTTSSQQPtwwt.
    SSSSSQQQPtwkt.
    QSQSQQQPPtttts
    PQQQQQPPPssss.
  ART
  BEETLE_LEGS = ["..s..s..s... .s..s....s..", "..s..s..s... ...s..s.s..."].freeze

  # @return [Hash{String => Art::Canvas}]
  def pictures
    { "hero" => hero, "beetle" => beetle, "coin" => coin, "flag" => flag, "lantern" => lantern }
  end

  private

  def hero
    legs = Canvas.parse_row(LEGS)
    tails = Canvas.parse_row(TAILS)
    frames = POSES.map do |feet, tail, body, head|
      Canvas.new(24, 24).stamp(tails[tail], 4, 11 + body).stamp(legs[feet], 8, 17 + body)
            .stamp(Canvas.parse(BODY), 8, 13 + body).stamp(Canvas.parse(HEAD), 7, 4 + head).outlined("k")
    end
    Canvas.sheet(frames)
  end

  def beetle
    frames = BEETLE_LEGS.each_with_index.map do |legs, dip|
      standing Canvas.new(14, 9).stamp(Canvas.parse(legs), 0, 7).stamp(Canvas.parse(BEETLE), 0, dip)
    end
    Canvas.sheet(frames)
  end

  def coin
    frames = [4, 3.2, 1.8, 0.9, 1.8, 3.2].map do |radius|
      face = Canvas.new(TILE, TILE).ellipse([7.5, 7.5], [radius + 0.2, 5]) do |across, down|
        next across + down < 0 ? "Y" : "q" if Math.hypot(across, down) > 0.72

        across.between?(0, 0.3) && down.abs < 0.5 ? "q" : "y"
      end
      face.outlined("o")
    end
    Canvas.sheet(frames)
  end

  def flag
    frames = Array.new(4) do |frame|
      canvas = Canvas.new(32, 48).rect([15, 5], [1, 40], "v").rect([16, 5], [1, 40], "t")
      14.times do |x|
        wave = Math.sin((x * 0.55) - (frame * Math::PI / 2))
        half = 6 - (x / 3)
        canvas.rect([17 + x, 12 - half + (wave * x / 8).round], [1, half * 2], wave > 0.4 ? "R" : "r")
      end
      canvas.stamp(Canvas.parse(".Yy. Yyyq yyqq .qq."), 14, 1)
            .stamp(Canvas.parse("..vuut.. .vuuutt. uuuttsss ttssssss"), 12, 44).outlined("k")
    end
    Canvas.sheet(frames)
  end

  # Dark, and then two frames of its flame.
  def lantern
    lamp = Canvas.parse("...tt... .tuutts. .sMMMMs. .sMNNMs. .sMNNMs. .sMMMMs. .tuutts. ...ss...")
    post = Canvas.new(TILE, 32).rect([7, 18], [1, 14], "d").rect([8, 18], [1, 14], "b")
    frames = ["MN", "qY", "yw"].map { |flame| post.copy.stamp(lamp.recolored("MN", flame), 4, 10).outlined("k") }
    Canvas.sheet(frames)
  end
end
