# One storey of the tower: its ground, what lies on it, its beacons, and what the hero has seen of it.
class Floor
  include Terrain

  attr_reader :number, :grid, :paving, :chart, :start, :portal, :beacons
  # @return [Hash{Array<Integer> => Array<Symbol>}] what lies on each cell; the first weapon is the next to be taken
  attr_reader :weapons, :potions

  # @param number [Integer]
  # @param random [Random]
  def initialize(number, random)
    architect = Architect.new(Floors[number], random)
    @number = number
    @grid = architect.grid
    @paving = architect.paving
    @start = architect.start
    @portal = architect.portal
    @chart = Grid.new(@grid.width, @grid.height, UNKNOWN)
    @beacons = []
    @shrine, cache = architect.hiding_places
    @weapons = { @shrine => [relic] }
    @potions = { cache => [:health, :health] }
  end

  # @return [Symbol]
  def name = Floors[@number].name

  # @return [Symbol] the treasure of this floor
  def relic = Weapons::RELICS.keys[@number - 1]

  # @return [Array<Integer>, nil] where the relic waits, until it is taken. The map shows it from the start.
  def shrine = weapons_at(@shrine).include?(relic) ? @shrine : nil

  # @param cell [Array<Integer>]
  # @return [Boolean]
  def open?(cell) = @grid[cell[0], cell[1]] == GROUND

  # @param cell [Array<Integer>]
  # @return [Boolean] whether the hero has seen it
  def known?(cell) = (@chart[cell[0], cell[1]] || UNKNOWN) != UNKNOWN

  # @param eye [Array<Integer>]
  # @param cell [Array<Integer>]
  # @return [Boolean]
  def in_sight?(eye, cell)
    distance(eye, cell) <= Tuning::SIGHT &&
      @grid.line_of_sight?(eye, cell, radius: Tuning::SIGHT, see_through: SEE_THROUGH)
  end

  # @param eye [Array<Integer>]
  # @return [Array<Array<Integer>>]
  def view_from(eye) = @grid.fov(eye, radius: Tuning::SIGHT, see_through: SEE_THROUGH)

  # Adds all that is in sight to the chart.
  # @param eye [Array<Integer>]
  # @return [void]
  def survey(eye)
    view_from(eye).each { |x, y| @chart[x, y] = @grid[x, y] } unless lit?
  end

  # @param cell [Array<Integer>]
  # @return [Integer] how much further it would have to be from the nearest beacon to take another
  def too_close_by(cell)
    nearest = @beacons.map { |beacon| distance(beacon, cell) }.min || Tuning::BEACON_SPACING
    [(Tuning::BEACON_SPACING - nearest).ceil, 0].max
  end

  # A beacon shows the ground as far as its light reaches, and the last one shows the whole floor.
  # @param cell [Array<Integer>]
  # @return [void]
  def add_beacon(cell)
    @beacons << cell
    @grid.each_cell do |x, y, terrain|
      @chart[x, y] = terrain if lit? || distance(cell, [x, y]) < Tuning::BEACON_SPACING
    end
  end

  # @return [Boolean] whether it has turned from chaos to light, which opens the portal
  def lit? = @beacons.size == Tuning::BEACONS

  # @return [Float] what the enemies' health and damage are multiplied by
  def power = 1 + (@beacons.size * Tuning::POWER_PER_BEACON)

  # @param cell [Array<Integer>]
  # @return [Array<Symbol>]
  def weapons_at(cell) = @weapons.fetch(cell, [])

  # @param cell [Array<Integer>]
  # @param weapon [Symbol]
  # @param potions [Array<Symbol>]
  # @return [void]
  def drop(cell, weapon, potions)
    @weapons[cell] = [weapon] + weapons_at(cell)
    @potions[cell] = @potions.fetch(cell, []) + potions if potions.any?
  end

  # Takes the first weapon of a pile and puts another at its end, so that exchanging again goes round them all.
  # @param cell [Array<Integer>]
  # @param given [Symbol, nil]
  # @return [Symbol]
  def exchange(cell, given)
    pile = @weapons.fetch(cell)
    taken = pile.shift
    pile << given if given
    @weapons.delete(cell) if pile.empty?
    taken
  end
end
