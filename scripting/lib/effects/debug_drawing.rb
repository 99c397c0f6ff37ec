module Wisp
  # The drawn part of debug mode: joints, the coordinates of objects, and the graph of frame times.
  # @api private
  module DebugDrawing
    extend self

    JOINT = "#ff80e0".freeze
    UPDATE = "#60c0ff".freeze
    DRAW = "#80f080".freeze
    BUDGET = "#ff6060".freeze

    MOST_LABELS = 6
    # Objects get a label within this part of the view's height from the pointer.
    LABEL_REACH = 0.15

    GRAPH_FRAMES = 120
    # The graph's share of the canvas. It is two frames high, with a line at one.
    GRAPH_SHARE = Vec2[0.25, 0.15]

    # @param canvas [Canvas]
    # @return [void]
    def draw(canvas)
      worlds.each { |world| draw_joints(canvas, world) }
      labels.each { |place, words| draw_label(canvas, place, words) }
      draw_graph(canvas)
    end

    # @return [Array<Array(Vec2, String)>] a place on the canvas, and the coordinates of the object that is there
    def labels
      worlds.flat_map do |world|
        near = world.within(world.mouse, world.camera.view[3] * LABEL_REACH).first(MOST_LABELS)
        (near | [world.camera.target].compact).map do |object|
          [world.camera.to_screen(object.position), DebugOverlay.point(object.position)]
        end
      end
    end

    private

    def worlds = Wisp.director.stages.last&.worlds || []

    def draw_joints(canvas, world)
      world.joints.each do |joint|
        ends = joint.anchors.map { |anchor| world.camera.to_screen(anchor) }
        canvas.line(*ends, color: JOINT)
        ends.each { |point| canvas.circle point, 2, color: JOINT }
      end
    end

    def draw_label(canvas, place, words)
      canvas.circle place, 1
      canvas.text words, at: place + [2, 2], outline: :black, **DebugOverlay.text_style unless DebugOverlay.handed_over?
    end

    def draw_graph(canvas)
      size = (canvas_size * GRAPH_SHARE).round
      left = canvas_size.x - size.x
      width = size.x / GRAPH_FRAMES
      canvas.rect [left, 0], size, color: DebugOverlay::PANEL
      Native.frame_costs.last(GRAPH_FRAMES).each_with_index do |(update, draw), index|
        { DRAW => update + draw, UPDATE => update }.each do |color, seconds|
          height = [seconds / FRAME_SECONDS / 2, 1].min * size.y
          canvas.rect [left + (index * width), size.y - height], [width, height], color: color
        end
      end
      canvas.rect [left, (size.y / 2).floor], [size.x, 1], color: BUDGET
    end
  end
end
