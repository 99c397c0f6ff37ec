# The course's round things: the pet, the slimes that pop up, and their props.
module Blobs
  extend self
  include Shared

  Canvas = Art::Canvas
  Noise = Art::Noise

  # The left half of each face.
  FACES = {
    calm: "..kkk...... .kwwkk..... .kwwkk..... .kkkkk..... .kkkwk..... ..kkk...... RRR.....k.. RRR......kk",
    blink: "........... ........... ........... .k...k..... ..kkk...... ........... RRR.....k.. RRR......kk",
    glad: "........... ...k....... ..k.k...... .k...k..... ........... ........kkk RRR.....kmm RRR.....kRR .........kk",
    sad: "....kk..... ..kk....... ........... ..kkk...... .kwkkk..... .kkkkk..... .EDkk....kk .DC.....k.. .C........."
  }.freeze
  SMALL_FACE = "wk... kk... kk... R..k. ....k".freeze
  APPLE = "....b.44. ....b43.. .rRrbrrm. rRwRrrrrm rRRrrrrrm rrrrrrrmm .rrrrrmm. ..mm.mm..".freeze

  # @return [Hash{String => Art::Canvas}]
  def pictures
    pet = [[:calm, 0], [:calm, 1], [:blink, 1], [:glad, 0], [:glad, 2], [:sad, 2]].map { |pose| dragon(*pose) }
    { "pet" => Canvas.sheet(pet), "blob" => blobs(%w[P Q S T]), "gold_blob" => blobs(%w[p q y Y]), "bomb" => bomb,
      "hole" => hole, "apple" => framed(Canvas.parse(APPLE), 12), "medal" => medal }
  end

  private

  def ball(canvas, center, radii, ramp)
    canvas.ellipse(center, radii) do |across, down|
      from_light = Math.hypot(across + 0.3, down + 0.4)
      ramp[3 - [0.3, 1.0, 1.3].count { |edge| from_light > edge }]
    end
  end

  def dragon(face, dip)
    half = Canvas.new(32, 52).polygon([[14, 34], [2, 20 + (dip * 2)], [3, 36 + dip], [7, 33 + dip], [12, 42]], "S")
    half.polygon([[18, 20 + dip], [18, 6 + dip], [27, 16 + dip]], "y")
    canvas = half.mirrored
    ball(canvas, [31.5, 31 + (dip / 2.0)], [20 + (dip / 2.0), 18 - (dip / 2.0)], %w[A B C D])
    canvas.ellipse([31.5, 43], [10, 6]) { |_across, down| down > 0.5 ? "e" : "f" }
    [20, 43].each { |x| ball(canvas, [x, 47], [5, 3], %w[A B C D]) }
    canvas.stamp(Canvas.parse(FACES.fetch(face)).mirrored, 21, 24 + dip).outlined("k")
  end

  def blobs(ramp)
    frames = [0, 1].map do |dip|
      canvas = ball(Canvas.new(28, 26), [13.5, 14 + dip], [11 + dip, 10 - dip], ramp)
      canvas.rect([8, 7 + (dip * 2)], [3, 1], "w").stamp(Canvas.parse(SMALL_FACE).mirrored, 9, 12 + dip).outlined("k")
    end
    Canvas.sheet(frames)
  end

  def bomb
    frames = %w[Y p].map do |spark|
      canvas = Canvas.new(28, 26).line([[14, 5], [16, 3], [19, 3]], "e").rect([12, 5], [4, 3], "u")
      ball(canvas, [13.5, 15.5], [9, 8.6], %w[K L s t]).stamp(Canvas.parse("R... .R.. RRR. .R..").mirrored, 10, 13)
      canvas.outlined("k").ellipse([20, 3], [2, 2], spark)
    end
    Canvas.sheet(frames)
  end

  def hole
    canvas = Canvas.new(40, 18).ellipse([19.5, 9], [18, 7.4]) { |_across, down| down > 0.55 ? "c" : "d" }
    canvas.ellipse([19.5, 8], [14, 4.8]) { |_across, down| down < -0.4 ? "b" : "a" }.outlined("2")
  end

  def medal
    canvas = Canvas.new(18, 24).line([[3, 1], [8, 10]], "r", thickness: 3).line([[14, 1], [9, 10]], "R", thickness: 3)
    ball(canvas, [8.5, 15], [7, 7], %w[p q y Y]).stamp(Canvas.parse("..q qqq .qq .q.").mirrored, 6, 13).outlined("k")
  end
end
