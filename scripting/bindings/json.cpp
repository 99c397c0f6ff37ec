#include <nlohmann/json.hpp>

#include "scripting/bindings/binding.hpp"

namespace wisp::vm {
namespace {

using Json = nlohmann::json;
constexpr std::size_t deepest = 100;

/// Builds Ruby values as the parser meets them. Each is put into its container at once, which keeps it alive.
class Builder final : public nlohmann::json_sax<Json> {
public:
  Builder(mrb_state* mrb, bool symbols) : mrb_(mrb), symbols_(symbols), open_{mrb_ary_new(mrb)} {}

  mrb_value result() const { return mrb_ary_entry(open_.front(), 0); }

  bool null() override { return add(mrb_nil_value()); }
  bool boolean(bool value) override { return add(write(mrb_, value)); }
  bool number_integer(std::int64_t value) override { return add(write(mrb_, value)); }
  bool number_unsigned(std::uint64_t value) override {
    return add(value > INT64_MAX ? write(mrb_, static_cast<double>(value))
                                 : write(mrb_, static_cast<std::int64_t>(value)));
  }
  bool number_float(double value, const std::string& /*text*/) override { return add(write(mrb_, value)); }
  bool string(std::string& value) override { return add(write(mrb_, value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(mrb_hash_new(mrb_)); }
  bool start_array(std::size_t /*size*/) override { return open(mrb_ary_new(mrb_)); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool key(std::string& value) override {
    key_ = value;
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view reason = error.what();
    fail(Fault::argument, "this is not valid JSON:{}", reason.substr(reason.find(']') + 1, 200));
  }

private:
  bool add(mrb_value value) {
    if (mrb_array_p(open_.back())) {
      mrb_ary_push(mrb_, open_.back(), value);
    } else {
      mrb_hash_set(mrb_, open_.back(), symbols_ ? write(mrb_, Name{key_}) : write(mrb_, key_), value);
    }
    mrb_gc_arena_restore(mrb_, arena_);
    return true;
  }

  bool open(mrb_value container) {
    if (open_.size() > deepest) fail(Fault::limit, "this JSON is nested more than {} deep", deepest);
    add(container);
    open_.push_back(container);
    return true;
  }

  mrb_state* mrb_;
  bool symbols_;
  std::vector<mrb_value> open_;
  int arena_ = mrb_gc_arena_save(mrb_);
  std::string key_;
};

std::optional<std::string> quoted(const std::string& text) {
  try {
    return Json(text).dump();
  } catch (const Json::type_error&) {
    return std::nullopt;
  }
}

/// Writes only what JSON has a form for. The Ruby library turns other values into those, or says what is wrong.
class Writer {
public:
  Writer(mrb_state* mrb, bool pretty) : mrb_(mrb), pretty_(pretty) {}

  std::optional<std::string> text_of(mrb_value value) && {
    return add(value, 0) ? std::optional(std::move(out_)) : std::nullopt;
  }

private:
  bool add(mrb_value value, std::size_t depth) {
    if (mrb_array_p(value) || mrb_hash_p(value)) return add_container(value, depth);
    if (mrb_string_p(value) || mrb_symbol_p(value)) return add_string(value);
    if (mrb_float_p(value) && std::isfinite(mrb_float(value))) {
      out_ += Json(mrb_float(value)).dump();
    } else if (mrb_nil_p(value)) {
      out_ += "null";
    } else if (mrb_integer_p(value) || mrb_true_p(value) || mrb_false_p(value)) {
      out_ += show(mrb_, value);
    } else {
      return false;
    }
    return true;
  }

  bool add_string(mrb_value value) {
    if (mrb_symbol_p(value)) value = mrb_sym_str(mrb_, mrb_symbol(value));
    if (!mrb_string_p(value)) return false;
    const auto text = quoted({RSTRING_PTR(value), static_cast<std::size_t>(RSTRING_LEN(value))});
    if (text) out_ += *text;
    return text.has_value();
  }

  bool add_container(mrb_value container, std::size_t depth) {
    constexpr std::size_t longest = std::size_t{256} << 20;
    if (depth > deepest) fail(Fault::limit, "this is nested more than {} deep, or holds itself", deepest);
    const int arena = mrb_gc_arena_save(mrb_);
    const bool is_hash = mrb_hash_p(container);
    const mrb_value keys = is_hash ? mrb_hash_keys(mrb_, container) : mrb_nil_value();
    const mrb_value items = is_hash ? mrb_hash_values(mrb_, container) : container;
    out_ += is_hash ? '{' : '[';
    for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) {
      if (out_.size() > longest)
        fail(Fault::limit, "this is too large to write as JSON: the most is {} MB", longest >> 20);
      if (index > 0) out_ += ',';
      start_line(depth + 1);
      if (is_hash && !add_key(RARRAY_PTR(keys)[index])) return false;
      if (!add(RARRAY_PTR(items)[index], depth + 1)) return false;
    }
    if (RARRAY_LEN(items) > 0) start_line(depth);
    out_ += is_hash ? '}' : ']';
    mrb_gc_arena_restore(mrb_, arena);
    return true;
  }

  bool add_key(mrb_value key) {
    if (!add_string(mrb_integer_p(key) ? write(mrb_, show(mrb_, key)) : key)) return false;
    out_ += pretty_ ? ": " : ":";
    return true;
  }

  void start_line(std::size_t depth) {
    if (pretty_) out_.append("\n").append(depth * 2, ' ');
  }

  mrb_state* mrb_;
  bool pretty_;
  std::string out_;
};

} // namespace

void bind_json(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("parse_json", "", {arg("text"), arg("symbolize_names")},
                   [](Call& call, const std::string& text, bool symbols) {
                     Builder builder(call.mrb, symbols);
                     Json::sax_parse(text, &builder);
                     return builder.result();
                   });
  library.function("json_text", "", {arg("value"), arg("pretty")},
                   [](Call& call, mrb_value value, bool pretty) { return Writer(call.mrb, pretty).text_of(value); });
  library.function("utf8?", "", {arg("text")}, [](const std::string& text) { return quoted(text).has_value(); });
}

} // namespace wisp::vm
