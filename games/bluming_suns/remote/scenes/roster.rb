# The houses of a remote war: who plays each, who is there, and for the host their tokens.
module Roster
  HOST_WIDTH = 590
  GUEST_WIDTH = 340
  PLAQUE_HEIGHT = 62
  PARADE = [:artillery, :tank, :colossus, :legion].freeze
  TOKEN_SIZE = Vec2[186, 36]
  COPY_SIZE = Vec2[104, 36]

  private

  # `present` is a lambda, and `tokens` is nil for one who is not the host.
  def roster(view, present, tokens)
    column gap: 6 do
      view.order.each do |player|
        plaque(player, tokens ? HOST_WIDTH : GUEST_WIDTH) do
          column gap: 0, grow: true do
            heading house_name(view, player)
            aside -> { whereabouts(view, player, present.call) }
          end
          tokens&.key?(player) && player != view.me ? token_slip(player, tokens[player]) : parade(player, tokens)
        end
      end
    end
  end

  def plaque(player, width, &inside)
    color = Look::HOUSE_COLORS[player]
    row size: [width, PLAQUE_HEIGHT], gap: 10, padding: [12, 0], color: "#{color}16", outline: "#{color}70",
        corner_radius: 4 do
      crest player, 40
      inside.call
    end
  end

  def parade(player, wide)
    row(gap: 2) { PARADE.last(wide ? PARADE.size : 1).each { |type| portrait(type, player, PLAQUE_HEIGHT - 12) } }
  end

  def whereabouts(view, player, present)
    return t("remote.seats.computer") if view.player(player).computer?
    return t("remote.seats.you") if player == view.me
    return "○ #{t("remote.seats.away")}" unless present.include?(player)

    "[color=#{Look::GOOD}]● #{t("remote.seats.here")}[/color]"
  end

  def clock_face(seconds) = format("%d:%02d", *seconds.divmod(60))

  def token_slip(player, token)
    block size: TOKEN_SIZE, color: "#0e070f", outline: "#7a5220", corner_radius: 3 do
      words token, font: :mono, size: 19, anchor: :center
    end
    label = -> { t(@copied == token ? "remote.seats.copied" : "remote.seats.copy") }
    button(:"copy_#{player}", label, size: COPY_SIZE, padding: 0) { input.copy(@copied = token) }
  end
end
