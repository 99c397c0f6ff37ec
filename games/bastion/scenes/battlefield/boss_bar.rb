# The name and HP of the boss that is farthest along the road, at the foot of the map.
module BossBar
  include Look

  private

  def build_boss_bar
    @bosses = []
    self[:map_area].add do
      well(:boss, anchor: :bottom, y: -8, z: 15, layout: :row, align: :center, padding: [10, 3],
                  color: sheer(NIGHT, 0.88), visible: false)
    end
  end

  def follow_bosses
    @bosses.reject!(&:gone)
    boss = @bosses.max_by(&:distance)
    return if boss == @boss_shown

    @boss_shown = boss
    self[:boss].set(visible: !boss.nil?).clear.add { describe_boss(boss) if boss }
  end

  def describe_boss(boss)
    portrait boss.kind
    label t("creeps.#{boss.kind}"), color: ALARM
    progress_bar -> { boss.hp }, max: boss.max_hp, width: 300, height: 22, bar_color: shade(RED, -0.15),
                                 text: -> { "#{boss.threat} / #{boss.max_hp.ceil}" }
  end
end
