// Regular expressions, on Oniguruma. Regexp and MatchData are Ruby, in scripting/lib/standard.
#include "scripting/bindings/regexp.hpp"

#include <oniguruma.h>

#include <memory>

extern "C" {
#include <mruby/internal.h>
}

namespace wisp::vm {

struct Pattern {
  std::unique_ptr<OnigSyntaxType> syntax; ///< `compiled` points to it
  std::unique_ptr<OnigRegexType, decltype(&onig_free)> compiled{nullptr, &onig_free};
  std::size_t source_bytes = 0;
};
WISP_WRAPS(Pattern, "Wisp::Pattern");

template <>
std::size_t bytes_held(const Pattern& value) {
  constexpr std::size_t usual_growth = 64;
  return sizeof(OnigSyntaxType) + value.source_bytes * usual_growth;
}

namespace {

constexpr std::size_t longest_source = 100'000;
/// A search may step back so often, and some more for each byte, since each place where it cannot start counts too.
constexpr unsigned long most_steps = 10'000'000;
constexpr unsigned long steps_per_byte = 16;
constexpr unsigned most_remembered_places = 4'000'000;
constexpr mrb_int numbered_variables = 9;

/// The values of Regexp::IGNORECASE and the like.
enum Flag : std::uint8_t { ignore_case = 1, extended = 2, multiline = 4 };

const OnigUChar* bytes_of(const char* text) { return reinterpret_cast<const OnigUChar*>(text); }

bool is_utf8(std::string_view text) {
  return onigenc_is_valid_mbc_string(ONIG_ENCODING_UTF8, bytes_of(text.data()), bytes_of(text.data() + text.size())) !=
         0;
}

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::string message_of(int code, OnigErrorInfo* details) {
  std::array<OnigUChar, ONIG_MAX_ERROR_MESSAGE_LEN> text{};
  const int length = onig_error_code_to_str(text.data(), code, details); // NOLINT(*-vararg)
  return {text.begin(), text.begin() + length};
}

/// In Ruby, \w is only ASCII, but \b knows every alphabet; and a code point is \u{...}.
std::string in_oniguruma_dialect(std::string_view source) {
  std::string result;
  int open_brackets = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("\\u{")) {
      result += "\\x{";
      at += 2;
    } else if (open_brackets == 0 && (rest.starts_with("\\b") || rest.starts_with("\\B"))) {
      result += fmt::format("(?-W:{})", rest.substr(0, 2));
      ++at;
    } else if (rest.starts_with('\\')) {
      result += rest.substr(0, 2);
      ++at;
    } else {
      if (rest.starts_with('[')) ++open_brackets;
      if (rest.starts_with(']') && open_brackets > 0) --open_brackets;
      result += rest.front();
    }
  }
  return result;
}

Pattern compile(const std::string& source, int flags) {
  if (source.size() > longest_source) fail(Fault::limit, "a pattern may be {} bytes long", longest_source);
  if (!is_utf8(source)) fail(Fault::argument, "the pattern is not valid UTF-8");
  std::array<OnigEncoding, 1> encodings{ONIG_ENCODING_UTF8};
  onig_initialize(encodings.data(), 1); // does nothing the second time

  Pattern pattern{.syntax = std::make_unique<OnigSyntaxType>(), .source_bytes = source.size()};
  onig_copy_syntax(pattern.syntax.get(), ONIG_SYNTAX_RUBY);
  pattern.syntax->op2 |= ONIG_SYN_OP2_OPTION_ONIGURUMA;
  OnigOptionType options = ONIG_OPTION_WORD_IS_ASCII | ONIG_OPTION_DIGIT_IS_ASCII | ONIG_OPTION_SPACE_IS_ASCII;
  if ((flags & ignore_case) != 0) options |= ONIG_OPTION_IGNORECASE;
  if ((flags & extended) != 0) options |= ONIG_OPTION_EXTEND;
  if ((flags & multiline) != 0) options |= ONIG_OPTION_MULTILINE;

  const std::string text = in_oniguruma_dialect(source);
  OnigRegex compiled = nullptr;
  OnigErrorInfo details{};
  const int code = onig_new(&compiled, bytes_of(text.data()), bytes_of(text.data() + text.size()), options,
                            encodings[0], pattern.syntax.get(), &details);
  if (code != ONIG_NORMAL) fail(Fault::argument, "{}", message_of(code, &details));
  pattern.compiled.reset(compiled);
  return pattern;
}

