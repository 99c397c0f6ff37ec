# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

module Wisp
  # What `block` and `rect` add. A block has no colour until it is given one.
  class Block < Wisp::Box
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # Rounds its corners.
    # @return [Numeric]
    def corner_radius; end

    # Rounds its corners.
    # @param value [Numeric]
    def corner_radius=(value); end
  end
end

module Wisp
  # A component that has a size and can lay out others.
  class Box < Wisp::Component
    # Its width and height.
    # @return [Vec2, Numeric]
    def size; end

    # Its width and height.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def size=(value); end

    # Nil fits what it holds.
    # @return [Numeric, nil]
    def width; end

    # Nil fits what it holds.
    # @param value [Numeric, nil]
    def width=(value); end

    # Nil fits what it holds.
    # @return [Numeric, nil]
    def height; end

    # Nil fits what it holds.
    # @param value [Numeric, nil]
    def height=(value); end

    # How its children are placed.
    # @return [:free, :row, :column, :grid]
    def layout; end

    # How its children are placed.
    # @param value [:free, :row, :column, :grid]
    def layout=(value); end

    # How many children a :grid has in each row.
    # @return [Integer]
    def columns; end

    # How many children a :grid has in each row.
    # @param value [Integer]
    def columns=(value); end

    # Pixels between the children of a row, column or grid.
    # @return [Numeric]
    def gap; end

    # Pixels between the children of a row, column or grid.
    # @param value [Numeric]
    def gap=(value); end

    # Pixels around its children.
    # @return [Vec2, Numeric]
    def padding; end

    # Pixels around its children.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def padding=(value); end

    # Where children sit across a row or column, or in the cells of a grid.
    # @return [:start, :center, :end, :stretch]
    def align; end

    # Where children sit across a row or column, or in the cells of a grid.
    # @param value [:start, :center, :end, :stretch]
    def align=(value); end

    # Whether it covers its parent, as a background does.
    # @return [Boolean]
    def fill; end

    # Whether it covers its parent, as a background does.
    # @param value [Boolean]
    def fill=(value); end

    # Whether it hides what sticks out of it.
    # @return [Boolean]
    def clip; end

    # Whether it hides what sticks out of it.
    # @param value [Boolean]
    def clip=(value); end
  end
end

module Wisp
  # What `button` and a menu's `item` add.
  class Button < Wisp::Widget
    # Result: its words, to restyle.
    # @return [Wisp::Text]
    def label; end

    # @return [String]
    def text; end

    # @param words [#to_s]
    # @return [void]
    def text=(words); end
  end
end

module Wisp
  # What `choice` adds: one of several values, between two arrows.
  class Choice < Wisp::Control
    # Result: the values, and what is shown for each.
    # @return [Hash{Object => String}]
    def of; end

    # @param options [Array, Hash{Object => String}] the values, or what to show for each
    # @return [void]
    def of=(options); end

    # @param value [Object] one of `of`
    # @return [void]
    def value=(value); end
  end
end

module Wisp
  # What `circle` adds.
  class Circle < Wisp::Component
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # In pixels.
    # @return [Numeric]
    def radius; end

    # In pixels.
    # @param value [Numeric]
    def radius=(value); end
  end
end

