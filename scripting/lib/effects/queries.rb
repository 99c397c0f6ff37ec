module Wisp
  # Questions about the bodies of a world. An answer lists tilemaps first, then objects, oldest first.
  class World
    # @param point [Vec2]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity, Tilemap>] the bodies, sensors and solid tiles that cover the point
    def bodies_at(point, *filters) = bodies_in_circle(point, 0, *filters)

    # @param center [Vec2, Entity]
    # @param radius [Numeric]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity, Tilemap>] those with any part in the circle
    def bodies_in_circle(center, radius, *filters) = wisp_found(Native.bodies_in_circle(self, center, radius), filters)

    # @param box [Array(Numeric, Numeric, Numeric, Numeric)] x, y, width and height
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity, Tilemap>] those with any part in the box
    def bodies_in_box(box, *filters) = wisp_found(Native.bodies_in_box(self, box), filters)

    # `line_of_sight?` from every viewer to every target, in one call.
    # @param viewers [Array<Entity, Vec2>]
    # @param targets [Array<Entity, Vec2>]
    # @param range [Numeric, nil] how far a viewer sees
    # @param ignore [Entity, Symbol, Array, nil] objects and layers that do not block the view
    # @param gpu [Boolean] has the graphics card do the work, if there is one. The answer is the same
    # @return [Array<Array<Entity, Vec2>>] for each viewer, the targets that it sees
    def lines_of_sight(viewers, targets, range: nil, ignore: nil, gpu: false)
      Native.lines_of_sight(self, viewers, targets, range: range, ignore: ignore, gpu: gpu)
    end

    # @param target [Entity, Vec2]
    # @param viewers [Array<Entity, Vec2>]
    # @param options [Hash] as for `lines_of_sight`
    # @return [Array<Entity, Vec2>] the viewers that see it
    def who_sees(target, viewers, **options)
      seen = lines_of_sight(viewers, [target], **options)
      viewers.reject.with_index { |_viewer, index| seen[index].empty? }
    end

    private

    # The engine's order depends on which slots were free, which a loaded game does not keep.
    def wisp_found(found, filters) = Filter.select(found, filters).sort_by(&:wisp_id)
  end
end