Table<std::string, std::vector<int>> group_names(const Pattern& pattern) {
  using Names = Table<std::string, std::vector<int>>;
  const auto note = [](const OnigUChar* name, const OnigUChar* end, int count, int* groups, OnigRegex, void* names) {
    static_cast<Names*>(names)->emplace_back(std::string(name, end), std::vector(groups, groups + count));
    return 0;
  };
  Names names;
  onig_foreach_name(pattern.compiled.get(), note, &names);
  std::ranges::sort(names, {}, &Names::value_type::second);
  return names;
}

/// Oniguruma reads past the end of broken text. A frozen string is checked once, however often it is searched.
std::string_view checked_text(const Call& call, const Argument& given) {
  if (!mrb_string_p(given.value)) given.reject("a string");
  const std::string_view text(RSTRING_PTR(given.value), static_cast<std::size_t>(RSTRING_LEN(given.value)));
  const mrb_sym last_checked = mrb_intern_lit(call.mrb, "checked_text");
  if (mrb_obj_equal(call.mrb, mrb_iv_get(call.mrb, call.self, last_checked), given.value)) return text;
  if (!is_utf8(text)) fail(Fault::argument, "a pattern cannot search this text, which is not valid UTF-8");
  if (mrb_frozen_p(mrb_str_ptr(given.value))) mrb_iv_set(call.mrb, call.self, last_checked, given.value);
  return text;
}

/// The start and end of each group in bytes, or -1 for a group that took no part; nil without a match.
mrb_value search(mrb_state* mrb, const Pattern& pattern, std::string_view text, std::size_t from, bool backward) {
  if (from > text.size() || (from < text.size() && continues_character(text[from]))) return mrb_nil_value();
  const auto free_region = [](OnigRegion* region) { onig_region_free(region, 1); };
  const std::unique_ptr<OnigRegion, decltype(free_region)> region(onig_region_new());
  const std::unique_ptr<OnigMatchParam, decltype(&onig_free_match_param)> limits(onig_new_match_param(),
                                                                                 &onig_free_match_param);
  if (!region || !limits) throw std::bad_alloc();
  const unsigned long steps = most_steps + steps_per_byte * text.size();
  onig_set_retry_limit_in_match_of_match_param(limits.get(), steps);
  onig_set_retry_limit_in_search_of_match_param(limits.get(), steps);
  onig_set_match_stack_limit_size_of_match_param(limits.get(), most_remembered_places);

  const OnigUChar* start = bytes_of(text.data());
  const OnigUChar* end = start + text.size();
  const int code = onig_search_with_param(pattern.compiled.get(), start, end, start + from, backward ? start : end,
                                          region.get(), ONIG_OPTION_NONE, limits.get());
  if (code == ONIG_MISMATCH) return mrb_nil_value();
  if (code < 0) {
    fail(Fault::limit, "this pattern has too many ways to match the text. Avoid a repeat inside a repeat, like (a+)+");
  }
  const mrb_value places = mrb_ary_new_capa(mrb, mrb_int{region->num_regs} * 2);
  for (int group = 0; group < region->num_regs; ++group) {
    mrb_ary_push(mrb, places, write(mrb, region->beg[group]));
    mrb_ary_push(mrb, places, write(mrb, region->end[group]));
  }
  return places;
}