module Wisp
  # A part of a scene. Each property is also a keyword of the verb that adds it.
  class Component
    include Wisp::Living

    # Its top left, or a circle's centre. With an anchor, its distance from there.
    # @return [Vec2]
    def at; end

    # Its top left, or a circle's centre. With an anchor, its distance from there.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def at=(value); end

    # The first part of `at`.
    # @return [Numeric]
    def x; end

    # The first part of `at`.
    # @param value [Numeric]
    def x=(value); end

    # The second.
    # @return [Numeric]
    def y; end

    # The second.
    # @param value [Numeric]
    def y=(value); end

    # Among its siblings, a greater z is in front.
    # @return [Numeric]
    def z; end

    # Among its siblings, a greater z is in front.
    # @param value [Numeric]
    def z=(value); end

    # The point of its parent that it sticks to: :top_left, :top, :center, :bottom_right...
    # @return [Symbol, Vec2, nil]
    def anchor; end

    # The point of its parent that it sticks to: :top_left, :top, :center, :bottom_right...
    # @param value [Symbol, Vec2, Array(Numeric, Numeric), nil]
    def anchor=(value); end

    # The point of its own that goes there. By default, the same as the anchor.
    # @return [Symbol, Vec2, nil]
    def origin; end

    # The point of its own that goes there. By default, the same as the anchor.
    # @param value [Symbol, Vec2, Array(Numeric, Numeric), nil]
    def origin=(value); end

    # Whether it takes the room that its row or column has left.
    # @return [Boolean]
    def grow; end

    # Whether it takes the room that its row or column has left.
    # @param value [Boolean]
    def grow=(value); end

    # A hidden component takes no room and no input.
    # @return [Boolean]
    def visible; end

    # A hidden component takes no room and no input.
    # @param value [Boolean]
    def visible=(value); end

    # From 0, unseen, to 1.
    # @return [Numeric]
    def alpha; end

    # From 0, unseen, to 1.
    # @param value [Numeric]
    def alpha=(value); end

    # Degrees clockwise, about its centre.
    # @return [Numeric]
    def rotation; end

    # Degrees clockwise, about its centre.
    # @param value [Numeric]
    def rotation=(value); end

    # About its centre.
    # @return [Vec2, Numeric]
    def scale; end

    # About its centre.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def scale=(value); end

    # The rectangle that it covers on the canvas.
    # @return [Array(Numeric, Numeric, Numeric, Numeric)]
    def bounds; end

    # Draws a shader over its box, once all that it holds is drawn. `root.effect` covers the whole scene.
    # @param name [Symbol, String] :fog, :clouds, :vignette, :bloom, or the file of a fragment shader
    # @param parameters [Hash{Symbol => Object}] a lambda stays up to date
    # @return [Wisp::Effect]
    def effect(name, **parameters); end

    # Result: those that have not been removed, oldest first.
    # @return [Array<Wisp::Effect>]
    def effects; end

    # Rattles it, dying away. `root.shake` rattles the whole scene.
    # @param pixels [Numeric]
    # @param seconds [Numeric]
    # @return [Wisp::Timer]
    def shake(pixels = 4, seconds: 0.3); end

    # Makes it swell and settle again.
    # @param scale [Numeric] at its largest; below 1 it shrinks instead
    # @param seconds [Numeric]
    # @return [Wisp::Timer]
    def pulse(scale = 1.3, seconds: 0.25); end

    # An image is tinted, and a text or a shape takes the colour. A block or a world is covered by it, fading.
    # @param color [Symbol, String, Array<Integer>]
    # @param seconds [Numeric]
    # @return [Wisp::Timer]
    def flash(color = :white, seconds: 0.15); end

    # Result: for `scene[name]`.
    # @return [Symbol, nil]
    def name; end

    # Result: nil for a scene's root.
    # @return [Wisp::Component, nil]
    def parent; end

    # Result: in the order in which they were added.
    # @return [Array<Wisp::Component>]
    def children; end

    # Result: the one of that name inside it. Raises if there is none.
    # @param name [Symbol]
    # @return [Wisp::Component]
    def [](name); end

    # Result: its children, theirs, and so on.
    # @return [Array<Wisp::Component>]
    def descendants; end

    # Makes it the parent of what the block adds. In the block, `self` is the scene. Result: itself.
    # @yieldparam component [Wisp::Component] itself
    # @yieldreceiver [Scene]
    # @yieldself [Scene]
    # @return [Wisp::Component]
    def add(&block); end

    # Changes several properties. One that is given as a lambda stays up to date, until `set` is given it again.
    # Result: itself.
    # @param properties [Hash{Symbol => Object}]
    # @return [Wisp::Component]
    def set(**properties); end

    # Removes its children. Result: itself.
    # @return [Wisp::Component]
    def clear; end

    # Takes it out of its scene, and ends its handlers and timers. It may be called twice.
    # @return [nil]
    def remove; end

    # Result: false once it is removed, or its scene has ended.
    # @return [Boolean]
    def alive?; end

    # Result: whether it and all that hold it are visible.
    # @return [Boolean]
    def shown?; end

    # Result: whether the pointer is over it. Only a component with a pointer handler knows.
    # @return [Boolean]
    def hovered?; end

    # The same as `at`.
    # @return [Vec2]
    def position; end

    # The same as `at=`.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def position=(value); end

    # @return [String]
    def inspect; end

    # Result: what a :drop handler gets as `event.item` when the player drags this component to it.
    # @return [Object, nil]
    def drag; end

    # @param item [Object, nil] nil stops it being dragged
    # @return [void]
    def drag=(item); end

    # Result: shown beside it once the pointer or the focus has rested on it. It may have colour spans.
    # @return [String, nil]
    def tooltip; end

    # @param words [#to_s, nil]
    # @return [void]
    def tooltip=(words); end
  end
