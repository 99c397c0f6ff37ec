#include "engine/world/visuals.hpp"

#include <limits>

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"

namespace wisp {
namespace {

/// A text's outline and shadow lie outside its bounds.
constexpr double figure_margin = 8;

double reach_of(const Visual& visual, const Pictures& pictures) {
  double radius = std::numeric_limits<double>::infinity();
  if (const auto* animation = std::get_if<Animation>(&visual.look)) {
    radius = length(pictures.region_size(animation->region())) / 2;
  } else if (const auto* figure = std::get_if<std::unique_ptr<Figure>>(&visual.look)) {
    const Rect box = bounds(**figure);
    radius = length(box.center()) + length(box.size()) / 2 + figure_margin;
  }
  const double stretch = std::max(std::abs(visual.scale.x), std::abs(visual.scale.y));
  return visual.visible && stretch > 0 ? length(visual.offset) + radius * stretch : -1;
}

RegionId ordinary_region(const Visual& visual) {
  const auto* animation = std::get_if<Animation>(&visual.look);
  const bool ordinary = visual.offset == Vec2{} && visual.scale == Vec2{1, 1} && visual.rotation == 0 &&
                        visual.flash.a == 0 && !visual.flip_x && !visual.flip_y && visual.lit && !visual.additive &&
                        !visual.shaded;
  return animation != nullptr && ordinary ? animation->region() : no_region;
}

bool moves(const Visual& visual) {
  const auto* animation = std::get_if<Animation>(&visual.look);
  return animation != nullptr && animation->moves();
}

} // namespace

VisualId Visuals::add(ObjectId owner, Look look) {
  if (slots_.size() >= most) {
    fail(Fault::limit, "a world holds at most {} sprites and shapes. Is one being added in every frame?", most);
  }
  const VisualId id = slots_.take();
  records_.resize(slots_.extent());
  if (owner.slot >= first_.size()) first_.resize(owner.slot + 1, none);
  Record& record = records_[id.slot];
  record.visual = {.look = std::move(look)};
  record.age = ++added_;
  record.object = owner.slot;
  record.next = std::exchange(first_[owner.slot], id.slot);
  touch(id.slot);
  return id;
}

std::vector<VisualId> Visuals::of(ObjectId owner) const {
  std::vector<VisualId> found;
  if (owner.slot >= first_.size()) return found;
  for (auto slot = first_[owner.slot]; slot != none; slot = records_[slot].next) found.push_back(slots_.at(slot));
  std::ranges::reverse(found);
  return found;
}

void Visuals::remove(VisualId id) {
  std::uint32_t* link = &first_[records_[id.slot].object];
  while (*link != id.slot) link = &records_[*link].next;
  *link = records_[id.slot].next;
  release(id.slot);
}

void Visuals::remove_all(ObjectId owner) {
  if (owner.slot >= first_.size()) return;
  for (auto slot = std::exchange(first_[owner.slot], none); slot != none; slot = records_[slot].next) release(slot);
}

void Visuals::release(std::uint32_t slot) {
  records_[slot].visual.look = {};
  if (records_[slot].visual.shaded) effects_.erase(slot);
  drop_entry(records_[slot]);
  slots_.release(slots_.at(slot));
}

void Visuals::drop_entry(Record& record) {
  if (record.place == none) return;
  DrawEntry& entry = order_[std::exchange(record.place, none)];
  entry.visual = none;
  entry.reach = -1;
  ++gaps_;
}

Visual& Visuals::edit(VisualId id) {
  touch(id.slot);
  return records_[id.slot].visual;
}

void Visuals::set_effect(VisualId id, std::shared_ptr<Effect> effect) {
  edit(id).shaded = effect != nullptr;
  effects_.erase(id.slot);
  if (effect) effects_.emplace(id.slot, std::move(effect));
}

void Visuals::owner_changed_z(ObjectId owner) {
  if (owner.slot >= first_.size()) return;
  for (auto slot = first_[owner.slot]; slot != none; slot = records_[slot].next) touch(slot);
}

void Visuals::touch(std::uint32_t slot) {
  if (!std::exchange(records_[slot].changed, true)) changed_.push_back(slot);
}

void Visuals::advance() {
  for (const std::uint32_t slot : changed_) {
    Record& record = records_[slot];
    if (moves(record.visual) && !std::exchange(record.playing, true)) playing_.push_back(slot);
  }
  std::erase_if(playing_, [this](std::uint32_t slot) {
    Record& record = records_[slot];
    record.playing = moves(record.visual);
    if (!record.playing) return true;
    auto& animation = std::get<Animation>(record.visual.look);
    const std::size_t before = animation.frame();
    animation.advance(tick_seconds * record.visual.speed);
    if (animation.frame() != before) touch(slot);
    return false;
  });
}

void Visuals::settle(const Objects& objects, const Pictures& pictures) {
  std::vector<DrawEntry> arrivals;
  for (const std::uint32_t slot : changed_) {
    Record& record = records_[slot];
    const Visual& visual = record.visual;
    record.changed = false;
    if (std::holds_alternative<std::monostate>(visual.look)) continue;
    if (moves(visual) && !std::exchange(record.playing, true)) playing_.push_back(slot);

    const DrawEntry entry{.object = record.object,
                          .visual = slot,
                          .region = ordinary_region(visual),
                          .tint = visual.tint.faded(visual.alpha),
                          .reach = static_cast<float>(reach_of(visual, pictures)),
                          .z = static_cast<float>(objects.pose(record.object).z + visual.z)};
    if (record.place != none && order_[record.place].z == entry.z) {
      order_[record.place] = entry;
    } else {
      drop_entry(record);
      arrivals.push_back(entry);
    }
  }
  changed_.clear();
  merge(arrivals);
}

void Visuals::merge(std::vector<DrawEntry>& arrivals) {
  const auto before = [this](const DrawEntry& a, const DrawEntry& b) {
    return a.z != b.z ? a.z < b.z : records_[a.visual].age < records_[b.visual].age;
  };
  std::ranges::sort(arrivals, before);
  while (!order_.empty() && order_.back().visual == none) {
    order_.pop_back();
    --gaps_;
  }

  // Newcomers usually belong at the end, and then the rest need not move.
  const bool appends = arrivals.empty() || order_.empty() || before(order_.back(), arrivals.front());
  std::size_t first_moved = order_.size();
  if (!appends || gaps_ > order_.size() / 4) {
    std::erase_if(order_, [](const DrawEntry& entry) { return entry.visual == none; });
    gaps_ = 0;
    first_moved = 0;
  }
  const auto middle = order_.insert(order_.end(), arrivals.begin(), arrivals.end());
  if (!appends) std::inplace_merge(order_.begin(), middle, order_.end(), before);
  for (std::size_t place = first_moved; place < order_.size(); ++place) {
    records_[order_[place].visual].place = static_cast<std::uint32_t>(place);
  }
}

} // namespace wisp
