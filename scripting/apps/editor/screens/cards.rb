# A picture over a name, as the palette and the picture picker show them.
module Cards
  WIDTH = 78
  HEIGHT = 80
  PICTURE = 52
  FACE = "#202737".freeze
  NO_PICTURES = "The game has no pictures yet. Put PNG files into its assets folder.".freeze

  private

  def card(name, title, picture, chosen: false, **properties, &action)
    at_rest = chosen ? Look::ACCENT : nil
    block(name, size: [WIDTH, HEIGHT], color: FACE, outline: at_rest, corner_radius: 5, **properties) do |made|
      block(anchor: :top, y: 5, size: PICTURE) { picture.call }
      text shortened(title, WIDTH - 6, 11), anchor: :bottom, y: -5, size: 11, color: Look::INK
      on(:hover) { made.outline = at_rest || Look::DIM }
      on(:unhover) { made.outline = at_rest }
      on(:click) { action.call }
    end
  end

  def matching(names, said)
    wanted = said.strip.tr("_", " ").downcase
    names.select { |name| name.to_s.tr("_", " ").downcase.include?(wanted) }
  end

  def picture_card(path, name, **properties, &action)
    card(name.to_sym, File.basename(name), -> { thumbnail(path) }, tooltip: name, **properties, &action)
  end

  def thumbnail(path, **cut)
    made = image(path, anchor: :center, **cut)
    scale = PICTURE / made.size.to_a.max
    made.size = made.size * (scale > 1 ? [scale.floor, 3].min : scale)
  rescue StandardError
    icon :image, 28, anchor: :center, color: Look::DIM
  end
end