end

module Wisp
  # A widget that holds a value, shown beside its label. Its block is called when the player changes the value.
  class Control < Wisp::Widget
    # Result: its words, to restyle.
    # @return [Wisp::Text]
    def label; end

    # Result: setting it does not call the block.
    # @return [Object]
    def value; end

    # @return [String]
    def text; end

    # @param words [#to_s]
    # @return [void]
    def text=(words); end

    # Result: the width of the part that shows the value.
    # @return [Float]
    def field_width; end

    # @param width [Numeric]
    # @return [void]
    def field_width=(width); end
  end
end

module Wisp
  # What `line` adds.
  class Line < Wisp::Component
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # Where it starts.
    # @return [Vec2]
    def from; end

    # Where it starts.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def from=(value); end

    # Where it ends.
    # @return [Vec2]
    def to; end

    # Where it ends.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def to=(value); end

    # How thick it is.
    # @return [Numeric]
    def width; end

    # How thick it is.
    # @param value [Numeric]
    def width=(value); end
  end
end

module Wisp
  # What `list` adds: a column that is built again whenever its items change.
  class List < Wisp::Block
  end
end

module Wisp
  # What `menu` adds: a column of widgets that takes the focus as soon as it is shown.
  class Menu < Wisp::Block
    # Result: those that can be chosen.
    # @return [Array<Wisp::Widget>]
    def items; end

    # Result: the item that has the focus, or last had it.
    # @return [Wisp::Widget, nil]
    def focused; end

    # @param item [Wisp::Widget]
    # @return [void]
    def focus(item); end
  end
end

module Wisp
  # What `image` adds.
  class Picture < Wisp::Box
    # Changes its picture: a whole file, a frame of a sheet, or an area. A border makes a nine-slice.
    # @param picture [String, Image]
    # @param frame [Vec2, Array(Numeric, Numeric), Numeric, nil]
    # @param index [Integer]
    # @param area [Array(Integer, Integer, Integer, Integer), nil]
    # @param border [Integer, nil] 0..16384
    def show(picture, frame: nil, index: 0, area: nil, border: nil); end

    # Multiplies its colours.
    # @return [Array<Integer>]
    def tint; end

    # Multiplies its colours.
    # @param value [Symbol, String, Array<Integer>]
    def tint=(value); end

    # Mirrors it.
    # @return [Boolean]
    def flip_x; end

    # Mirrors it.
    # @param value [Boolean]
    def flip_x=(value); end

    # Turns it upside down.
    # @return [Boolean]
    def flip_y; end

    # Turns it upside down.
    # @param value [Boolean]
    def flip_y=(value); end

    # @param picture [String, Image] a new picture, cut up as the old one was
    # @return [void]
    def picture=(picture); end

    # @return [String, Image]
    def picture; end

    # Result: which frame of the sheet it shows.
    # @return [Integer]
    def index; end

    # @param index [Integer]
    # @return [void]
    def index=(index); end
  end
