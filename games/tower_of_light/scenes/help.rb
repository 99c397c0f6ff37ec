# How to play: the aim, the keys, the sums of a fight, and every enemy.
class Help < Scene
  include Look

  WIDTH = 452
  TOPICS = { quest: { beacons: :beacon, portal: :portal, hunted: :skull, loot: :relic, rest: :rest },
             combat: { turns: :moon, blows: :thrust, defence: :defence, spells: :magic, slots: :strength } }.freeze
  EXAMPLE = Combat::Part.new(:swing, [4, 3], 2, 1, 14, 3, 20)
  KEYS = [:attack, :spell, :rest, :explore, :beacon, :health, :mana, *Hero::SLOTS, :target, :overview, :pause].freeze

  # @return [void]
  def setup
    window(t("menu.help"), gap: 4) do
      tabs(width: WIDTH, height: 262) do
        tab(t("help.quest")) { paragraphs(TOPICS[:quest]) { quest_picture } }
        tab(t("help.combat")) { paragraphs(TOPICS[:combat]) { example } }
        tab(t("help.keys")) { keys }
        tab(t("help.bestiary")) { bestiary }
      end
      button(t("wisp.back"), focused: true) { pop }
    end
    on(:press, :cancel) { pop }
  end

  private

  def paragraphs(topics, &illustration)
    column(gap: 7, padding: [4, 6]) do
      topics.each do |topic, picture|
        row(gap: 6, align: :start) do
          icon picture
          label t("help.#{topic}_text", **named_keys), wrap: WIDTH - 30
        end
      end
      block(width: WIDTH - 8, height: 56) { row(anchor: :center, gap: 10, &illustration) }
    end
  end

  def named_keys = [:beacon, :rest, :explore].to_h { |action| [action, Words.key(action)] }

  def quest_picture
    frame = -> { (time * 10).floor % 6 }
    portrait Hero.new(:orc, :paladin)
    label "→", size: 16
    Tuning::BEACONS.times { image "beacon.png", frame: [24, 40], index: frame }
    label "→", size: 16
    image "portal.png", frame: [40, 48], index: -> { frame.call + 1 }
  end

  def example
    portrait Hero.new(:tauren, :knight)
    label t("help.example", sum: Words.sum(EXAMPLE)), color: GOLD, wrap: 330, align: :center
    portrait Enemy.new(0, :chaos_knight, nil)
  end

  def keys
    block(layout: :grid, columns: 2, gap: 5, padding: [4, 4]) do
      label Words.walking_keys
      label t("help.move")
      KEYS.each do |action|
        label Words.key(action)
        label t("actions.#{action}")
      end
      label t("help.mouse"), color: GOLD
      label t("help.mouse_text")
    end
  end

  def bestiary
    block(layout: :grid, columns: 2, gap: 2) do
      Enemies::ALL.each_key { |kind| entry(Enemy.new(0, kind, nil)) }
    end
  end

  def entry(enemy)
    traits = enemy.traits
    row(width: (WIDTH / 2) - 2, gap: 2) do
      portrait enemy
      column do
        floors = t("help.floors", floors: Words.span(traits.floors.first..traits.floors.last))
        label "#{Words.tint(Words.enemy(enemy), GOLD)}  #{Words.tint(floors, DIM)}"
        row do
          figure :health, traits.health
          figure :experience, traits.experience
          icon :defence
          defences enemy
        end
        note Words.dice(enemy.weapon), tooltip: Words.weapon(enemy.weapon)
      end
    end
  end
end
