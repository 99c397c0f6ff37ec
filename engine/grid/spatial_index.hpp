// Finds the points near a place without looking at them all. Points are known by small numbers that the caller picks.
#pragma once

#include <map>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

class SpatialIndex {
public:
  static constexpr int most_points = 1'000'000;

  /// It is fastest when a bucket is about as wide as the usual search.
  explicit SpatialIndex(double bucket_side);

  /// Adds a point, or moves it.
  void put(int number, Vec2 point);
  void remove(int number);

  /// Nearest first, and of equals the lowest number.
  std::vector<int> within(Vec2 center, double radius) const;
  /// In ascending order.
  std::vector<int> inside(Rect area) const;

private:
  struct Entry {
    Vec2 point;
    bool present = false;
    std::size_t place_in_bucket = 0;
  };

  Cell bucket_of(Vec2 point) const;
  template <class Visit>
  void each_near(Rect area, const Visit& visit) const;

  double bucket_side_;
  std::vector<Entry> entries_;
  std::map<Cell, std::vector<int>> buckets_; ///< none is empty
};

} // namespace wisp
