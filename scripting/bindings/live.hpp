// What saving, hot reload and replays need to be fast.
#pragma once

#include <cstdint>

#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

/// Also binds the four that follow.
void bind_restoring(Interpreter& ruby);
void bind_encoding(Interpreter& ruby);
void bind_saved_text(Interpreter& ruby);
void bind_decoding(Interpreter& ruby);
void bind_fingerprints(Interpreter& ruby);

/// While a game is being restored, its setups run again and must leave no trace.
void set_muted(Host& host, bool on);

inline std::string_view bytes_of(mrb_value string) {
  return {RSTRING_PTR(string), static_cast<std::size_t>(RSTRING_LEN(string))};
}

/// Valid until the next call.
inline std::string_view name_of_symbol(mrb_state* mrb, mrb_sym symbol) {
  mrb_int length = 0;
  const char* name = mrb_sym_name_len(mrb, symbol, &length);
  return {name, static_cast<std::size_t>(length)};
}

/// A hash's keys and values in turn. Unlike a walk of the hash itself, this is safe from Ruby that changes it.
inline mrb_value flat_pairs(mrb_state* mrb, mrb_value hash) {
  mrb_value pairs = mrb_ary_new_capa(mrb, 2 * mrb_hash_size(mrb, hash));
  const auto add = [](mrb_state* state, mrb_value key, mrb_value value, void* into) {
    mrb_ary_push(state, *static_cast<mrb_value*>(into), key);
    mrb_ary_push(state, *static_cast<mrb_value*>(into), value);
    return 0;
  };
  mrb_hash_foreach(mrb, mrb_hash_ptr(hash), add, &pairs);
  return pairs;
}

} // namespace wisp::vm
