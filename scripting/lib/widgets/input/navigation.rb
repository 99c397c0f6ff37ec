module Wisp
  # Finds the widget that lies in a direction from another.
  # @api private
  module Navigation
    extend self

    # Each is an axis, 0 for x and 1 for y, and a sign.
    WAYS = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] }.freeze
    # Pixels by which neighbours may overlap.
    SLACK = 1
    # To the left or right, a neighbour is at least so many times as far ahead as it is aside.
    NARROWNESS = 3
    # The nearest row wins, and in it the best centred.
    OFF_CENTRE_COST = 0.01

    # Where a widget lies from the focused one: the gap ahead, the gap to the side, and the distance of their centres.
    Sighting = Struct.new(:widget, :ahead, :aside, :off_centre)

    # Prefers those that share a parent with it, and past the last goes round to the first.
    # @param from [Widget]
    # @param way [Symbol]
    # @param widgets [Array<Widget>]
    # @return [Widget, nil]
    def neighbour(from, way, widgets)
      axis, sign = WAYS[way]
      origin = from.bounds
      boxes = (widgets - [from]).map { |widget| [widget, widget.bounds] }
      ahead = sightings(origin, boxes, axis, sign)
      return nearest(from, ahead).widget if ahead.any?

      behind = sightings(origin, boxes, axis, -sign).select { |seen| axis == 1 || seen.aside.zero? }
      behind.min_by { |seen| detour(seen) - seen.ahead }&.widget
    end

    # @param widget [Widget]
    # @param way [Symbol]
    # @return [Boolean] whether it is in a menu that runs that way
    def along_menu?(widget, way)
      widget.wisp_holders.grep(Menu).first&.layout == (WAYS[way].first.zero? ? :row : :column)
    end

    private

    def sightings(origin, boxes, axis, sign)
      seen = boxes.map do |widget, box|
        ahead = sign.positive? ? gap(origin, box, axis) : gap(box, origin, axis)
        across = 1 - axis
        aside = [gap(origin, box, across) + SLACK, gap(box, origin, across) + SLACK, 0].max
        Sighting.new(widget, ahead, aside, (centre(box, across) - centre(origin, across)).abs)
      end
      # Up and down reach every row, however far aside; left and right keep to a cone.
      seen.select { |each| each.ahead >= -SLACK && (axis == 1 || each.aside <= [each.ahead / NARROWNESS, 0].max) }
    end

    def nearest(from, sightings)
      holder = from.wisp_holders.find { |each| sightings.any? { |seen| seen.widget.wisp_holders.include?(each) } }
      sightings.select { |seen| seen.widget.wisp_holders.include?(holder) }.min_by { |seen| seen.ahead + detour(seen) }
    end

    def detour(seen) = (seen.aside + seen.off_centre) * OFF_CENTRE_COST
    def gap(before, after, axis) = after[axis] - before[axis] - before[axis + 2]
    def centre(box, axis) = box[axis] + (box[axis + 2] / 2)
  end
end
