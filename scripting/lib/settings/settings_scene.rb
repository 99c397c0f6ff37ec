module Wisp
  # The predefined scene :settings, made from the game's settings and actions.
  # @api private
  class SettingsScene < Scene
    include Closing

    # The most that its window measures, in multiples of the font's size.
    LARGEST = Vec2[39, 27]

    SCENES.predefine(:settings, self)

    # @param keys [Array<String>]
    # @param name [Object]
    # @return [String] the phrase for the first of the keys that has one, or else the name in words
    def self.words(keys, name)
      key = keys.find { |each| locale.key?(each) }
      key ? t(key) : Choice.words_for(name)
    end

    # @return [void]
    def setup
      theme = Wisp.theme
      block fill: true, color: theme[:backdrop]
      panel :window, anchor: :center, size: -> { window_size(theme) } do |window|
        @wisp_width = window.width - (window.padding.x * 2)
        text t("wisp.settings.heading"), **theme.lettering(:title_size)
        add_pages(@wisp_width - theme[:bar] - theme[:small_gap])
        add_footer(theme)
      end
      self[:window].descendants.grep(Control).first&.focus
      on(:press, :cancel, :escape) { close }
    end

    private

    def window_size(theme)
      room = canvas_size - Vec2[theme[:gap], theme[:gap]]
      largest = LARGEST * theme[:size]
      [room.x.clamp(0, largest.x), room.y.clamp(0, largest.y)]
    end

    def pages
      general = [:language, :fullscreen] | (settings.names - Settings::VOLUMES.keys)
      general.delete(:language) if settings.find(:language).choices&.one?
      { general: general, audio: Settings::VOLUMES.keys }.transform_values do |names|
        names.reject { |name| settings.find(name).hidden }
      end
    end

    def add_pages(width)
      @wisp_tabs = tabs(grow: true) do
        pages.each do |page, names|
          next if names.empty?

          tab(:"#{page}_page", t("wisp.settings.#{page}")) do
            rows = scroll(grow: true, snap: true)
            names.each { |name| SettingRow.new(rows.content, name, width) }
          end
        end
        tab(:controls_page, t("wisp.settings.controls")) { |page| @wisp_controls = ControlsPage.new(page, width) }
      end
    end

    def add_footer(theme)
      block layout: :row, align: :center, gap: theme[:small_gap] do
        note = block(grow: true, width: 0).wisp_part(:text, "", anchor: :left, **theme.lettering(:small_size))
        padding = [theme.pair(:small_padding).x, theme.pair(:padding).y]
        buttons = [button(:reset, t("wisp.settings.reset"), padding: padding) { ask_to_reset },
                   button(:back, t("wisp.back"), padding: padding) { close }]
        note.set(text: -> { footnote.first }, color: -> { theme[footnote.last] }, wrap: -> { room_beside(buttons) })
      end
    end

    def on_controls? = @wisp_tabs.page.name == :controls_page
    def footnote = on_controls? ? @wisp_controls.note : ["", :text]

    def room_beside(buttons)
      theme = Wisp.theme
      taken = buttons.sum { |each| theme.measure(each.text).x + (each.padding.x * 2) + theme[:small_gap] }
      [@wisp_width - taken - theme[:small_gap], theme[:size]].max
    end

    def ask_to_reset
      confirm t("wisp.settings.reset_question") do
        next settings.controls.reset if on_controls?

        @wisp_tabs.page.descendants.grep(Control).each { |control| settings.reset(control.name) }
      end
    end
  end
end
