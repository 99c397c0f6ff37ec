require_relative "../tests/driver"

test "a turn, with its animations and its sidebar, through a whole climb" do
  start :climb, run: Run.new(:human, :paladin, "2")
  driver = Driver.new(self)
  while scene.name == :climb && !scene.run.outcome
    action = driver.next_action
    measure("a turn") { press action }
  end
end

test "a new floor" do
  (1..10).each { |seed| measure("a new floor") { start :climb, run: Run.new(:elf, :mage, seed.to_s) } }
end
