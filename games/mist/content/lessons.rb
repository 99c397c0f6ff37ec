# The tutorial: its map, and what it teaches, in order.
module Lessons
  # The digits are bars, which fall when a lesson says so.
  MAP = <<~SQUARES.freeze
    ###################
    #....m#g...g#B.X.B#
    #..W..#....O#.....#
    #..s..4..P..5.w.k.#
    #3#################
    #..K.B.^.^........#
    #################2#
    #B..N.#..b..#..T..#
    #.....#.....#.....#
    #.S...0.o..c1...h.#
    ###################
  SQUARES
  LEGEND = {
    "S" => :start, "X" => :exit, "N" => :keeper, "K" => :knight, "P" => :pedlar, "B" => :brazier, "b" => :brazier,
    "o" => :oil, "c" => :crate, "h" => :hound, "w" => :wraith, "^" => :spikes, "s" => :spear, "k" => :key,
    "g" => :gem, "m" => :potion, "T" => :statue, "W" => :well, "O" => :obelisk
  }.freeze
  # These differ from what a scenario would make of them.
  OPTIONS = {
    "b" => { lit: false }, "c" => { holds: :gem },
    "N" => { topic: :welcome }, "K" => { topic: :stealth }, "P" => { topic: :trade }
  }.freeze
  RULES = { health: 10, burn: 0.4, pace: 0.7, potions: 1, score: 1 }.freeze

  # deed:  what the hero must do, as the event :deed names it
  # at:    the letter of the map that the compass and the arrow point to
  # press: the action whose button is shown
  # opens: the bars that fall afterwards
  ALL = {
    move: { deed: :walked, press: :move },
    talk: { deed: :met_keeper, at: "N", press: :talk, opens: "0" },
    oil: { deed: :took_oil, at: "o" },
    brazier: { deed: :kindled, at: "b" },
    attack: { deed: :broke_crate, at: "c", press: :attack },
    dodge: { deed: :dodged, press: :dodge, opens: "1" },
    fight: { deed: :slew_hound, at: "h", press: :attack },
    drink: { deed: :drank, press: :drink, opens: "2" },
    spikes: { deed: :met_knight, at: "K", press: :talk },
    hood: { deed: :hooded, press: :hood },
    map: { deed: :read_map, press: :map, opens: "3" },
    spear: { deed: :took_spear, at: "s" },
    swap: { deed: :swapped, press: :swap },
    well: { deed: :touched_well, at: "W", press: :talk },
    bag: { deed: :opened_bag, press: :bag, opens: "4" },
    trade: { deed: :met_pedlar, at: "P", press: :talk, opens: "5" },
    key: { deed: :took_key, at: "k" },
    gate: { deed: :escaped, at: "X" }
  }.freeze
end
