#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <string>

#include "engine/core/random.hpp"
#include "engine/render/text/fonts.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

constexpr FontId sans = Fonts::builtin(BuiltinFont::sans);
constexpr FontId mono = Fonts::builtin(BuiltinFont::mono);
constexpr FontId pixel = Fonts::builtin(BuiltinFont::pixel);

using Ids = std::vector<std::uint32_t>;

struct Page {
  Fonts fonts{WISP_SOURCE_DIR "/assets"};

  double width(std::string_view text, const TextStyle& style = {}) { return fonts.layout(text, style).size.x; }

  Ids ids(std::string_view text, const TextStyle& style = {}) {
    Ids found;
    for (const PlacedGlyph& glyph : fonts.layout(text, style).glyphs) found.push_back(glyph.id);
    return found;
  }

  /// How many glyphs each line has.
  std::vector<int> wrapped(std::string_view text, int columns) {
    const double wrap = columns * width("m", {.font = mono});
    std::map<double, int> by_baseline;
    for (const PlacedGlyph& glyph : fonts.layout(text, {.font = mono, .wrap = wrap}).glyphs) {
      ++by_baseline[glyph.position.y];
    }
    std::vector<int> counts;
    counts.reserve(by_baseline.size());
    for (const auto& [baseline, count] : by_baseline) counts.push_back(count);
    return counts;
  }
};

} // namespace

TEST_CASE_METHOD(Page, "empty text is one line high, and spaces take room without glyphs") {
  const TextLayout empty = fonts.layout("", {});
  CHECK(empty.lines == 1);
  CHECK(empty.size == Vec2{0, fonts.layout("a", {}).size.y});
  CHECK(ids("a b") == ids("ab"));
  CHECK(width("a b") > width("ab"));
}

TEST_CASE_METHOD(Page, "every kind of line ending starts one line") {
  const TextLayout block = fonts.layout("a\nb\r\nc\rd\n", {.font = pixel, .size = 8, .line_spacing = 2});
  const double line = fonts.layout("a", {.font = pixel, .size = 8}).size.y;
  CHECK(block.lines == 5);
  CHECK(block.size.y == 9 * line);
  CHECK(block.glyphs.at(3).position == Vec2{0, block.baseline + 6 * line});
}

TEST_CASE_METHOD(Page, "text is kerned, has ligatures and scales with its size") {
  CHECK(width("AV") < width("A") + width("V"));
  CHECK(ids("fi").size() == 1);
  CHECK(width("Score: 10", {.size = 32}) == Approx(2 * width("Score: 10", {.size = 16})));
}

TEST_CASE_METHOD(Page, "the quick way for ASCII places glyphs where full shaping does") {
  const TextStyle style{.font = Fonts::builtin(GENERATE(BuiltinFont::sans, BuiltinFont::bold, BuiltinFont::pixel))};
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::string text;
    for (int i = 0; i < 12; ++i) text += static_cast<char>(' ' + random.below('~' - ' ' + 1));
    const TextLayout quick = fonts.layout(text, style);
    const TextLayout full = fonts.layout(text + " é", style);
    INFO(text);
    CHECK(std::ranges::equal(quick.glyphs, std::span(full.glyphs).first(full.glyphs.size() - 1),
                             [](const auto& a, const auto& b) { return a.id == b.id && a.position == b.position; }));
  }
}

TEST_CASE_METHOD(Page, "a tab goes to the next stop") {
  CHECK(width("a\tb", {.font = mono}) == Approx(width("a   b", {.font = mono})));
  CHECK(width("abcd\tb", {.font = mono}) == Approx(width("abcd    b", {.font = mono})));
}

TEST_CASE_METHOD(Page, "lines wrap between words, after hyphens, and inside a word only when they must") {
  CHECK(wrapped("one two three", 7) == std::vector{6, 5});
  CHECK(wrapped("one two three", 6) == std::vector{3, 3, 5});
  CHECK(wrapped("a well-known", 9) == std::vector{6, 5});
  CHECK(wrapped("gold -25", 7) == std::vector{4, 3});
  CHECK(wrapped("go 10\u00a0km", 6) == std::vector{2, 4});
  CHECK(wrapped("abcdefgh", 3) == std::vector{3, 3, 2});
  CHECK(fonts.layout("abc", {.wrap = 0.1}).lines == 3);
}

TEST_CASE_METHOD(Page, "Japanese wraps between characters, but not before a full stop") {
  const TextLayout block = fonts.layout("日本語。", {.wrap = width("日本語")});
  REQUIRE(block.lines == 2);
  CHECK(block.glyphs.at(2).position.y > block.glyphs.at(1).position.y);
}

TEST_CASE_METHOD(Page, "wrapped text fits its width, loses nothing, and fits again in what it measured") {
  const std::string text = GENERATE("AVATAR, Today we try: a vast, misty wave away.", "Zażółć gęślą jaźń, Łódź i Tychy",
                                    "لديك 250 نقطة وثلاث محاولات Wisp أخرى");
  const FontId font = GENERATE(as<FontId>{}, sans, pixel);
  CHECK(fonts.layout(text, {.font = font, .wrap = width(text, {.font = font})}).lines == 1);
  for (int wrap = 100; wrap < 300; wrap += 7) {
    const TextLayout block = fonts.layout(text, {.font = font, .wrap = static_cast<double>(wrap)});
    CHECK(block.size.x <= wrap);
    CHECK(block.glyphs.size() == ids(text, {.font = font}).size());
  }
}

