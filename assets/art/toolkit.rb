# Draws pixel art from code. See README.md.
require_relative "toolkit/noise"
require_relative "toolkit/shapes"
require_relative "toolkit/effects"
require_relative "toolkit/canvas"
require_relative "toolkit/palette"
require_relative "toolkit/blob47"
