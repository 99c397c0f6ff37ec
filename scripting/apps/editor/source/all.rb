# Reading and changing Ruby source. None of it needs a window or a game.

require_relative "../../common/disk"
require_relative "source_file"
require_relative "edits"
require_relative "lines"
require_relative "statements"
require_relative "colouring"
require_relative "tile_text"
