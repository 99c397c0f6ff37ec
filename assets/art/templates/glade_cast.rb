# Who and what moves in the topdown template.
module GladeCast
  extend self
  include Shared

  Canvas = Art::Canvas

  # Facing down, up and right.
  HERO = <<~ART.freeze
    ....rrrr.... ....rrrr.... ...rrrrr....
    ..rRRRrrrr.. ..rRRRrrrr.. .rrRRRRrrr..
    .rRRrrrrrrm. .rRRRrrrrrm. rrRRrrrrrrr.
    .rRrbccbrrm. .rRRrrrrrrm. m.rrrrbccbr.
    .rrbffffbrm. .rRrrrrrrmm. ..rrrbffff..
    .rmfkffkfmm. .rrrrrrrrmm. ..mrrbffkf..
    .rmfkffkfmm. .mrrrRrrmmm. ..mrrmffkf..
    ..mmRffRmm.. ..mmmrrmmm.. ...mmmRffe..
    ..rrmyymrr.. ..rrmmmmrr.. ...rrmmmy...
    .frwwwwvvrf. .frRrrrrrmf. ..rRrwfwv...
    ..mBCCBBBm.. ..rrrrrrmm.. ..rrmBeBB...
  ART
  # Standing, one step and the other: from the front, then from the side.
  LEGS = <<~ART.freeze
    ...cb..cb... ...cb..bb... ...bb..cb... .....cb..... ....cb.cb... ....bbcc....
    ...bb..bb... ...bb....... .......bb... .....bbb.... ...bb...bb.. ......bb....
  ART
  SLIME = <<~ART.freeze
    .............. .............. .....SSSS.....
    .............. .............. ....STTSSQ....
    .....SSSS..... .............. ...STwTSSSQ...
    ...SSTTSSSQ... ....SSSSSS.... ...STTSSSSQ...
    ..STwTSSSSSQ.. ..SSTwTSSSSQ.. ...SSkSSkSQ...
    ..STTSSSSSSQ.. .SSTTSSSSSSSQ. ..SSSkSSkSQQ..
    .SSSSkSSkSSQQ. SSSSSkSSkSSSQQ ..SSSSSSSSQQ..
    .SSSSkSSkSSQQ. SSSSSkSSkSSQQQ ..QSSSSSSQQP..
    .QSSSSSSSSQQP. QQSSSSSSSSQQQP ...QQQQQQQP...
    ..QQQQQQQQPP.. .QQQQQQQQQPPP. ....QQPPPP....
  ART
  GEM = "..EEDDC.. .EwEDDCC. EEEDDDCCB CDDCCCBBA .CDCCCBA. ..CDCBA.. ...CCA... ....B....".freeze
  HEART = ".RR.rr. RwRrrrm RRrrrrm .rrrrm. ..rrm.. ...m...".freeze

  # @return [Hash{String => Art::Canvas}]
  def pictures
    heart = Canvas.parse(HEART)
    hearts = [heart, heart.recolored("Rwrm", "ssss")].map { |each| each.padded.outlined("k") }
    { "hero" => hero, "slime" => slime, "gem" => gem, "slash" => slash, "heart" => Canvas.sheet(hearts) }
  end

  private

  def on_shadow(drawing, radius)
    Canvas.new(TILE, TILE + 2).ellipse([7.5, 15], [radius, 2], SHADOW).stamp(drawing)
  end

  # A row for each way that she faces: standing, then four steps.
  def hero
    legs = Canvas.parse_row(LEGS).each_slice(3).to_a
    frames = Canvas.parse_row(HERO).zip([legs[0], legs[0], legs[1]]).flat_map do |body, (still, left, right)|
      [[still, 1], [left, 0], [still, 1], [right, 0], [still, 1]].map do |feet, dip|
        drawing = Canvas.new(12, 14).stamp(feet, 0, 11 + dip).stamp(body, 0, dip)
        on_shadow(standing(drawing), 6)
      end
    end
    Canvas.sheet(frames, columns: 5)
  end

  def slime
    resting, flat, tall = Canvas.parse_row(SLIME).map { |each| standing(each) }
    leaping = Canvas.new(TILE, TILE).stamp(tall, 0, -3)
    Canvas.sheet([resting, flat, tall, leaping].map { |each| on_shadow(each, 6) })
  end

  def gem
    frames = [0, -1, -2, -2, -1, 0].each_with_index.map do |lift, frame|
      shining = Canvas.parse(GEM).map { |ink, x, y| (x + y - (frame * 4)).between?(0, 1) ? "w" : ink }
      on_shadow(Canvas.new(TILE, TILE).stamp(framed(shining), 0, lift), 3)
    end
    Canvas.sheet(frames)
  end

  # A crescent that sweeps from top to bottom, and thins.
  def slash
    frames = [[-1.0, 0.1, 7], [-0.9, 1.0, 8], [-0.2, 1.0, 4], [0.5, 1.0, 2]].map do |from, to, thickness|
      Canvas.new(24, 32).ellipse([4, 15.5], [17, 14]) do |across, down|
        inner = Math.hypot(across + (thickness / 17.0), down)
        (inner > 1.12 ? "w" : "D") if down.between?(from, to) && inner > 1 && across > 0
      end
    end
    Canvas.sheet(frames)
  end
end
