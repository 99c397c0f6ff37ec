// The loops of Wisp::Decoder and Wisp::RecordCheck. What is rare is left to them.
#include "engine/core/finally.hpp"
#include "scripting/bindings/live.hpp"
#include "scripting/vm/watchdog.hpp"

namespace wisp::vm {
namespace {

bool is_kind(mrb_value item, std::string_view kind) {
  if (!mrb_array_p(item)) return false;
  const mrb_value first = mrb_ary_entry(item, 0);
  return mrb_string_p(first) && bytes_of(first) == kind;
}

class ValueReader {
public:
  ValueReader(Call& call, mrb_value decoder, mrb_value objects)
      : call_(call), mrb_(call.mrb), decoder_(decoder), objects_(mrb_ensure_array_type(mrb_, objects)) {}

  mrb_value decode(mrb_value item) {
    if (mrb_string_p(item)) return mrb_str_dup(mrb_, item);
    if (!mrb_array_p(item)) return item;
    const mrb_value first = mrb_ary_entry(item, 1);
    const mrb_value second = mrb_ary_entry(item, 2);
    if (is_kind(item, "symbol") && mrb_string_p(first)) return mrb_symbol_value(mrb_intern_str(mrb_, first));
    if (is_kind(item, "ref") && mrb_integer_p(first)) {
      const mrb_int place = mrb_integer(first);
      if (place >= 0 && place < RARRAY_LEN(objects_)) return mrb_ary_entry(objects_, place);
    }
    if (is_kind(item, "vec2") && mrb_float_p(first) && mrb_float_p(second)) {
      return write(mrb_, Vec2{mrb_float(first), mrb_float(second)});
    }
    return mrb_funcall_id(mrb_, decoder_, named(decode_other_, "decode_other"), 1, item);
  }

  /// A key must be whole before it is hashed. What a container holds comes after it in the table, unless it was met
  /// earlier somewhere else, so those with containers for keys are filled once more.
  void fill(mrb_value table) {
    std::vector<mrb_int> keyed;
    for (mrb_int place = 0; place < RARRAY_LEN(mrb_ensure_array_type(mrb_, table)); ++place) {
      const mrb_value entry = mrb_ary_entry(table, place);
      if (is_kind(entry, "hash") || is_kind(entry, "set")) {
        keyed.push_back(place);
      } else {
        fill_one(place, entry);
      }
    }
    std::for_each(keyed.rbegin(), keyed.rend(), [&](auto place) { fill_one(place, mrb_ary_entry(table, place)); });
    for (const mrb_int place : keyed) {
      if (has_container_key(mrb_ary_entry(table, place))) fill_one(place, mrb_ary_entry(table, place));
    }
  }

private:
  /// Looking a name up is slow, so it is done at most once.
  mrb_sym named(mrb_sym& known, const char* name) const {
    return known != 0 ? known : known = mrb_intern_cstr(mrb_, name);
  }

  mrb_value items_of(mrb_value entry) const { return mrb_ensure_array_type(mrb_, mrb_ary_entry(entry, 1)); }

  bool has_container_key(mrb_value entry) const {
    const mrb_value items = items_of(entry);
    const mrb_int stride = is_kind(entry, "set") ? 1 : 2;
    for (mrb_int index = 0; index < RARRAY_LEN(items); index += stride) {
      if (is_kind(mrb_ary_entry(items, index), "ref")) return true;
    }
    return false;
  }

  void fill_one(mrb_int place, mrb_value entry) {
    const mrb_value object = mrb_ary_entry(objects_, place);
    if (mrb_immediate_p(object) || mrb_frozen_p(mrb_basic_ptr(object))) return;
    call_.interpreter().watchdog().restart_clock();
    const int arena = mrb_gc_arena_save(mrb_);
    if (is_kind(entry, "array") && mrb_array_p(object)) {
      fill_array(object, items_of(entry));
    } else if (is_kind(entry, "hash") && mrb_hash_p(object)) {
      fill_hash(object, items_of(entry), mrb_ary_entry(entry, 2));
    } else {
      mrb_funcall_id(mrb_, decoder_, named(fill_other_, "fill_other"), 2, object, entry);
    }
    mrb_gc_arena_restore(mrb_, arena);
  }