TEST_CASE_METHOD(Page, "lines align within the widest") {
  const double column = width("m", {.font = mono});
  const auto start = [&](Align align) { return fonts.layout("a\nabcde", {.font = mono, .align = align}).glyphs[0]; };
  CHECK(start(Align::left).position.x == 0);
  CHECK(start(Align::center).position.x == Approx(2 * column));
  CHECK(start(Align::right).position.x == Approx(4 * column));
}

TEST_CASE_METHOD(Page, "right-to-left text is reversed, but not its numbers, and its brackets are mirrored") {
  const std::uint32_t alef = ids("א").at(0);
  const std::uint32_t bet = ids("ב").at(0);
  const Ids plain = ids("12()x");
  CHECK(ids("אב 12") == Ids{plain[0], plain[1], bet, alef});
  CHECK(ids("א(ב)") == Ids{plain[2], bet, plain[3], alef});
  CHECK(ids("x אב") == Ids{plain[4], bet, alef});
}

TEST_CASE_METHOD(Page, "Arabic letters join, also across a change of colour") {
  const Ids joined = ids("ببب");
  REQUIRE(joined.size() == 3);
  CHECK(std::ranges::count(joined, ids("ب").at(0)) == 0);
  CHECK(ids("ب[color=red]ب[/color]ب", {.markup = true}) == joined);
}

TEST_CASE_METHOD(Page, "a letter and its accent are the same however they are encoded") {
  CHECK(ids("z\u0307o\u0301", {.font = pixel}) == ids("żó", {.font = pixel}));
}

TEST_CASE_METHOD(Page, "colour spans nest, and count only with markup on") {
  const std::string text = "a[color=gold]b[color=#f00]c[/color]d[/color][[";
  std::vector<std::optional<Color>> colors;
  for (const PlacedGlyph& glyph : fonts.layout(text, {.markup = true}).glyphs) colors.push_back(glyph.color);
  const Color gold = parse_color("gold");
  CHECK(colors == std::vector<std::optional<Color>>{{}, gold, Color{255, 0, 0}, gold, {}});
  CHECK(ids(text, {.markup = true}) == ids("abcd["));
  CHECK(ids(text, {.font = pixel}).size() == text.size());
}

TEST_CASE_METHOD(Page, "bad markup is explained") {
  const TextStyle style{.markup = true};
  CHECK_THROWS_WITH(fonts.layout("[color=gld]a[/color]", style), mentions("gold"));
  CHECK_THROWS_WITH(fonts.layout("[color=red]a", style), mentions("never closed"));
  CHECK_THROWS_WITH(fonts.layout("a[/color]", style), mentions("before it"));
  CHECK_THROWS_WITH(fonts.layout("Press [E]", style), mentions("[["));
  CHECK_THROWS_WITH(fonts.layout("a [color", style), mentions("has no"));
}

TEST_CASE_METHOD(Page, "invalid UTF-8 shows as replacement characters, and spares its neighbours") {
  const std::string bad =
      GENERATE("\xff", "\x80", "\xc5", "\xe2\x82", "\xed\xa0\x80", "\xe0\x80\x80", "\xf4\x90\x80\x80");
  const TextStyle style{.font = GENERATE(as<FontId>{}, sans, pixel)};
  CHECK(ids("a" + bad + "b", style) == ids("a\ufffdb", style));
  CHECK(ids(bad, style) == ids("\ufffd", style));
}

TEST_CASE_METHOD(Page, "a byte-order mark and control characters show nothing") {
  CHECK(ids("\ufeffa\x01\x7f", {.font = pixel}) == ids("a", {.font = pixel}));
}

TEST_CASE_METHOD(Page, "any mixture of characters and stray bytes gives glyphs that can be drawn") {
  const std::vector<std::string> pieces{"a",      " ",      "\t",     "\n", "fi", "ب", "א", "日",   "(",
                                        "\u0301", "\u200d", "\u202e", "-",  "😀",  "7", "ż", "\xd8", "\u2067"};
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    std::string text;
    for (int i = 0; i < 10; ++i) text += pieces[random.below(pieces.size())];
    const TextStyle style{.font = round % 2 == 0 ? sans : pixel, .wrap = random.unit() * 60};
    for (const PlacedGlyph& glyph : fonts.layout(text, style).glyphs) {
      REQUIRE(std::isfinite(glyph.position.x + glyph.position.y));
      REQUIRE_NOTHROW(fonts.rasterize(glyph.face, glyph.id, glyph.size, 0, true));
    }
  }
}

TEST_CASE_METHOD(Page, "the longest text wraps, and numbers out of range are refused") {
  CHECK(fonts.layout(std::string(max_text_bytes, 'a'), {.wrap = 1}).lines == max_text_bytes);
  CHECK_THROWS_WITH(fonts.layout(std::string(max_text_bytes + 1, 'a'), {}), mentions("at most"));
  const double nan = std::numeric_limits<double>::quiet_NaN();
  for (const double bad : {nan, -1.0, std::numeric_limits<double>::infinity()}) {
    CHECK_THROWS_WITH(fonts.layout("a", {.size = bad}), mentions("text size"));
    CHECK_THROWS_WITH(fonts.layout("a", {.line_spacing = bad}), mentions("line spacing"));
  }
  CHECK_THROWS_WITH(fonts.layout("a", {.wrap = nan}), mentions("wrap"));
  CHECK_THROWS_WITH(fonts.layout("a", {.wrap = -1}), mentions("wrap"));
}
