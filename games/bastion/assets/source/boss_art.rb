# The bosses: creeps that have grown, and dressed for the part.
class BossArt < CreepArt
  private

  def crown = solid("-6,0 -7.4,-8 -3,-4.4 0,-9.6 3,-4.4 7.4,-8 6,0", GOLD, gloss: 0.5)

  def queen
    jelly(2.15, "#c84ad8") do
      at(0, -17.4, turn: -8, scale: 0.8) do
        crown
        dot 0, -2.6, 1.5, RED
      end
    end
  end

  def warlord
    shadow 25
    at(0, 0, scale: 1.5) do
      ogre("#d8604a") do
        blob "-5,-27 13,-27 15,-13 4,-9 -5,-13", STEEL, gloss: 0.4
        ball 5, -19, 2.6, GOLD
        solid "-13,-30 -19,-38 -8,-33", BONE
        blob "-17,-22 -15,-34 -2,-34 -1,-23", STEEL, gloss: 0.5
        at(6, -35) { horned_helmet }
      end
    end
  end

  def horned_helmet
    both_sides { blob "4,-1 12,-2 12,-14 9,-6 3,-5", BONE }
    blob "-8,1 -7,-8 7,-8 9,1", STEEL, gloss: 0.5
    limb "-6.4,-0.6 7.2,-0.6", 1.4, GOLD
  end

  def lich
    shadow 18
    at(0, -4 + (swing * 2), scale: 1.6) do
      glow 0, -20, 24, GHOST, 0.25
      solid [[-6, -28], [6, -28], [9, -3], [4, -6], [0, swing], [-5, -5], [-13 - (swing * 2), -1]], "#5a3aa8"
      flat "0,-26 4,-26 5.4,-6 1,-4", GOLD
      solid "-11,-35 -2,-29 10,-34 7,-24 -8,-24", "#3c2878"
      at(1, -32) { skull GHOST }
      at(1, -36, scale: 0.85) { crown }
      limb "13,-4 15,-36", 1.5, "#6a5878"
      glow 15, -39, 9, GHOST, 0.9
      ball 15, -39, 3.2, GHOST, gloss: 0.8
      limb "5,-23 9,-19 13.6,-21", 2, BONE
    end
  end
end