  void fill_array(mrb_value array, mrb_value items) {
    const int arena = mrb_gc_arena_save(mrb_);
    mrb_ary_resize(mrb_, array, RARRAY_LEN(items));
    for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) {
      mrb_ary_set(mrb_, array, index, decode(mrb_ary_entry(items, index)));
      mrb_gc_arena_restore(mrb_, arena);
    }
  }

  /// Most hashes are records that nothing has changed since they were last filled.
  bool holds_already(mrb_value hash, mrb_value items) {
    struct Walk {
      ValueReader& reader;
      mrb_value items;
      mrb_int index = 0;
    } walk{*this, items};
    const auto compare = [](mrb_state* /*mrb*/, mrb_value key, mrb_value value, void* data) {
      Walk& state = *static_cast<Walk*>(data);
      if (!mrb_symbol_p(key) || !state.reader.is_item(key, mrb_ary_entry(state.items, state.index)) ||
          !state.reader.is_item(value, mrb_ary_entry(state.items, state.index + 1))) {
        return 1;
      }
      state.index += 2;
      return 0;
    };
    if (2 * mrb_hash_size(mrb_, hash) != RARRAY_LEN(items)) return false;
    mrb_hash_foreach(mrb_, mrb_hash_ptr(hash), compare, &walk);
    return walk.index == RARRAY_LEN(items);
  }

  bool is_item(mrb_value value, mrb_value item) const {
    if (!mrb_array_p(item)) return mrb_obj_eq(mrb_, value, item);
    const mrb_value place = mrb_ary_entry(item, 1);
    return is_kind(item, "ref") && mrb_integer_p(place) &&
           mrb_obj_eq(mrb_, value, mrb_ary_entry(objects_, mrb_integer(place)));
  }

  void fill_hash(mrb_value hash, mrb_value items, mrb_value fallback) {
    const int arena = mrb_gc_arena_save(mrb_);
    if (holds_already(hash, items) && mrb_nil_p(fallback) && !MRB_RHASH_DEFAULT_P(hash)) return;
    mrb_hash_clear(mrb_, hash);
    for (mrb_int index = 0; index < RARRAY_LEN(items); index += 2) {
      const mrb_value key = decode(mrb_ary_entry(items, index));
      mrb_hash_set(mrb_, hash, key, decode(mrb_ary_entry(items, index + 1)));
      mrb_gc_arena_restore(mrb_, arena);
    }
    if (!mrb_nil_p(fallback) || MRB_RHASH_DEFAULT_P(hash)) mrb_funcall(mrb_, hash, "default=", 1, decode(fallback));
  }

  Call& call_;
  mrb_state* mrb_;
  mrb_value decoder_;
  mrb_value objects_;
  mrb_sym decode_other_ = 0;
  mrb_sym fill_other_ = 0;
};

/// Says only whether a value has one of RecordCheck's shapes. If it has not, Ruby looks again for the reason.
class ShapeCheck {
public:
  explicit ShapeCheck(Call& call)
      : mrb_(call.mrb), shapes_(mrb_module_get_under(mrb_, call.interpreter().wisp_module(), "RecordCheck")) {}

