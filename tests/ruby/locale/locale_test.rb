test "phrases are found by dotted keys, and filled in" do
  assert_equal "Play", t("menu.play")
  assert_equal "Hello, %{Ada}! 100%", t(:hello, name: "%{Ada}")
  assert_raises(ArgumentError, "needs the keyword name:") { t("hello") }
  assert_raises(ArgumentError, "needs count:") { t("coins") }
  assert_raises(TypeError, "must be a number") { t("coins", count: "3") }
end

test "counts pick the language's plural form" do
  assert_equal(["No coins", "1 coin", "2 coins", "1.5 coins"], [0, 1, 2, 1.5].map { |n| t("coins", count: n) })
  locale.language = :pl
  assert_equal(["0 monet", "1 moneta", "3 monety", "5 monet", "12 monet", "22 monety", "101 monet"],
               [0, 1, 3, 5, 12, 22, 101].map { |n| t("coins", count: n) })
end

test "plural rules of other families" do
  counts = [0, 1, 2, 5, 11, 21, 102]
  { ar: "zero one two few many many other", ru: "many one few many many one few",
    fr: "one one other other other other other", cs: "other one few other other other other",
    hr: "other one few other other one few", ro: "few one few few few other few",
    ja: "other other other other other other other" }.each do |language, forms|
    family = Wisp::PluralRules.family_of(language)
    assert_equal forms, counts.map { |count| Wisp::PluralRules.form(family, count) }.join(" "), language
  end
end

test "a context picks a meaning, or else the plain phrase" do
  assert_equal "Open", t("open", context: :state)
  locale.language = :pl
  assert_equal %w[Otwarte Otwórz], [t("open", context: :state), t("open")]
end

test "a region falls back on its language, then on the game's, then on the key" do
  locale.language = :pt_BR
  assert_equal ["Abre aí", "Jogar", "English only"], [t("open"), t("menu.play"), t("menu.only_here")]
  assert_equal "2 cats", t("%{count} cat", plural: "%{count} cats", count: 2)
  assert_equal ["menu.only_here"], locale.missing(:pl)
end

test "the engine's own phrases are translated, and a game can supply them" do
  assert_equal "Back", t("wisp.back")
  locale.language = :es
  assert_equal "Volver", t("wisp.back")
  locale.language = :pl
  assert_equal %w[Wstecz Yes], [t("wisp.back"), t("wisp.yes")]
end

test "the engine has all of its phrases in Spanish" do
  english, spanish = [:en, :es].map { |name| Wisp::JsonCatalog.new("locales/wisp/#{name}.json", name).keys }
  assert_empty english - spanish
end

test "what is on screen follows the language" do
  start do
    text t("menu.play")
    button t("open")
    text -> { t("coins", count: 5) }
    text :changed, t("open")
  end
  scene[:changed].text = "mine"
  settings[:language] = :pl
  step
  assert_equal ["Graj", "Otwórz", "5 monet", "mine"], texts
end

test "a language that is missing or damaged is refused" do
  assert_raises(ArgumentError, "locales/xx.json") { locale.language = :xx }
  assert_raises(Wisp::FileError, 'de.json: "open" must be a string') { locale.language = :de }
  assert_equal :en, locale.language
end

test "a .po catalogue works as a JSON one does" do
  locale.language = :cs
  assert_equal(["1 mince", "3 mince!", "5 mincí"], [1, 3, 5].map { |n| t("coins", count: n) })
  assert_equal %w[Otevřeno Open], [t("open", context: :state), t("open")]
end

test "the languages are those of the catalogues, under their own names" do
  assert_equal [:en, :cs, :de, :pl, :pt, :pt_BR], locale.languages
  assert_equal(["česky", "Polski", "Português (BR)"], [:cs, :pl, :pt_BR].map { |name| locale.name_of(name) })
end
