# A save that an earlier version of the game wrote.
require_relative "support"

Potion = Struct.new(:strength)

class Weapon
  attr_reader :damage
end

class Blade
  def initialize
    @edge = 4
  end
end

prefab(:orc) { @hp = 5 }
prefab(:goblin) { @hp = 1 }
prefab(:ghost) { nil }

scene :lair do
  world do
    @boss = spawn :orc
    spawn :ghost
  end
  @bag = [Blade.new, Potion.new(2)]
end

scene(:den) { world { spawn :goblin } }

def save_as_version_one
  start :lair
  world.spawn :orc
  save_game :slot
  world.save :slot
end

test "migrations run in order, on plain data, and leave the stored save alone" do
  save_as_version_one
  stored = Wisp::Native.store_get(:saves, "game/slot")
  Object.send(:remove_const, :Blade)
  game "Later" do
    save_version 4
    migration(to: 4) { |save| save.objects(:goblin).each { |goblin| goblin[:variables][:@hp] *= 10 } }
    migration to: 2 do |save|
      save.rename_scene :lair, :den
      save.rename_prefab :orc, :goblin
      save.remove_objects :ghost
      save.rename_class "Blade", "Weapon"
      save.values("Weapon").each { |weapon| weapon.fields[:@damage] = weapon.fields.delete(:@edge) }
      save.values("Potion").each { |potion| potion.fields[:strength] += 1 }
      save.scenes(:den).each { |den| den[:variables][:@bag] << Potion.new(9) }
    end
  end
  load_game :slot
  assert_scene :den
  assert_equal([[1, 50], [3, 50]], world.all.map { |goblin| [goblin.id, variable(goblin, :@hp)] })
  assert variable(scene, :@boss).equal?(world.first)
  weapon, *potions = variable(scene, :@bag)
  assert_equal [4, [3, 9]], [weapon.damage, potions.map(&:strength)]
  assert_equal stored, Wisp::Native.store_get(:saves, "game/slot")

  reload
  assert_equal 50, variable(world.first, :@hp), "a save of the present version is not migrated"
  world.load :slot
  assert_equal([50, 50], world.all(:goblin).map { |goblin| variable(goblin, :@hp) })
end

test "a migration that raises is an error that can be rescued" do
  save_as_version_one
  game("Later") { save_version 2; migration(to: 2) { raise "no mana" } }
  assert_raises(Wisp::FileError, "up to version 2: no mana") { load_game :slot }
end

test "a mistake in declaring them gets a sentence" do
  assert_raises(ArgumentError, "save_version 2") { game("Later") { migration(to: 2) { nil } } }
  assert_raises(ArgumentError, "to: 2") { game("Later") { migration(to: 1) { nil } } }
  assert_raises(ArgumentError, "1 or more") { game("Later") { save_version 0 } }
  assert_raises(ArgumentError, "already") { game("Later") { save_version 2; 2.times { migration(to: 2) { nil } } } }
end