  bool fits(mrb_value value, mrb_value shape) {
    const Finally leave([this] { --depth_; });
    if (++depth_ > deepest) fail(Fault::limit, "a record's shape can be nested at most {} deep", deepest);
    if (mrb_class_p(shape)) return mrb_obj_is_kind_of(mrb_, value, mrb_class_ptr(shape));
    if (mrb_symbol_p(shape)) return mrb_true_p(value) || (mrb_false_p(value) && !mrb_nil_p(value));
    if (mrb_hash_p(shape)) return mrb_hash_p(value) && fits_record(value, shape);
    if (mrb_array_p(shape)) {
      return mrb_array_p(value) && RARRAY_LEN(value) == RARRAY_LEN(shape) &&
             each_fits(value, [&](mrb_int index) { return mrb_ary_entry(shape, index); });
    }
    const RClass* kind = mrb_obj_class(mrb_, shape);
    const auto part = [&](mrb_int index) { return mrb_ary_entry(shape, index); }; // a struct is laid out as an array
    if (kind == maybe_) return mrb_nil_p(value) || fits(value, part(0));
    if (kind == list_) return mrb_array_p(value) && each_fits(value, [&](mrb_int /*index*/) { return part(0); });
    if (kind == hash_) {
      return mrb_hash_p(value) && each_fits(flat_pairs(mrb_, value), [&](mrb_int index) { return part(index % 2); });
    }
    return mrb_test(mrb_funcall_id(mrb_, shape, call_, 1, value));
  }

private:
  static constexpr int deepest = 64;

  template <class ShapeAt>
  bool each_fits(mrb_value items, const ShapeAt& shape_at) {
    const int arena = mrb_gc_arena_save(mrb_);
    for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) {
      if (!fits(mrb_ary_entry(items, index), shape_at(index))) return false;
      mrb_gc_arena_restore(mrb_, arena);
    }
    return true;
  }

  bool fits_record(mrb_value record, mrb_value shapes) {
    const mrb_value pairs = flat_pairs(mrb_, shapes);
    for (mrb_int index = 0; index < RARRAY_LEN(pairs); index += 2) {
      if (!fits(mrb_hash_get(mrb_, record, mrb_ary_entry(pairs, index)), mrb_ary_entry(pairs, index + 1))) return false;
    }
    return true;
  }

  mrb_state* mrb_;
  int depth_ = 0;
  RClass* shapes_;
  mrb_sym call_ = mrb_intern_lit(mrb_, "call");
  const RClass* maybe_ = mrb_class_get_under(mrb_, shapes_, "Maybe");
  const RClass* list_ = mrb_class_get_under(mrb_, shapes_, "ListOf");
  const RClass* hash_ = mrb_class_get_under(mrb_, shapes_, "HashOf");
};

/// An empty object for each entry. The block makes all but arrays and hashes.
mrb_value shells_of(mrb_state* mrb, mrb_value table, mrb_value block) {
  if (!mrb_proc_p(block)) fail(Fault::type, "this needs a block");
  const mrb_value shells = mrb_ary_new_capa(mrb, RARRAY_LEN(mrb_ensure_array_type(mrb, table)));
  const int arena = mrb_gc_arena_save(mrb);
  for (mrb_int place = 0; place < RARRAY_LEN(table); ++place) {
    const mrb_value entry = mrb_ary_entry(table, place);
    if (is_kind(entry, "array") || is_kind(entry, "hash")) {
      mrb_ary_push(mrb, shells, is_kind(entry, "array") ? mrb_ary_new(mrb) : mrb_hash_new(mrb));
    } else {
      mrb_ary_push(mrb, shells, mrb_yield(mrb, block, entry));
    }
    mrb_gc_arena_restore(mrb, arena);
  }
  return shells;
}

} // namespace

void bind_decoding(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("decode", "", {arg("item"), arg("objects"), arg("decoder")},
                   [](Call& call, mrb_value item, mrb_value objects, mrb_value decoder) {
                     return ValueReader(call, decoder, objects).decode(item);
                   });
  library.function("shells", "", {arg("table")},
                   [](Call& call, mrb_value table, Block block) { return shells_of(call.mrb, table, block.value); });
  library.function("fill_table", "", {arg("table"), arg("objects"), arg("decoder")},
                   [](Call& call, mrb_value table, mrb_value objects, mrb_value decoder) {
                     ValueReader(call, decoder, objects).fill(table);
                   });
  library.function("fits?", "", {arg("value"), arg("shape")},
                   [](Call& call, mrb_value value, mrb_value shape) { return ShapeCheck(call).fits(value, shape); });
}

} // namespace wisp::vm
