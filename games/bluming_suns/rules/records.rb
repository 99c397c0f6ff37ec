# What the state is made of. A record is frozen: a mutator replaces it with a changed copy.
module Record
  # @param changes [Hash{Symbol => Object}]
  # @return [Record] a frozen copy
  def with(**changes)
    copy = dup
    changes.each { |name, value| copy[name] = Plain.frozen(value) }
    copy.freeze
  end

  # @param type [Class]
  # @param data [Hash{Symbol => Object}]
  # @return [Record]
  def self.of(type, data) = type.new(**DEFAULTS[type].merge(Plain.frozen(data))).freeze
end

# A house. Its `controller` is :human or :computer, `bonus` is added to its income, and `hearts` is
# what the people think of it.
Player = Struct.new(:id, :house, :controller, :credits, :bonus, :hearts, keyword_init: true) do
  include Record

  # @return [Boolean]
  def computer? = controller == :computer
end

# The owner of whatever belongs to no house. It never has a turn.
NEUTRAL = 0
# The reigning house of the scenario, which has no turn either.
EMPEROR = 5

# `orders` is its queue of steps, each a `kind` (:move, :waypoint or :attack) and a `cell`, or :sail and a `planet`.
# In orbit it has no `cell`, and may be `scanning` one below. See Hold for its `cargo`.
Unit = Struct.new(:id, :type, :owner, :planet, :cell, :health, :moves, :orders, :sentry, :cargo, :scanning,
                  keyword_init: true) do
  include Record

  # @return [UnitType]
  def kind = UnitType::ALL[type]

  # @return [Float] what it is worth in a battle, as it is now
  def might = grounded? ? 0.0 : kind.might * (0.5 + (health / (2.0 * Tuning::FULL_HEALTH)))

  # @return [Boolean] whether it is a ship on the ground, where it can neither move nor fire
  def grounded? = !cell.nil? && kind.domain == :space

  # @return [Boolean] whether it waits to be told what to do
  def idle? = moves > 0 && orders.empty? && !sentry

  # @return [Hash{Symbol => Object}] what anyone who sees it can tell
  def outline = { id: id, type: type, owner: owner, planet: planet, cell: cell, health: health }

  # @param outline [Hash{Symbol => Object}]
  # @return [Unit] with no sign of its owner's plans
  def self.from_outline(outline) = Record.of(Unit, { **outline, moves: 0, orders: [], sentry: false })
end

# `making` is the type of unit that it builds, which is ready in `due` turns.
Building = Struct.new(:id, :type, :owner, :planet, :cell, :shield, :making, :due, keyword_init: true) do
  include Record

  # @return [Hash{Symbol => Object}] its row of Tuning::BUILDINGS
  def kind = Tuning::BUILDINGS[type]

  # @return [Boolean] whether it could be building a unit, and is not
  def idle? = kind[:builds] == true && making.nil?
end

# What a record has if nothing is said.
Record::DEFAULTS = { Player => { hearts: 0 }, Unit => { cargo: [].freeze }, Building => {} }.freeze
