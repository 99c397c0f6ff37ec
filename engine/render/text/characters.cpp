#include "engine/render/text/characters.hpp"

#include <hb.h>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr char32_t replacement_character = 0xfffd;
constexpr char32_t first_combining_mark = 0x300;
constexpr char32_t zero_width_space = 0x200b;

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }
constexpr bool among(char32_t code, std::u32string_view codes) { return codes.find(code) != std::u32string_view::npos; }

hb_unicode_general_category_t category_of(char32_t code) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

bool is_letter(char32_t code) {
  const hb_unicode_general_category_t category = category_of(code);
  return category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
         category <= HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER;
}

/// Removes one character from the front of `bytes`.
char32_t take_code(std::string_view& bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (!within(lead, 0xc2, 0xf4)) return replacement_character;

  int following = 1;
  char32_t lowest = 0x80;
  if (lead >= 0xe0) {
    following = lead >= 0xf0 ? 3 : 2;
    lowest = lead >= 0xf0 ? 0x10000 : 0x800;
  }
  char32_t code = lead & (0x3fU >> following);
  for (; following > 0; --following) {
    if (bytes.empty() || (bytes.front() & 0xc0) != 0x80) return replacement_character;
    code = code << 6 | (bytes.front() & 0x3f);
    bytes.remove_prefix(1);
  }
  const bool surrogate = within(code, 0xd800, 0xdfff);
  return within(code, lowest, 0x10ffff) && !surrogate ? code : replacement_character;
}

/// The start of `text`, in whole characters, to quote in a message.
std::string_view excerpt(std::string_view text) {
  constexpr int longest = 30;
  std::string_view rest = text;
  for (int count = 0; count < longest && !rest.empty(); ++count) take_code(rest);
  return text.substr(0, text.size() - rest.size());
}

/// Removes a tag from the front of `text`, and opens or closes a span.
void take_tag(std::string_view& text, std::vector<Color>& spans) {
  constexpr std::string_view opening = "[color=";
  const std::size_t end = text.find(']');
  if (end == std::string_view::npos) {
    fail(Fault::argument, R"(the tag "{}" has no "]". Write "[[" for a plain bracket)", excerpt(text));
  }
  const std::string_view tag = text.substr(0, end + 1);
  text.remove_prefix(tag.size());

  if (tag.starts_with(opening)) {
    spans.push_back(parse_color(excerpt(tag.substr(opening.size(), end - opening.size()))));
  } else if (tag == "[/color]") {
    if (spans.empty()) fail(Fault::argument, R"("[/color]" has no "[color=...]" before it)");
    spans.pop_back();
  } else {
    fail(Fault::argument, R"(unknown tag "{}". Write "[color=gold]...[/color]", or "[[" for a plain bracket)",
         excerpt(tag));
  }
}

void append(Characters& text, char32_t code, std::optional<Color> color) {
  if (!is_plain(code)) {
    if (among(code, U"\r\u0085\u2028\u2029")) code = U'\n';
    if (category_of(code) == HB_UNICODE_GENERAL_CATEGORY_CONTROL && !among(code, U"\n\t")) return;
    hb_codepoint_t joined = 0;
    if (code >= first_combining_mark && !text.codes.empty() &&
        hb_unicode_compose(hb_unicode_funcs_get_default(), text.codes.back(), code, &joined) != 0) {
      text.codes.back() = joined;
      return;
    }
  }
  text.codes.push_back(code);
  text.colors.push_back(color);
}

/// Chinese and Japanese, which put no spaces between words. Korean does.
bool is_ideographic(char32_t code) {
  return within(code, 0x2e80, 0x312f) || within(code, 0x3190, 0x9fff) || within(code, 0xf900, 0xfaff) ||
         within(code, 0xff00, 0xff9f) || within(code, 0x20000, 0x3ffff);
}

} // namespace

void Characters::read(std::string_view utf8, bool markup) {
  codes.clear();
  colors.clear();
  std::vector<Color> spans;
  std::string_view rest = utf8;
  while (!rest.empty()) {
    if (rest.starts_with("\r\n") || (markup && rest.starts_with("[["))) {
      rest.remove_prefix(1);
    } else if (markup && rest.front() == '[') {
      take_tag(rest, spans);
      continue;
    }
    append(*this, take_code(rest), spans.empty() ? std::nullopt : std::optional(spans.back()));
  }
  if (!spans.empty()) {
    fail(Fault::argument, R"(a colour is never closed in the text that starts "{}". Add "[/color]")", excerpt(utf8));
  }
}

bool is_blank(char32_t code) {
  if (is_plain(code)) return code == U' ';
  return code == U'\t' || category_of(code) == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR;
}

bool is_gap(char32_t code) { return is_blank(code) && !among(code, U"\u00a0\u2007\u202f"); }

bool is_invisible(char32_t code) {
  if (is_plain(code)) return false;
  return among(code, U"\u00ad\u034f\u061c\ufeff") || within(code, 0x200b, 0x200f) || within(code, 0x202a, 0x202e) ||
         within(code, 0x2060, 0x206f) || within(code, 0xfe00, 0xfe0f) || within(code, 0xe0000, 0xe0fff);
}

bool extends_cluster(char32_t code) {
  if (code < first_combining_mark) return false;
  switch (category_of(code)) {
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK: return true;
    default: return among(code, U"\u200c\u200d");
  }
}

bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view never_first =
      U"、。，．・：；？！）］｝」』】〕〉》ー〜々ゝゞヽヾ…‥’”,.:;?!)]}%"
      U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u00a0\u2060";
  constexpr std::u32string_view never_last = U"（［｛「『【〔〈《‘“([{\u00a0\u2060";

  if (is_gap(after) || extends_cluster(after)) return false;
  if (is_gap(before) || before == zero_width_space) return true;
  // After a hyphen or dash, unless it may be the sign of a number.
  if (among(before, U"-\u2010\u2013\u2014")) return is_letter(after);
  return (is_ideographic(before) || is_ideographic(after)) && !among(after, never_first) && !among(before, never_last);
}

} // namespace wisp
