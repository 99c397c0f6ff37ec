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

void generate(const Argument& given, std::string& out, std::size_t depth);

void generate_container(const Argument& given, std::string& out, std::size_t depth) {
  constexpr std::size_t longest = std::size_t{256} << 20;
  if (depth > deepest) fail(Fault::limit, "this is nested more than {} deep, or holds itself", deepest);
  const int arena = mrb_gc_arena_save(given.mrb);
  const bool is_hash = mrb_hash_p(given.value);
  const mrb_value keys = is_hash ? mrb_hash_keys(given.mrb, given.value) : mrb_nil_value();
  const mrb_value items = is_hash ? mrb_hash_values(given.mrb, given.value) : given.value;
  out += is_hash ? '{' : '[';
  for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) {
    if (out.size() > longest) fail(Fault::limit, "this is too large to write as JSON");
    if (index > 0) out += ',';
    if (is_hash) {
      const mrb_value key = RARRAY_PTR(keys)[index];
      generate(given.part(mrb_integer_p(key) ? write(given.mrb, show(given.mrb, key))
                                             : write(given.mrb, read<Name>(given.part(key)).text)),
               out, depth);
      out += ':';
    }
    generate(given.part(RARRAY_PTR(items)[index]), out, depth + 1);
  }
  out += is_hash ? '}' : ']';
  mrb_gc_arena_restore(given.mrb, arena);
}

void generate(const Argument& given, std::string& out, std::size_t depth) {
  const mrb_value value = given.value;
  if (mrb_array_p(value) || mrb_hash_p(value)) {
    generate_container(given, out, depth);
  } else if (mrb_string_p(value) || mrb_symbol_p(value)) {
    const auto text = quoted(read<Name>(given).text);
    if (!text) given.reject("text in UTF-8", Fault::argument);
    out += *text;
  } else if (mrb_float_p(value) && std::isfinite(mrb_float(value))) {
    out += Json(mrb_float(value)).dump();
  } else if (mrb_nil_p(value)) {
    out += "null";
  } else if (mrb_integer_p(value) || mrb_true_p(value) || mrb_false_p(value)) {
    out += show(given.mrb, value);
  } else {
    given.reject("nil, true, false, a finite number, a string, a symbol, an array or a hash");
  }
}

} // namespace

void bind_json(Interpreter& ruby) {
  Module json(ruby, "JSON", "Reads and writes JSON text.");
  json.function("parse", "The value that the text describes.", {arg("text"), key("symbolize_names").or_else(false)},
                [](Call& call, const std::string& text, bool symbols) {
                  Builder builder(call.mrb, symbols);
                  Json::sax_parse(text, &builder);
                  return builder.result();
                });
  json.function("generate", "The text for a value.", {arg("value")}, [](Call& call, mrb_value /*value*/) {
    std::string text;
    generate(call.argument(0), text, 0);
    return text;
  });
  native(ruby).function("utf8?", "", {arg("text")}, [](const std::string& text) { return quoted(text).has_value(); });
}

} // namespace wisp::vm