end

module Wisp
  # What `polygon` adds.
  class Polygon < Wisp::Component
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # Its corners.
    # @return [Array<Vec2>]
    def points; end

    # Its corners.
    # @param value [Array<Vec2>]
    def points=(value); end
  end
end

module Wisp
  # What `progress_bar` adds.
  class ProgressBar < Wisp::Block
    # Result: from 0 to `max`.
    # @return [Numeric]
    def value; end

    # Result: the value at which it is full; 1 by default.
    # @return [Numeric]
    def max; end

    # Result: the words over it, to restyle.
    # @return [Wisp::Text]
    def label; end

    # @param value [Numeric]
    # @return [void]
    def value=(value); end

    # @param max [Numeric]
    # @return [void]
    def max=(max); end

    # Result: how full it is, from 0 to 1.
    # @return [Float]
    def share; end

    # Result: of the part that is filled.
    # @return [Array<Integer>]
    def bar_color; end

    # @param color [Symbol, String, Array<Integer>]
    # @return [void]
    def bar_color=(color); end

    # @return [String]
    def text; end

    # @param words [#to_s] shown over it
    # @return [void]
    def text=(words); end
  end
end

module Wisp
  # What `scroll` adds: a window on a column that may be taller than it. It follows the wheel, its bar and the
  # focus.
  class Scroll < Wisp::Widget
    # Result: the column that holds what was added.
    # @return [Wisp::Block]
    def content; end

    # Result: how far down it has been scrolled, in pixels.
    # @return [Float]
    def offset; end

    # Result: with this, it is only as high as what it holds, up to so many pixels.
    # @return [Numeric, nil]
    def max_height; end

    # Result: whether it moves by whole rows, and never shows a part of one.
    # @return [Boolean]
    def snap; end

    # Result: whether it moves by whole rows, and never shows a part of one.
    # @param value [Boolean]
    def snap=(value); end

    # @param offset [Numeric] at the end of the frame it is kept within what there is to see
    # @return [void]
    def offset=(offset); end

    # @param height [Numeric]
    # @return [void]
    def max_height=(height); end

    # Scrolls just far enough to show something that it holds.
    # @param component [Wisp::Component]
    # @return [void]
    def reveal(component); end

    # Makes it the parent of what the block adds. In the block, `self` is the scene. Result: itself.
    # @yieldparam component [Wisp::Component] itself
    # @yieldreceiver [Scene]
    # @yieldself [Scene]
    # @return [Wisp::Component]
    def add(&block); end

    # Removes its children. Result: itself.
    # @return [Wisp::Component]
    def clear; end
  end
end

module Wisp
  # What `slider` adds: a number within a range.
  class Slider < Wisp::Control
    # @return [Range]
    def range; end

    # @return [Numeric]
    def step; end

    # @param value [Numeric] kept within the range
    # @return [void]
    def value=(value); end
  end
end

module Wisp
  # What `table` adds: rows of cells under headings that stay put while the rows scroll.
  class Table < Wisp::Block
    # Result: the rows as they are shown.
    # @return [Array<Array>]
    def rows; end
  end
end

module Wisp
  # What `tabs` adds: pages, of which one is shown, under a row of their titles.
  class Tabs < Wisp::Block
    # Result: which page is shown, from 0.
    # @return [Integer]
    def index; end

    # @return [Array<Wisp::Block>]
    def pages; end

    # @param index [Integer]
    # @return [void]
    def index=(index); end

    # Result: the page that is shown.
    # @return [Wisp::Block, nil]
    def page; end
  end
end

