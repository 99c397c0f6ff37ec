# What `wisp` opens by itself: the games and the examples that come with it.

game "Wisp" do
  background "#090d17"
  start :shelf
end

require_relative "entry"
require_relative "motes"
require_relative "shelf"
