# The creeps of a battle, filed by stretch of road, so that "who is near here?" need not look at them all.
class Crowd
  # @return [Array<Creep>] oldest first
  attr_reader :creeps

  # @param road [Road]
  def initialize(road)
    @road = road
    @creeps = []
    @stretches = Array.new(road.stretch_count) { [] }
    @filled = []
  end

  # Drops the creeps that are gone, and files the others where they now are.
  # @return [void]
  def refile
    @creeps.reject!(&:gone)
    @filled.each(&:clear).clear
    @creeps.each do |creep|
      stretch = @stretches[creep.distance.to_i / Road::STRETCH]
      @filled << stretch if stretch.empty?
      stretch << creep
    end
  end

  # @param x [Numeric]
  # @param y [Numeric]
  # @param radius [Numeric]
  # @return [Array<Creep>]
  def near(x, y, radius)
    found = []
    limit = radius * radius
    @road.stretches_near(x, y, radius).each do |index|
      stretch = @stretches[index]
      next if stretch.empty?

      stretch.each do |creep|
        across = creep.x - x
        down = creep.y - y
        found << creep if (across * across) + (down * down) <= limit && !creep.gone
      end
    end
    found
  end
end
