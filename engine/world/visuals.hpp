// What the objects of a world look like, kept in the order of drawing.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "engine/render/sketch.hpp"
#include "engine/world/animation.hpp"
#include "engine/world/objects.hpp"

namespace wisp {

class Effect;

using VisualId = Handle<struct VisualTag>;

/// A sprite, a shape or text, or what a draw handler recorded. Each is centred on its object.
using Look = std::variant<std::monostate, Animation, std::unique_ptr<Figure>, std::shared_ptr<const Sketch>>;

struct Visual {
  Look look;
  std::uint32_t name = 0; ///< the caller's own number
  Vec2 offset;
  Vec2 scale{1, 1};
  double rotation = 0;
  double z = 0;     ///< added to its object's
  double speed = 1; ///< of an animation
  double alpha = 1;
  Color tint = white;
  Color flash = transparent;
  bool flip_x = false;
  bool flip_y = false;
  bool visible = true;
  bool lit = true; ///< otherwise it is drawn over the darkness
  bool additive = false;
  bool shaded = false; ///< `Visuals` has an effect for it
};

/// All that is needed to skip a visual, or to draw an ordinary sprite.
struct DrawEntry {
  std::uint32_t object = 0;
  std::uint32_t visual = 0;
  RegionId region = no_region; ///< set only if it is a sprite with nothing but a tint
  Color tint;
  float reach = 0; ///< from its object's centre to its farthest pixel; negative if there is nothing to draw
  float z = 0;
};

class Visuals {
public:
  static constexpr std::size_t most = 2'000'000;

  VisualId add(ObjectId owner, Look look);
  void remove(VisualId id);
  void remove_all(ObjectId owner);
  bool holds(VisualId id) const { return slots_.holds(id); }
  /// Oldest first.
  std::vector<VisualId> of(ObjectId owner) const;

  const Visual& operator[](std::uint32_t slot) const { return records_[slot].visual; }
  /// The change is drawn after the next `settle`.
  Visual& edit(VisualId id);
  void owner_changed_z(ObjectId owner);

  /// A sprite's own shader; null for none. Few have one, so they are kept apart.
  void set_effect(VisualId id, std::shared_ptr<Effect> effect);
  const Effect* effect(std::uint32_t slot) const { return (*this)[slot].shaded ? effects_.at(slot).get() : nullptr; }

  /// Plays the animations for one tick.
  void advance();

  /// Brings `order` up to date with the changes.
  void settle(const Objects& objects, const Pictures& pictures);
  /// By z, then by age.
  std::span<const DrawEntry> order() const { return order_; }

private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Record {
    Visual visual;
    std::uint64_t age = 0;
    std::uint32_t object = 0;
    std::uint32_t next = none;  ///< of the same object
    std::uint32_t place = none; ///< in `order_`
    bool changed = false;
    bool playing = false;
  };

  void touch(std::uint32_t slot);
  void release(std::uint32_t slot);
  void drop_entry(Record& record);
  void merge(std::vector<DrawEntry>& arrivals);

  Slots<VisualTag> slots_;
  std::vector<Record> records_;
  std::vector<std::uint32_t> first_; ///< by object
  std::vector<std::uint32_t> changed_;
  std::vector<std::uint32_t> playing_;
  std::vector<DrawEntry> order_;
  std::map<std::uint32_t, std::shared_ptr<Effect>> effects_; ///< by slot
  std::size_t gaps_ = 0;                                     ///< entries of `order_` whose visual is gone
  std::uint64_t added_ = 0;
};

} // namespace wisp
