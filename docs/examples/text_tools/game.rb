# Searches a table from a CSV file with a pattern that you type, and shows the result as JSON.
require "csv"

game "Text tools" do
  canvas 960, 540
  background "#1c2433"
end

CREATURES = CSV.read("bestiary.csv", headers: true, converters: :integer).map(&:to_h)

# A pattern that is still being typed may not be valid yet.
# @param source [String]
# @return [Array<Hash>]
def search(source)
  pattern = Regexp.new(source, Regexp::IGNORECASE)
  CREATURES.select { |creature| creature["name"].match?(pattern) || creature["home"].match?(pattern) }
rescue RegexpError
  []
end

# @param title [String, Proc]
# @param contents [Proc]
# @return [void]
def card(title, contents)
  panel size: [420, 330], padding: 18, gap: 12, layout: :column do
    text title, size: 16, color: "#8fa3c8"
    text contents, size: 20
  end
end

scene :bestiary do
  @found = CREATURES

  block at: [50, 36], layout: :column, gap: 18 do
    text "Type a pattern, such as  ^f  or  bat|wolf", size: 26
    text_input("Pattern", width: 420) { |source| @found = search(source) }.focus
    block layout: :row, gap: 20 do
      card -> { "#{@found.size} of #{CREATURES.size} creatures" },
           -> { @found.map { |each| format("%s: %d hp, %s", *each.values) }.join("\n") }
      card "The first, as JSON", -> { JSON.pretty_generate(@found.first) }
    end
  end

  on(:press, :cancel) { quit }
end
