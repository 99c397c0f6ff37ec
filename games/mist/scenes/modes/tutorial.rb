# The tutorial: a small designed maze, in which bars fall as each lesson is learnt.
class Tutorial < Expedition
  include Coaching

  FIRST_STEPS = 36

  # @return [Symbol, nil] the key of Lessons::ALL that is being taught
  attr_reader :lesson

  # @return [void]
  def setup
    @run = Practice.new
    @lesson = run.lesson
    @marked = {}
    rows = Lessons::MAP.lines.map { |line| line.chomp.chars }
    @labyrinth = FloorPlan.new(Grid.new(rows.map { |row| row.map { |letter| letter == "#" ? 1 : 0 } }))
    set_out do
      lay_scenery(labyrinth.tiles, Random.new(1))
      rows.each_with_index { |row, y| row.each_with_index { |letter, x| cast(letter, [x, y]) } }
    end
    @start = hero.position
    build_coach
    on(:deed) { |deed| run.note(deed.what) }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    super
    run.note(:walked) if hero.distance_to(@start) > FIRST_STEPS
    pass_lesson if lesson != run.lesson
  end

  # @return [Entity, nil] what the lesson is about
  def subject
    object = lesson && @marked[Lessons::ALL[lesson][:at]]
    object if object&.alive?
  end

  # @return [Vec2]
  def destination = (subject || gate).position

  # @return [Hash{Symbol => Proc}]
  def ways_on = { classic: -> { go :classic_setup } }.merge(super)

  private

  def cast(letter, square)
    if Lessons::LEGEND.key?(letter)
      thing = Casting.thing(labyrinth, square, Lessons::LEGEND[letter])
      thing.options.merge!(Lessons::OPTIONS.fetch(letter, {}))
      @marked[letter] = place(thing)
    elsif letter.match?(/\d/)
      @marked[letter] = spawn(:door, at: labyrinth.point_of(square), lie: labyrinth.lie_of(square), keyhole: false)
    end
  end

  def pass_lesson
    @marked[Lessons::ALL[lesson][:opens]]&.open
    @lesson = Lessons::ALL.keys[Lessons::ALL.keys.index(lesson) + 1]
    play Sounds[:learnt]
    self[:coach].pulse 1.1
  end

  def goal_text
    t("lesson.count", number: Lessons::ALL.keys.index(lesson || :gate) + 1, all: Lessons::ALL.size)
  end

  def record
    store[:tutored] = true if run.outcome == :escaped
    nil
  end
end
