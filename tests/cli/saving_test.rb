require_relative "harness"

# Saves from one run of the executable to the next.
class SavingTest < WispTest
  GAME = <<~RUBY.freeze
    prefab(:coin) { |value:| @value = value; self.vx = rand(60); every(0.3) { self.vy = rand(60) } }
    scene :field do
      world { rand(2..9).times { spawn :coin, value: rand(100) } }
      after(0.5) { world.first.destroy; spawn :coin, value: 7 }
      after(1) { push :checkpoint, field: world }
      after(2) { p(world.all.map { |coin| [coin.id, coin.position] }, rand(1000)); quit }
    end
    scene(:checkpoint) { |field:| after(0) { save_game :slot; field.save :slot }; after(0.1) { pop } }
    scene(:continue) { load_game :slot }
    scene(:visit) { world(:topdown).load :slot; after(0) { p world.count; quit } }
  RUBY

  def setup
    super
    write "game.rb", GAME
  end

  def words_for(scene, seed) = %W[run . --headless --data-dir #{path("data")} --scene #{scene} --seed #{seed}]

  def test_another_run_with_another_seed_goes_on_in_the_same_way
    original = output_of(*words_for(:field, 1))
    assert_equal original, output_of(*words_for(:continue, 2))
    assert_equal original.scan("Vec2").size, output_of(*words_for(:visit, 3)).to_i
  end

  def test_a_truncated_store_is_an_error_and_is_left_as_it_is
    output_of(*words_for(:field, 1))
    half = File.binread(path("data/store.db")).then { |whole| whole[0, whole.size / 2] }
    File.binwrite(path("data/store.db"), half)
    write "try.rb", "begin; load_game :slot; rescue Wisp::FileError => e; puts e.message; end"
    assert_includes output_of("eval", "try.rb", "--data-dir", path("data")), "damaged"
    assert_equal half, File.binread(path("data/store.db"))
  end
end
