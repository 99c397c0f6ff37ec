// The loop of Wisp::Encoder. It writes numbers, names, arrays and hashes itself, and asks the encoder about the rest.
#include <fmt/format.h>

#include <unordered_map>

#include "scripting/bindings/live.hpp"
#include "scripting/vm/watchdog.hpp"

namespace wisp::vm {
namespace {

constexpr std::size_t longest_text = std::size_t{256} << 20;
constexpr int deepest = 90;

bool needs_no_escape(std::string_view text) {
  return std::ranges::all_of(text, [](char each) { return each >= ' ' && each <= '~' && each != '"' && each != '\\'; });
}

class ValueWriter {
public:
  ValueWriter(Call& call, mrb_value encoder)
      : call_(call), mrb_(call.mrb), encoder_(encoder), waiting_(mrb_ary_new(mrb_)) {}

  /// The members "value" and "table" of a document.
  std::string text_of(mrb_value root) && {
    out_ = "\"value\":";
    add(root);
    out_ += ",\"table\":[";
    const int arena = mrb_gc_arena_save(mrb_);
    for (mrb_int next = 0; next < RARRAY_LEN(waiting_); next += waiting_stride) {
      if (next > 0) out_ += ',';
      if (out_.size() > longest_text)
        fail(Fault::limit, "this is too large to save: the most is {} MB", longest_text >> 20);
      call_.interpreter().watchdog().restart_clock();
      owner_ = mrb_ary_entry(waiting_, next + 1);
      name_ = mrb_ary_entry(waiting_, next + 2);
      add_entry(mrb_ary_entry(waiting_, next));
      mrb_gc_arena_restore(mrb_, arena);
    }
    return std::move(out_) + ']';
  }

private:
  static constexpr mrb_int waiting_stride = 3; ///< an object, and the owner and name of the variable that led to it

  void add(mrb_value value) {
    if (mrb_nil_p(value)) {
      out_ += "null";
    } else if (mrb_true_p(value) || mrb_false_p(value)) {
      out_ += mrb_test(value) ? "true" : "false";
    } else if (mrb_integer_p(value)) {
      out_ += fmt::format_int(mrb_integer(value)).c_str();
    } else if (mrb_float_p(value)) {
      add_float(mrb_float(value));
    } else if (mrb_string_p(value) && needs_no_escape(bytes_of(value))) {
      out_.append("\"").append(bytes_of(value)).append("\"");
    } else if (mrb_symbol_p(value) && needs_no_escape(name_of_symbol(mrb_, mrb_symbol(value)))) {
      out_.append(R"(["symbol",")").append(name_of_symbol(mrb_, mrb_symbol(value))).append("\"]");
    } else if (const Vec2* point = vec2_in(value)) {
      out_ += R"(["vec2",)";
      add_float(point->x);
      out_ += ',';
      add_float(point->y);
      out_ += ']';
    } else {
      add_other(value);
    }
  }

  void add_float(double number) {
    if (!std::isfinite(number)) {
      const char* infinity = number > 0 ? "Infinity" : "-Infinity";
      out_.append(R"(["float",")").append(std::isnan(number) ? "NaN" : infinity).append("\"]");
      return;
    }
    const std::size_t start = out_.size();
    fmt::format_to(std::back_inserter(out_), "{}", number);
    if (out_.find_first_of(".e", start) == std::string::npos) out_ += ".0";
  }

  void add_other(mrb_value value) {
    const bool has_place = !mrb_immediate_p(value) && places_.contains(mrb_ptr(value));
    if (!has_place && !mrb_array_p(value) && !mrb_hash_p(value)) {
      const int arena = mrb_gc_arena_save(mrb_);
      const mrb_value form = ask(inline_form_, value);
      if (!mrb_nil_p(form)) add_form(form);
      mrb_gc_arena_restore(mrb_, arena);
      if (!mrb_nil_p(form)) return;
    }
    const auto [place, is_new] = places_.try_emplace(mrb_ptr(value), places_.size());
    if (is_new) {
      for (const mrb_value part : {value, owner_, name_}) mrb_ary_push(mrb_, waiting_, part);
    }
    out_.append(R"(["ref",)").append(fmt::format_int(place->second).c_str()).append("]");
  }

  void add_entry(mrb_value object) {
    const RClass* kind = mrb_obj_class(mrb_, object);
    if (kind == mrb_->array_class) {
      out_ += R"(["array",)";
      add_list(object, mrb_nil_value());
      out_ += ']';
    } else if (kind == mrb_->hash_class && !MRB_RHASH_DEFAULT_P(object)) {
      out_ += R"(["hash",)";
      add_list(flat_pairs(mrb_, object), mrb_nil_value());
      out_ += ",null]";
    } else {
      add_form(ask(table_form_, object));
    }
  }

  /// With an `owner`, the items are the names and values of its variables.
  void add_list(mrb_value items, mrb_value owner) {
    out_ += '[';
    for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) {
      if (index > 0) out_ += ',';
      if (!mrb_nil_p(owner) && index % 2 == 0) {
        owner_ = owner;
        name_ = mrb_ary_entry(items, index);
      }
      add(mrb_ary_entry(items, index));
    }
    out_ += ']';
  }

  /// Either finished text, or [opening text, a list of values or nil, more values, the owner of the list].
  void add_form(mrb_value form) {
    if (mrb_string_p(form)) {
      out_ += bytes_of(form);
      return;
    }
    if (++depth_ > deepest) fail(Fault::limit, "this is nested too deeply to save: the most is {}", deepest);
    const auto part = [&](mrb_int index) { return mrb_ary_entry(mrb_ensure_array_type(mrb_, form), index); };
    out_ += bytes_of(mrb_ensure_string_type(mrb_, part(0)));
    if (mrb_array_p(part(1))) {
      out_ += ',';
      add_list(part(1), part(3));
    }
    for (mrb_int index = 0; mrb_array_p(part(2)) && index < RARRAY_LEN(part(2)); ++index) {
      out_ += ',';
      add(mrb_ary_entry(part(2), index));
    }
    out_ += ']';
    --depth_;
  }

  mrb_value ask(mrb_sym question, mrb_value value) {
    return mrb_funcall_id(mrb_, encoder_, question, 3, value, owner_, name_);
  }

  Call& call_;
  mrb_state* mrb_;
  mrb_value encoder_;
  mrb_value waiting_;
  mrb_sym inline_form_ = mrb_intern_lit(mrb_, "inline_form");
  mrb_sym table_form_ = mrb_intern_lit(mrb_, "table_form");
  mrb_value owner_ = mrb_nil_value();
  mrb_value name_ = mrb_nil_value();
  std::unordered_map<const void*, std::size_t> places_;
  std::string out_;
  int depth_ = 0;
};

} // namespace

void bind_encoding(Interpreter& ruby) {
  native(ruby).function("encode", "", {arg("value"), arg("encoder")},
                        [](Call& call, mrb_value value, mrb_value by) { return ValueWriter(call, by).text_of(value); });
}

} // namespace wisp::vm