/// Sets $~ and the variables that follow from it, which Ruby code cannot assign.
void note_match(mrb_state* mrb, mrb_value match, mrb_value text, const std::vector<int>& places) {
  const mrb_int size = mrb_string_p(text) ? RSTRING_LEN(text) : -1;
  const auto place = [&](mrb_int index) -> mrb_int {
    return index < std::ssize(places) ? places[static_cast<std::size_t>(index)] : -1;
  };
  const auto set = [&](char name, mrb_value value) {
    const std::array letters{'$', name};
    mrb_gv_set(mrb, mrb_intern(mrb, letters.data(), letters.size()), value);
  };
  const auto part = [&](mrb_int from, mrb_int to) {
    return from >= 0 && from <= to && to <= size ? mrb_str_byte_subseq(mrb, text, from, to - from) : mrb_nil_value();
  };
  set('~', match);
  set('&', part(place(0), place(1)));
  set('`', part(0, place(0)));
  set('\'', part(place(1), size));
  for (mrb_int group = 1; group <= numbered_variables; ++group) {
    set(static_cast<char>('0' + group), part(place(group * 2), place(group * 2 + 1)));
  }
}

/// Stands in for a method of String that is written in C, and calls it unless the first argument is a Regexp.
mrb_value call_plain_or_pattern(mrb_state* mrb, mrb_value self) {
  const mrb_value* arguments = mrb_get_argv(mrb);
  const mrb_int count = mrb_get_argc(mrb);
  if (count == 0 || !mrb_object_p(arguments[0]) ||
      !mrb_iv_defined(mrb, arguments[0], mrb_intern_lit(mrb, "@wisp_pattern"))) {
    return reinterpret_cast<mrb_func_t>(mrb_cptr(mrb_proc_cfunc_env_get(mrb, 0)))(mrb, self);
  }
  return mrb_funcall_argv(mrb, self, mrb_symbol(mrb_proc_cfunc_env_get(mrb, 1)), count, arguments);
}

/// A wrapper in Ruby would make the method several times slower for plain strings.
void divert_patterns(mrb_state* mrb, const Name& method, const Name& substitute) {
  const mrb_sym name = mrb_symbol(write(mrb, method));
  RClass* owner = mrb->string_class;
  const mrb_method_t plain = mrb_method_search_vm(mrb, &owner, name);
  if (MRB_METHOD_UNDEF_P(plain) || !MRB_METHOD_FUNC_P(plain) || owner != mrb->string_class) {
    fail(Fault::state, "String#{} is not written in C", method.text);
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): mruby keeps flags in the pointer
  const std::array kept{mrb_cptr_value(mrb, reinterpret_cast<void*>(MRB_METHOD_FUNC(plain))), write(mrb, substitute)};
  mrb_method_t entry = {};
  MRB_METHOD_FROM_PROC(entry, mrb_proc_new_cfunc_with_env(mrb, &call_plain_or_pattern, kept.size(), kept.data()));
  mrb_define_method_raw(mrb, owner, name, entry);
}

} // namespace

void bind_regexp(Interpreter& ruby) {
  const Class<Pattern> pattern(ruby, "");
  Module library = native(ruby);
  library.function("compile_pattern", "", {arg("source"), arg("flags")},
                   [](const std::string& source, int flags) { return compile(source, flags); });
  library.function("group_names", "", {arg("pattern")}, [](Pattern& given) { return group_names(given); });
  library.function("search", "", {arg("pattern"), arg("text"), arg("from").range(0), arg("backward").or_else(false)},
                   [](Call& call, Pattern& given, mrb_value /*text*/, int from, bool backward) {
                     return search(call.mrb, given, checked_text(call, call.argument(1)),
                                   static_cast<std::size_t>(from), backward);
                   });
  library.function("note_match", "", {arg("match"), arg("text"), arg("places")},
                   [](Call& call, mrb_value match, mrb_value text, const Some<int>& places) {
                     note_match(call.mrb, match, text, places);
                   });
  library.function(
      "divert_patterns", "", {arg("method"), arg("substitute")},
      [](Call& call, const Name& method, const Name& substitute) { divert_patterns(call.mrb, method, substitute); });
}

} // namespace wisp::vm
