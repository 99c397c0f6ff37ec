# Drawing to a texture.
class Image
  # The frame as it was last drawn, at the canvas's size.
  # @return [Image]
  def self.capture = Wisp::Native.capture

  # Draws shapes, text and pictures onto it with the graphics card. Whatever shows the image shows the change.
  # @yieldparam canvas [Canvas] whose (0, 0) is the image's top left
  # @return [Image] itself
  def paint
    raise ArgumentError, "paint needs a block: image.paint { |canvas| canvas.circle [8, 8], 4 }" unless block_given?

    canvas = Wisp::Native.new_canvas
    Wisp::Native.while_drawing { yield canvas }
    draw(Wisp::Native.picture_of(canvas, [width, height]))
    self
  end
end
