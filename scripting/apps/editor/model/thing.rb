# A component, an object, a tilemap or a part of an object, as the editor knows it: by the call that made it.
class Thing
  NO_HOLDERS = %w[Wisp::Widget Wisp::List Wisp::Tabs Wisp::Table Wisp::ProgressBar].freeze

  attr_reader :index, :call, :parent, :children, :parts, :corners
  # The same in the next version of the scene, once it is moved along by the edits: the file, the call's first byte, and
  # which of that call's things it is.
  attr_reader :key

  # @param index [Integer] the probe's
  # @param record [Hash{String => Object}] from the probe
  # @param call [Call]
  # @param parent [Thing, nil]
  # @param ordinal [Integer]
  def initialize(index, record, call, parent, ordinal)
    @index = index
    @call = call
    @parent = parent
    @key = [call.file.name, call.token.start, ordinal]
    @children, @parts, @record = [], [], {}
    update(record)
    (kind == :part ? parent.parts : parent.children) << self if parent
  end

  # @param record [Hash{String => Object}]
  # @return [void]
  def update(record)
    @record = @record.merge(record)
    @corners = @record.fetch("corners", []).map { |corner| Vec2.from(corner) }
  end

  # @param name [Symbol] such as :name, :words, :shown, :zoom or :cell
  # @return [Object] what the probe said
  def [](name) = @record[name.to_s]

  # @return [Symbol] :component, :object, :tilemap or :part
  def kind = self[:kind].to_sym

  # @param type [Class]
  # @return [Boolean]
  def is?(type) = self[:types].include?(type.name)

  # @return [Boolean]
  def world? = is?(Wisp::World)

  # @return [Boolean] whether what is in its block goes inside it
  def holder? = kind == :component && (is?(Wisp::Scroll) || (self[:types] & NO_HOLDERS).empty?)

  # @return [Boolean] whether a row, a column or a grid places it
  def laid_out? = !@parent.nil? && @parent[:laid_out] == true

  # @return [Boolean] whether its call begins with its name
  def named? = kind == :component && !self[:name].nil? && @call.literal(0) == self[:name].to_sym

  # @return [String]
  def title
    return self[:name] || "object" if kind == :object

    words = self[:words].to_s.strip.tr("\n", " ")
    self[:name] || (words.empty? ? @call.name : words.delete_prefix("assets/"))
  end

  # A part belongs to its prefab, so it is meant to be made many times.
  # @return [String, nil] why it cannot be changed
  def lock
    return "It is made in a loop at #{@call.place}." if @call.looped?

    "#{@call.place} makes #{self[:runs]} of these." if self[:runs] > 1 && kind != :part
  end

  # @return [Array<Thing>] its parent first
  def ancestors = @parent ? [@parent] + @parent.ancestors : []

  # @return [Vec2] on the canvas
  def center = self[:center] && !world? ? Vec2.from(self[:center]) : (@corners[0] + @corners[2]) / 2

  # @return [Vec2] on the canvas
  def extent = Vec2[@corners[0].distance_to(@corners[1]), @corners[0].distance_to(@corners[3])]

  # @param shift [Vec2] on the canvas
  # @return [Vec2] what must be added to its `at` for that
  def step_for(shift) = (Vec2.from(self[:steps][0]) * shift.x) + (Vec2.from(self[:steps][1]) * shift.y)

  # @param point [Vec2] on the canvas
  # @param slack [Numeric] how near counts
  # @return [Boolean]
  def covers?(point, slack = 0)
    middle = (@corners[0] + @corners[2]) / 2
    across = @corners[1] - @corners[0]
    local = (point - middle).rotate(across.length.zero? ? 0 : -across.angle)
    local.x.abs <= (extent.x / 2) + slack && local.y.abs <= (extent.y / 2) + slack
  end

  # @return [String]
  def inspect = "#<#{title} at #{@call.place}>"
end
