module Wisp
  # What the monkey of soak.cpp can see. It changes nothing, since the replay runs without it.
  module Lookout
    @visits = Hash.new(0)

    # @return [String] the middle of each text and control of the scene on top, as "x y x y"
    def self.controls
      stage = Wisp.director.top
      @visits[stage.scene.name] += 1
      shown = stage.root.descendants.select { |each| (each.is_a?(Text) || each.is_a?(Control)) && each.shown? }
      shown.map(&:bounds).map { |x, y, width, height| "#{x + (width / 2)} #{y + (height / 2)}" }.join(" ")
    end

    # @return [String] with the share of the run that each took
    def self.scenes_seen
      all = @visits.values.sum
      shares = @visits.sort_by { |_name, count| -count }.map { |name, count| "#{name} #{count * 100 / all}%" }
      "#{@visits.size} scenes: #{shares.join(", ")}"
    end
  end
end
