# What grows and lies where. It is only a picture: nothing but water is in the hero's way.
module Scenery
  # The frames of land/trees.png, which come in pairs, and of land/small_things.png.
  TREES = [:oak, :elm, :maple, :birch, :rowan, :beech, :cherry, :plum, :pine, :snowy_pine, :palm, :bush].freeze
  SMALL_THINGS = [:grass, :hay, :daisies, :buttercups, :clover, :stone, :toadstools, :starfish, :reeds, :shrub].freeze

  # For each landscape: the trees of its woods, and what is scattered on its open ground.
  WOODS = {
    meadow: [:oak, :oak, :elm, :elm, :oak, :pine, :bush],
    autumn: [:maple, :birch, :maple, :birch, :rowan, :beech],
    blossom: [:cherry, :plum, :cherry, :plum, :elm],
    frost: [:snowy_pine],
    mountain: [:pine],
    sand: [:palm]
  }.freeze
  SCATTER = {
    meadow: [:grass, :grass, :grass, :daisies, :buttercups, :shrub, :stone],
    autumn: [:hay, :hay, :hay, :toadstools, :stone],
    blossom: [:grass, :clover, :clover, :daisies],
    frost: [:stone],
    mountain: [:stone],
    sand: [:starfish, :reeds, :reeds, :stone]
  }.freeze

  # The colours of what drifts through the air.
  DRIFT = { meadow: "#fff7bc", autumn: "#f88a5a", blossom: "#ffe4ec", frost: "#ffffff" }.freeze
end
