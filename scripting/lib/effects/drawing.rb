# Drawing once, for many frames.
class Drawing
  # Runs the block now, and keeps what it draws for `canvas.drawing`.
  # @yieldparam canvas [Canvas]
  # @return [Drawing]
  def self.record
    raise ArgumentError, "record needs a block: Drawing.record { |canvas| canvas.circle [0, 0], 4 }" unless block_given?

    canvas = Wisp::Native.new_canvas
    Wisp::Native.while_drawing { yield canvas }
    Wisp::Native.drawing_of(canvas)
  end
end
