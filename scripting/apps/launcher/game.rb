# What `wisp` opens by itself: the games and the examples that come with it, and the user's own projects.

require_relative "../new/template"
require_relative "look"

game "Wisp" do
  canvas 1280, 720, expand: true
  background Look::NIGHT
  start :shelf
  action :next_page, keys: :page_down, pad: :right_shoulder
  action :previous_page, keys: :page_up, pad: :left_shoulder
  action :edit, keys: :e, pad: :y
  action :forget, keys: :delete, pad: :x
  theme(**Look::THEME)
end

require_relative "motes"
require_relative "backdrop"
require_relative "cards"
require_relative "shelf"
require_relative "new_project"
require_relative "browser"
