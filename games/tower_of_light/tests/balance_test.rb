require_relative "bot"

Heroes::CLASSES.each_key do |calling|
  test "a careful #{calling} of each race wins sometimes, never always, and can reach level 6", long: true do
    Heroes::RACES.each_key do |race|
      runs = (1..25).map do |seed|
        step
        Bot.new(Run.new(race, calling, seed.to_s)).play
      end
      wins = runs.count { |run| run.outcome == :won }
      sixth = runs.count { |run| run.hero.level == 6 }
      deaths = (1..6).map { |number| runs.count { |run| run.outcome == :lost && run.floor.number == number } }
      puts "#{race} #{calling}: #{wins} of #{runs.size} won, #{sixth} at level 6, deaths by floor #{deaths}"
      assert runs.all?(&:outcome), "a climb never ended"
      assert wins.between?(1, runs.size - 1) && sixth > 0
    end
  end
end
