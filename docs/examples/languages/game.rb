# One screen in English, Polish, Japanese and Arabic, from JSON and gettext catalogues.

game "Languages" do
  background "#0d1120"
end

scene :orchard do
  @apples = 1
  side = -> { locale.language == :ar ? :top_right : :top_left }
  align = -> { locale.language == :ar ? :right : :left }

  panel anchor: :center, size: [820, 500] do
    block height: 64 do
      text t("title"), anchor: side, size: 44, color: "#ffd45c", outline: "#5a3510", outline_width: 2
    end
    block grow: true do
      text t("story", name: "Ada"), anchor: side, align: align, wrap: 760, markup: true, line_spacing: 1.25
    end
    block height: 44 do
      list -> { 0...@apples }, anchor: side, layout: :row, gap: 6 do
        circle radius: 13, color: "#ff5c6c", outline: "#8c2234", outline_width: 2
      end
    end
    block(height: 56) { text -> { t("apples", count: @apples) }, anchor: side, size: 32 }
    menu do
      names = locale.languages.to_h { |language| [language, locale.name_of(language)] }
      choice(t("language"), of: names, value: locale.language) { |language| locale.language = language }
      slider(t("basket"), range: 0..24, value: @apples) { |count| @apples = count }
    end
  end
  on(:press, :cancel) { quit }
end
