# The words that every screen is written in: its lettering, icons and gilt windows.
module Style
  BODY = 16
  SMALL = 14
  WINDOW_BORDER = 72
  MOULDING = { "#0a050a" => 7, "#7a5220" => 5, "#e6c06a" => 3, "#3d2410" => 1 }.freeze
  # How many times faster than the steady pace each runs.
  PACES = { stately: 0.6, steady: 1.0, swift: 2.5 }.freeze

  private

  def words(content, **more) = text(content, font: :serif, size: BODY, color: Look::IVORY, markup: true, **more)
  def aside(content, **more) = words(content, size: SMALL, color: Look::FADED, **more)
  def heading(content, **more) = words(content, font: :serif_bold, size: 18, color: Look::GOLD, **more)
  def row(name = nil, **more, &inside) = block(name, layout: :row, gap: 6, align: :center, **more, &inside)
  def column(**more, &inside) = block(layout: :column, gap: 6, **more, &inside)
  def sound(name, **options) = play(Sounds[name], **options)
  def paced(seconds) = seconds / PACES[settings[:pace]]
  def gold(content) = "[color=#{Look::GOLD}]#{content}[/color]"
  def house_name(view, player) = t("houses.#{player == NEUTRAL ? :neutral : view.player(player).house}")
  def with_key(phrase, action) = "#{phrase}  #{gold("(#{input.label(action)})")}"

  def icon(name, size = 22, **more)
    image "icons.png", frame: 48, index: Look::ICONS.index(name), size: size, **more
  end

  def crest(player, size = 26) = icon(:"crest#{player}", size, tint: Look::HOUSE_COLORS[player])

  def figure(name, content, tip = nil)
    row gap: 3, tooltip: tip do
      icon name, 18
      words content, size: SMALL + 1
    end
  end

  def icon_button(name, tip, picture: name, **more, &action)
    button(name, "", size: [42, 38], padding: 0, tooltip: tip, **more, &action).add do |face|
      icon picture, 24, anchor: :center, alpha: -> { face.enabled ? 1 : 0.3 }
    end
  end

  def portrait(type, owner, size, **more)
    block size: size, **more do
      on(:draw) { |canvas| Pieces.unit(canvas, type, owner, Vec2[size * 0.5, size * 0.76], size * 1.2) }
    end
  end

  def building_portrait(type, owner, size)
    block size: size do
      on(:draw) { |canvas| Pieces.building(canvas, type, owner, Vec2[size * 0.48, size * 0.73], size * 1.1) }
    end
  end

  # A gilt frame in the middle of the screen, over a veil.
  def window(title, veil: true, **more, &inside)
    block fill: true, color: "#0c060ec0" if veil
    frame = column(**{ anchor: :center, align: :center, gap: 10, padding: [44, 34], alpha: 0 }.merge(more)) do
      image "window.png", border: WINDOW_BORDER, fill: true
      if title
        heading title, size: 28
        image "rule.png"
      end
      inside.call
    end
    tween frame, 0.15, alpha: 1
  end

  # Wall silk behind whatever it is added to, with a gilt moulding along the :bottom or the :left.
  def silk(edge)
    block fill: true do |wall|
      on(:draw) do |canvas|
        width, height = wall.bounds.last(2)
        (0..width).step(320) { |x| (0..height).step(240) { |y| canvas.image "damask.png", at: [x, y] } }
        MOULDING.each do |color, depth|
          strip = edge == :left ? [[0, 0], [depth, height]] : [[0, height - depth], [width, depth]]
          canvas.rect(*strip, color: color)
        end
      end
    end
  end

  # A picture that the block draws, in a gilt frame.
  def framed(name = nil, size:, &drawing)
    block name, size: size, clip: true do
      block(size: size) { on(:draw, &drawing) }
      rect fill: true, outline: "#b98a38", outline_width: 3
    end
  end

  # Two presses in one frame must not close two scenes.
  def close(answer = nil)
    pop answer unless @closed
    @closed = true
  end

  def unit_figures(kind)
    figure :armour, kind.armour, t("stats.armour")
    figure :agility, kind.agility, t("stats.agility")
    figure :scan, "#{kind.scan}/#{kind.spot}", t("stats.scan", scan: kind.scan, spot: kind.spot)
    figure :stealth, kind.stealth, t("stats.stealth")
  end

  def ship_list(kind)
    [(t("stats.hold", amount: gold(kind.hold)) if kind.hold > 0),
     (t("stats.pods", amount: gold(kind.pods.size)) if kind.pods.any?),
     (t("stats.lands.#{kind.lands || :port}") if kind.ship?)].compact
  end

  def weapon_list(kind)
    kind.weapons.map { |phase, (accuracy, strength)| "#{t("phases.#{phase}")}\u00a0#{gold("#{accuracy}/#{strength}")}" }
  end
end
