module Wisp
  # What a panel needs of any component.
  class Component
    # The child that is its background, which `clear` leaves.
    # @api private
    attr_writer :wisp_frame
  end

  # The verb.
  module Builders
    # A column on the theme's background for windows: its colour, or its nine-slice.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam panel [Block]
    # @return [Block]
    def panel(name = nil, **properties, &inside)
      theme = Wisp.theme
      wisp_build(Block, :panel, name, properties, inside) do |made|
        made.set(layout: :column, align: :stretch, gap: theme[:gap], padding: theme.pair(:panel_padding))
        theme[:panel_picture] ? wisp_frame(made, theme) : wisp_paint_panel(made, theme)
      end
    end

    private

    def wisp_frame(panel, theme)
      border = theme[:panel_border]
      panel.padding = [[panel.padding.x, border].max, [panel.padding.y, border].max]
      panel.wisp_frame = panel.wisp_part(:image, theme[:panel_picture], border: border, fill: true)
    end

    def wisp_paint_panel(panel, theme)
      panel.set(color: theme[:panel], outline: theme[:panel_edge], outline_width: theme[:edge],
                corner_radius: theme[:corner_radius])
    end
  end
end
