// One component of a scene's tree: a shape, a text, an image, a world, or a block that only holds others.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/render/sketch.hpp"

namespace wisp {

class Effect;
class World;

enum class Layout : std::uint8_t { free, row, column, grid };

class Node {
public:
  static constexpr int deepest = 64;
  static constexpr std::size_t most_children = 100'000;

  explicit Node(std::int64_t number = 0) : id(number) {}
  ~Node();
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;

  const std::int64_t id; ///< the caller's own number for it

  Vec2 at;                    ///< from its anchor; in a row or column, from its place there
  std::optional<Vec2> anchor; ///< a point of the parent, in fractions of its size. It takes the node out of a row
  std::optional<Vec2> origin; ///< its own point that goes there; by default the same as the anchor
  std::optional<double> width;
  std::optional<double> height; ///< without these, a block fits its children and a world fills its parent
  Vec2 least_size;              ///< where it has no width or height of its own
  double z = 0;

  Layout layout = Layout::free;
  int columns = 2; ///< of a grid
  double gap = 0;
  Vec2 padding;
  double align = 0;       ///< of children across a row or column, from 0 to 1
  bool stretches = false; ///< its children across a row or column, instead of aligning them
  bool fills = false;     ///< it covers its parent, and adds nothing to the parent's size
  bool grows = false;     ///< it shares what its parent's row or column has to spare, or lacks

  bool visible = true;
  bool interactive = false; ///< whether the pointer can hit it
  bool clips = false;
  double alpha = 1;
  double rotation = 0; ///< like `scale`, about its centre
  Vec2 scale{1, 1};

  /// A rectangle, an ellipse or an image is stretched over the node. Other figures keep their own coordinates.
  std::optional<Figure> figure;
  std::shared_ptr<World> world;
  std::shared_ptr<const Sketch> sketch;         ///< drawn after its children whose z is 0 or less
  std::vector<std::shared_ptr<Effect>> effects; ///< over its box, once all that it holds is drawn

  Rect box; ///< in the parent's coordinates, as `lay_out` last left it

  Node* parent() const { return parent_; }
  const std::vector<std::shared_ptr<Node>>& children() const { return children_; }
  /// By z, then in the order of adding.
  std::vector<Node*> children_back_to_front() const;
  /// `child` must have no parent and no children.
  void add(const std::shared_ptr<Node>& child);
  /// Does nothing without a parent.
  void leave_parent();

  /// From its own coordinates to its parent's, and to the canvas.
  Affine transform() const;
  Affine to_canvas() const { return parent_ != nullptr ? parent_->to_canvas() * transform() : transform(); }

private:
  Node* parent_ = nullptr;
  std::vector<std::shared_ptr<Node>> children_;
};

/// Sizes and places every node of a tree. The root covers `area`.
void lay_out(Node& root, Vec2 area);

/// Gives `holder` a child that looks as `original` and its children do now, without any world, and takes no input.
void add_likeness(Node& holder, const Node& original);

/// The visible nodes under a point of the canvas that are interactive or hold a world, front first.
std::vector<const Node*> nodes_at(const Node& root, Vec2 point);

} // namespace wisp
