#include "engine/grid/spatial_index.hpp"

#include "engine/core/error.hpp"

namespace wisp {

SpatialIndex::SpatialIndex(double bucket_side) : bucket_side_(bucket_side) {
  if (bucket_side <= 0) fail(Fault::argument, "the buckets of an index must be wider than 0, not {}", bucket_side);
}

Cell SpatialIndex::bucket_of(Vec2 point) const {
  constexpr double farthest = 1e9;
  const auto whole = [&](double at) {
    return static_cast<int>(std::clamp(std::floor(at / bucket_side_), -farthest, farthest));
  };
  return {whole(point.x), whole(point.y)};
}

void SpatialIndex::put(int number, Vec2 point) {
  if (number < 0 || number >= most_points) fail(Fault::limit, "an index holds at most {} things", most_points);
  if (number >= std::ssize(entries_)) entries_.resize(static_cast<std::size_t>(number) + 1);
  Entry& entry = entries_[number];
  if (!entry.present || bucket_of(entry.point) != bucket_of(point)) {
    remove(number);
    std::vector<int>& bucket = buckets_[bucket_of(point)];
    entry.place_in_bucket = bucket.size();
    bucket.push_back(number);
  }
  entry.point = point;
  entry.present = true;
}

void SpatialIndex::remove(int number) {
  if (number < 0 || number >= std::ssize(entries_) || !entries_[number].present) return;
  Entry& entry = entries_[number];
  const auto found = buckets_.find(bucket_of(entry.point));
  std::vector<int>& bucket = found->second;
  entries_[bucket.back()].place_in_bucket = entry.place_in_bucket;
  bucket[entry.place_in_bucket] = bucket.back();
  bucket.pop_back();
  if (bucket.empty()) buckets_.erase(found);
  entry.present = false;
}

/// Skips from one filled bucket to the next, so a vast area costs no more than what is in it.
template <class Visit>
void SpatialIndex::each_near(Rect area, const Visit& visit) const {
  const Cell low = bucket_of(area.corner());
  const Cell high = bucket_of(area.far_corner());
  auto found = buckets_.lower_bound(low);
  while (found != buckets_.end() && found->first <= high) {
    const Cell bucket = found->first;
    if (bucket.y < low.y || bucket.y > high.y) {
      found = buckets_.lower_bound({bucket.y < low.y ? bucket.x : bucket.x + 1, low.y});
      continue;
    }
    for (const int number : found->second) visit(number, entries_[number].point);
    ++found;
  }
}

std::vector<int> SpatialIndex::within(Vec2 center, double radius) const {
  std::vector<std::pair<double, int>> found;
  each_near(Rect::from(center, {}).grown(radius), [&](int number, Vec2 point) {
    const double apart = distance(center, point);
    if (apart <= radius) found.emplace_back(apart, number);
  });
  std::ranges::sort(found);
  std::vector<int> numbers;
  numbers.reserve(found.size());
  for (const auto& [apart, number] : found) numbers.push_back(number);
  return numbers;
}

std::vector<int> SpatialIndex::inside(Rect area) const {
  std::vector<int> numbers;
  each_near(area, [&](int number, Vec2 point) {
    if (area.contains(point)) numbers.push_back(number);
  });
  std::ranges::sort(numbers);
  return numbers;
}

} // namespace wisp
