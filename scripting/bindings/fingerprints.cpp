// A hash of everything that a Ruby value holds. It depends on no address, and runs none of the game's code.
// Replays store these, so a change to what it gives needs a new Opening::hash_kind.
#include <bit>
#include <unordered_map>

#include "engine/core/random.hpp"
#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/live.hpp"

namespace wisp::vm {
namespace {

/// What Wisp::Fingerprint says of a class.
enum class Sort : std::uint8_t { opaque, plain, packed, named };

struct ClassFacts {
  Sort sort = Sort::opaque;
  std::vector<mrb_sym> transient;
};

class Hasher {
public:
  /// Objects whose ids are keys of `stops` are not entered. Whatever is opaque counts as `salt`.
  Hasher(Call& call, mrb_value stops, std::int64_t salt)
      : mrb_(call.mrb),
        advisor_(mrb_obj_value(mrb_module_get_under(mrb_, call.interpreter().wisp_module(), "Fingerprint"))),
        waiting_(mrb_ary_new(mrb_)),
        stops_(stops),
        salt_(static_cast<std::uint64_t>(salt)) {}

  std::uint64_t of_value(mrb_value value) && {
    add(value);
    return finish();
  }

  /// Scenes, objects and scripts are only named where a value refers to them. These are the ones to look into.
  std::uint64_t of_holders(mrb_value holders, mrb_value extra) && {
    for (mrb_int index = 0; index < RARRAY_LEN(mrb_ensure_array_type(mrb_, holders)); ++index) {
      add_holder(mrb_ary_entry(holders, index));
    }
    add(extra);
    return finish();
  }

private:
  void mix(std::uint64_t bits) { hash_ = (std::rotl(hash_, 23) ^ bits) * 0x9e3779b97f4a7c15 + 1; }
  void mix_number(double number) { mix(std::isnan(number) ? 1 : std::bit_cast<std::uint64_t>(number)); }
  void mix_point(Vec2 point) {
    mix_number(point.x);
    mix_number(point.y);
  }

  std::uint64_t finish() {
    const int arena = mrb_gc_arena_save(mrb_);
    for (mrb_int next = 0; next < RARRAY_LEN(waiting_); ++next) {
      add_contents(mrb_ary_entry(waiting_, next));
      mrb_gc_arena_restore(mrb_, arena);
    }
    return scramble(hash_);
  }

  std::uint64_t hash_of(mrb_sym name) {
    const auto [known, is_new] = names_.try_emplace(name);
    if (is_new) known->second = hash_bytes(name_of_symbol(mrb_, name));
    return known->second;
  }

  const ClassFacts& facts_of(mrb_value object) {
    RClass* kind = mrb_obj_class(mrb_, object);
    const auto [known, is_new] = classes_.try_emplace(kind);
    if (!is_new) return known->second;
    const mrb_value facts = mrb_ensure_array_type(mrb_, mrb_funcall(mrb_, advisor_, "facts", 1, mrb_obj_value(kind)));
    known->second.sort = static_cast<Sort>(mrb_as_int(mrb_, mrb_ary_entry(facts, 0)));
    for (mrb_int index = 1; index < RARRAY_LEN(facts); ++index) {
      known->second.transient.push_back(mrb_obj_to_sym(mrb_, mrb_ary_entry(facts, index)));
    }
    return known->second;
  }

  void add(mrb_value value) {
    mix(mrb_nil_p(value) ? UINT8_MAX : static_cast<std::uint64_t>(mrb_type(value)));
    switch (mrb_type(value)) {
      case MRB_TT_FALSE:
      case MRB_TT_TRUE: return;
      case MRB_TT_INTEGER: return mix(static_cast<std::uint64_t>(mrb_integer(value)));
      case MRB_TT_FLOAT: return mix_number(mrb_float(value));
      case MRB_TT_SYMBOL: return mix(hash_of(mrb_symbol(value)));
      case MRB_TT_STRING: return mix(hash_bytes(bytes_of(value)));
      case MRB_TT_CLASS:
      case MRB_TT_MODULE: return add(mrb_class_path(mrb_, mrb_class_ptr(value)));
      case MRB_TT_ARRAY:
      case MRB_TT_HASH:
      case MRB_TT_STRUCT:
      case MRB_TT_RANGE: return add_reference(value);
      default: return add_object(value);
    }
  }

  void add_object(mrb_value object) {
    if (const Vec2* point = vec2_in(object)) return mix_point(*point);
    if (const auto* entity = unwrap<EntityRef>(object)) return mix(static_cast<std::uint64_t>(entity->number));
    const Sort sort = mrb_immediate_p(object) ? Sort::opaque : facts_of(object).sort;
    if (sort == Sort::opaque) mix(salt_);
    if (sort == Sort::plain || sort == Sort::packed) add_reference(object);
  }

  /// Contents wait their turn, so that a long chain needs no deep recursion.
  void add_reference(mrb_value object) {
    if (mrb_hash_p(stops_) && mrb_hash_key_p(mrb_, stops_, mrb_int_value(mrb_, mrb_obj_id(object)))) return;
    const auto [place, is_new] = places_.try_emplace(mrb_ptr(object), places_.size());
    if (is_new) mrb_ary_push(mrb_, waiting_, object);
    mix(place->second);
  }