module Wisp
  # What `text` adds.
  class Text < Wisp::Component
    # Its colour; nil for none.
    # @return [Array<Integer>, nil]
    def color; end

    # Its colour; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def color=(value); end

    # The colour of its edge; nil for none.
    # @return [Array<Integer>, nil]
    def outline; end

    # The colour of its edge; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def outline=(value); end

    # In pixels.
    # @return [Numeric]
    def outline_width; end

    # In pixels.
    # @param value [Numeric]
    def outline_width=(value); end

    # What it says.
    # @return [#to_s]
    def text; end

    # What it says.
    # @param value [#to_s]
    def text=(value); end

    # The height of its font. The pixel font has multiples of 8.
    # @return [Numeric]
    def size; end

    # The height of its font. The pixel font has multiples of 8.
    # @param value [Numeric]
    def size=(value); end

    # A built-in font, or a TTF, OTF or BDF file.
    # @return [:sans, :bold, :mono, :pixel, :serif, :serif_bold, String]
    def font; end

    # A built-in font, or a TTF, OTF or BDF file.
    # @param value [:sans, :bold, :mono, :pixel, :serif, :serif_bold, String]
    def font=(value); end

    # The widest that a line may be; 0 for no limit.
    # @return [Numeric]
    def wrap; end

    # The widest that a line may be; 0 for no limit.
    # @param value [Numeric]
    def wrap=(value); end

    # How its lines line up.
    # @return [:left, :center, :right]
    def align; end

    # How its lines line up.
    # @param value [:left, :center, :right]
    def align=(value); end

    # Times the font's own.
    # @return [Numeric]
    def line_spacing; end

    # Times the font's own.
    # @param value [Numeric]
    def line_spacing=(value); end

    # Whether `[color=gold]...[/color]` colours a span.
    # @return [Boolean]
    def markup; end

    # Whether `[color=gold]...[/color]` colours a span.
    # @param value [Boolean]
    def markup=(value); end

    # The colour of its shadow; nil for none.
    # @return [Array<Integer>, nil]
    def shadow; end

    # The colour of its shadow; nil for none.
    # @param value [Symbol, String, Array<Integer>, nil]
    def shadow=(value); end
  end
end

module Wisp
  # What `text_input` adds: one line that the player types, or spells out with a gamepad.
  class TextInput < Wisp::Control
    # Result: shown while it is empty.
    # @return [String]
    def placeholder; end

    # Result: shown while it is empty.
    # @param value [String]
    def placeholder=(value); end

    # Result: the most characters that the player can put in.
    # @return [Integer]
    def max_length; end

    # @param length [Integer]
    # @return [void]
    def max_length=(length); end

    # @param words [String]
    # @return [void]
    def value=(words); end
  end
end

module Wisp
  # How widgets and the predefined scenes look and sound. Change it with `theme` in the game block: theme accent:
  # :gold, button_pictures: { normal: "up.png", focused: "lit.png", pressed: "down.png" }
  class Theme
    # Result: the game's value, or else one that suits the canvas.
    # @param name [Symbol]
    # @return [Object]
    def [](name); end

    # @param values [Hash{Symbol => Object}]
    # @return [void]
    def change(values); end
  end
end

module Wisp
  # What `toggle` adds: a switch.
  class Toggle < Wisp::Control
    # @param value [Boolean]
    # @return [void]
    def value=(value); end
  end
end

module Wisp
  # What buttons, toggles, sliders and the like share: they take the focus, and answer the mouse, keys and a
  # gamepad.
  class Widget < Wisp::Block
    # Result: a disabled widget is dim, and does nothing.
    # @return [Boolean]
    def enabled; end

    # Result: a disabled widget is dim, and does nothing.
    # @param value [Boolean]
    def enabled=(value); end

    # @param color [Symbol, String, Array<Integer>, nil] in place of the theme's, while it is at rest
    # @return [void]
    def color=(color); end

    # Sends the keyboard and the gamepad to it. Result: itself.
    # @return [Wisp::Widget]
    def focus; end

    # Result: whether the keyboard and the gamepad go to it.
    # @return [Boolean]
    def focused?; end

    # @param focused [Boolean] false leaves the scene without a focus, unless it has a menu
    # @return [void]
    def focused=(focused); end

    # Result: :normal, :focused or :pressed.
    # @return [Symbol]
    def state; end

    # Does what :confirm would.
    # @return [void]
    def activate; end
  end
end
