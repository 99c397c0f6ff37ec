# The houses of a remote war: who plays each, who is there, and for the host their tokens.
module Roster
  NAME_WIDTH = 210
  TOKEN_SIZE = Vec2[196, 36]
  COPY_SIZE = Vec2[104, 36]

  private

  # `present` is a lambda, and `tokens` is nil for one who is not the host.
  def roster(view, present, tokens)
    column gap: 8 do
      view.order.each do |player|
        row gap: 12 do
          crest player, 40
          column width: NAME_WIDTH, gap: 0 do
            heading house_name(view, player)
            aside -> { whereabouts(view, player, present.call) }
          end
          token_slip(player, tokens[player]) if tokens&.key?(player) && player != view.me
        end
      end
    end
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