  void add_items(mrb_value items) {
    mix(static_cast<std::uint64_t>(RARRAY_LEN(items)));
    for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) add(mrb_ary_entry(items, index));
  }

  void add_contents(mrb_value object) {
    if (mrb_array_p(object) || mrb_type(object) == MRB_TT_STRUCT) return add_items(object);
    if (mrb_hash_p(object)) return add_items(flat_pairs(mrb_, object));
    if (mrb_range_p(object)) {
      const RRange* range = mrb_range_ptr(mrb_, object);
      add(RANGE_BEG(range));
      return add(RANGE_END(range));
    }
    if (const Grid* grid = unwrap<Grid>(object)) {
      mix(static_cast<std::uint64_t>(grid->width()));
      for (const std::int32_t cell : grid->values()) mix(static_cast<std::uint64_t>(cell));
      return;
    }
    if (facts_of(object).sort == Sort::plain) return add_variables(object);
    add(mrb_funcall(mrb_, advisor_, "contents", 1, object));
  }

  /// mruby keeps them in an order that depends on what else has been loaded, so they are sorted by name.
  void add_variables(mrb_value object) {
    const std::vector<mrb_sym>& transient = facts_of(object).transient;
    variables_.clear();
    const auto collect = [](mrb_state* /*mrb*/, mrb_sym name, mrb_value value, void* into) {
      static_cast<std::vector<Variable>*>(into)->push_back({0, name, value});
      return 0;
    };
    mrb_iv_foreach(mrb_, object, collect, &variables_);
    std::erase_if(variables_, [&](const Variable& each) {
      if (each.name == tags_) return !mrb_array_p(each.value) || RARRAY_LEN(each.value) == 0;
      return is_engines(each.name) || std::ranges::find(transient, each.name) != transient.end();
    });
    for (Variable& each : variables_) each.order = hash_of(each.name);
    std::ranges::sort(variables_, {}, &Variable::order);
    for (const Variable& each : variables_) {
      mix(each.order);
      add(each.value);
    }
  }

  bool is_engines(mrb_sym name) {
    const auto [known, is_new] = engines_.try_emplace(name);
    if (is_new) known->second = name_of_symbol(mrb_, name).starts_with("@wisp_");
    return known->second;
  }

  void add_holder(mrb_value holder) {
    if (mrb_immediate_p(holder)) return;
    if (const auto* entity = unwrap<EntityRef>(holder); entity != nullptr && entity->world->is_alive(entity->id)) {
      const Present self{*entity->world, entity->id};
      const Pose pose = self.pose();
      mix(static_cast<std::uint64_t>(entity->number));
      for (const Vec2 point : {self.position(), self.world.velocity(self.id), pose.scale}) mix_point(point);
      for (const double number : {pose.rotation, pose.z, pose.alpha, pose.visible ? 1.0 : 0.0}) mix_number(number);
    }
    add_variables(holder);
    const mrb_value life = mrb_iv_get(mrb_, holder, life_);
    const mrb_value scripts = mrb_object_p(life) ? mrb_iv_get(mrb_, life, scripts_) : mrb_nil_value();
    for (mrb_int index = 0; mrb_array_p(scripts) && index < RARRAY_LEN(scripts); ++index) {
      if (mrb_object_p(mrb_ary_entry(scripts, index))) add_variables(mrb_ary_entry(scripts, index));
    }
  }

  struct Variable {
    std::uint64_t order;
    mrb_sym name;
    mrb_value value;
  };

  mrb_state* mrb_;
  mrb_value advisor_;
  mrb_value waiting_;
  mrb_value stops_;
  std::uint64_t salt_;
  std::uint64_t hash_ = 0;
  mrb_sym tags_ = mrb_intern_lit(mrb_, "@wisp_tags");
  mrb_sym life_ = mrb_intern_lit(mrb_, "@wisp_life");
  mrb_sym scripts_ = mrb_intern_lit(mrb_, "@scripts");
  std::unordered_map<const void*, std::size_t> places_;
  std::unordered_map<const RClass*, ClassFacts> classes_;
  std::unordered_map<mrb_sym, std::uint64_t> names_;
  std::unordered_map<mrb_sym, bool> engines_;
  std::vector<Variable> variables_;
};

} // namespace

void bind_fingerprints(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("fingerprint", "", {arg("value"), arg("stops"), arg("salt")},
                   [](Call& call, mrb_value value, mrb_value stops, std::int64_t salt) {
                     return static_cast<std::int64_t>(Hasher(call, stops, salt).of_value(value));
                   });
  library.function("hash_state", "", {arg("holders"), arg("extra")}, [](Call& call, mrb_value all, mrb_value extra) {
    return static_cast<std::int64_t>(Hasher(call, mrb_nil_value(), 0).of_holders(all, extra));
  });
}

} // namespace wisp::vm
