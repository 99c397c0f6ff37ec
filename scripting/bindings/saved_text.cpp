// Parses the encoder's JSON. Most of a saved game is symbols and points, so those are made at once, where a general
// parser would make an array and two strings of each.
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "scripting/bindings/live.hpp"

namespace wisp::vm {
namespace {

using Json = nlohmann::json;

/// Each value is put into its container at once, which keeps it alive.
class SavedText final : public nlohmann::json_sax<Json> {
public:
  explicit SavedText(mrb_state* mrb) : mrb_(mrb), open_{mrb_ary_new(mrb)} {}

  mrb_value result() const { return mrb_ary_entry(open_.front(), 0); }

  bool null() override { return add(mrb_nil_value()); }
  bool boolean(bool value) override { return add(mrb_bool_value(value)); }
  bool number_integer(std::int64_t value) override { return add(mrb_int_value(mrb_, value)); }
  bool number_unsigned(std::uint64_t value) override {
    return value > INT64_MAX ? number_float(static_cast<double>(value), "")
                             : number_integer(static_cast<std::int64_t>(value));
  }
  bool number_float(double value, const std::string& /*text*/) override {
    if (held_ != Held::vec2 || parts_ == point_.size()) return add(mrb_float_value(mrb_, value));
    point_.at(parts_++) = value;
    return true;
  }
  bool string(std::string& value) override {
    if (held_ == Held::opening && (value == "symbol" || value == "vec2")) {
      held_ = value == "symbol" ? Held::symbol : Held::vec2;
    } else if (held_ == Held::symbol && parts_ == 0) {
      name_ = value;
      ++parts_;
    } else {
      release();
      add(value == "ref" ? ref_ : to_ruby(mrb_, value));
    }
    return true;
  }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(std::string& value) override {
    key_ = value;
    return true;
  }
  bool start_object(std::size_t /*size*/) override {
    release();
    return open(mrb_hash_new(mrb_));
  }
  bool end_object() override { return close(); }
  bool start_array(std::size_t /*size*/) override {
    release();
    if (!is_in_list_of_values()) return open(mrb_ary_new(mrb_));
    held_ = Held::opening;
    parts_ = 0;
    return true;
  }
  bool end_array() override {
    const bool whole = (held_ == Held::symbol && parts_ == 1) || (held_ == Held::vec2 && parts_ == point_.size());
    if (!whole) {
      release();
      return close();
    }
    if (std::exchange(held_, Held::nothing) == Held::vec2) return add(write(mrb_, Vec2{point_[0], point_[1]}));
    const auto [known, is_new] = symbols_.try_emplace(name_);
    if (is_new) known->second = mrb_intern(mrb_, name_.data(), name_.size());
    return add(mrb_symbol_value(known->second));
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    constexpr std::size_t longest = 200;
    const std::string_view reason = error.what();
    fail(Fault::argument, "this is not valid JSON:{}", reason.substr(reason.find(']') + 1, longest));
  }

private:
  /// An array that has begun, and may yet turn out to be a symbol or a point.
  enum class Held : std::uint8_t { nothing, opening, symbol, vec2 };

  bool is_in_list_of_values() const {
    constexpr std::size_t list_depth = 5; // the result, the document, its table, an entry, and the entry's list
    if (open_.size() != list_depth || !mrb_array_p(open_[list_depth - 2])) return false;
    const mrb_value kind = mrb_ary_entry(open_[list_depth - 2], 0);
    if (!mrb_string_p(kind)) return false;
    const std::string_view name = bytes_of(kind);
    return name == "hash" || name == "array" || name == "object" || name == "struct" || name == "set";
  }

  /// It is an ordinary array after all.
  void release() {
    const Held held = std::exchange(held_, Held::nothing);
    if (held == Held::nothing) return;
    open(mrb_ary_new(mrb_));
    if (held != Held::opening) add(to_ruby(mrb_, held == Held::symbol ? "symbol" : "vec2"));
    for (std::size_t index = 0; index < parts_; ++index) {
      add(held == Held::symbol ? to_ruby(mrb_, name_) : mrb_float_value(mrb_, point_.at(index)));
    }
  }

  bool add(mrb_value value) {
    if (held_ != Held::nothing) release();
    if (mrb_array_p(open_.back())) {
      mrb_ary_push(mrb_, open_.back(), value);
    } else {
      mrb_hash_set(mrb_, open_.back(), to_ruby(mrb_, key_), value);
    }
    mrb_gc_arena_restore(mrb_, arena_);
    return true;
  }

  bool open(mrb_value container) {
    constexpr std::size_t deepest = 200;
    if (open_.size() > deepest) fail(Fault::limit, "this JSON is nested more than {} deep", deepest);
    add(container);
    open_.push_back(container);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  mrb_state* mrb_;
  std::vector<mrb_value> open_;
  mrb_value ref_ = to_ruby(mrb_, "ref"); ///< shared, as decoding copies every string
  int arena_ = mrb_gc_arena_save(mrb_);
  std::string key_;
  Held held_ = Held::nothing;
  std::size_t parts_ = 0;
  std::string name_;
  std::array<double, 2> point_{};
  std::unordered_map<std::string, mrb_sym> symbols_;
};

} // namespace

void bind_saved_text(Interpreter& ruby) {
  native(ruby).function("parse_saved", "", {arg("text")}, [](Call& call, const std::string& text) {
    SavedText builder(call.mrb);
    Json::sax_parse(text, &builder);
    return builder.result();
  });
}

} // namespace wisp::vm
