module TowerArt
  # Turns one drawing of a creature into its frames: two at rest, and two walking.
  module Figures
    extend self

    SIZE = [40, 36].freeze
    GROUND = 34
    LEGS = 4
    # How far the body sinks, and how high the left and the right foot are.
    POSES = [[0, 0, 0], [1, 0, 0], [0, 2, 0], [0, 0, 2]].freeze

    # @param figure [Art::Canvas]
    # @param wings [Art::Canvas, nil] they beat against the body's bobbing
    # @return [Array<Art::Canvas>]
    def frames(figure, wings = nil)
      POSES.map do |sink, *lifts|
        frame = Canvas.new(*SIZE)
        frame.stamp(TowerArt.standing(wings, SIZE, GROUND - 5 - sink - lifts.first)) if wings
        frame.stamp(TowerArt.standing(posed(figure, sink, lifts), SIZE, GROUND))
      end
    end

    private

    def posed(figure, sink, lifts)
      hips = figure.height - LEGS
      Canvas.new(figure.width, figure.height) do |x, y|
        body = y - sink < hips ? figure[x, y - sink] : nil
        body || (figure[x, y + lifts[x * 2 / figure.width]] if y >= hips)
      end
    end
  end
end
