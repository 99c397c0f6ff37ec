# A conversation: one page for each line of the words, and then a pedlar's wares.
class Talk < Scene
  include Look

  LETTERS_A_SECOND = 70
  WORDS = Vec2[346, 30]
  VOICES = { keeper: 0.9, pedlar: 1.3, knight: 0.6 }.freeze

  # @param run [Run]
  # @param speaker [Symbol] one of PEOPLE
  # @param words [String]
  # @return [void]
  def setup(run:, speaker:, words:)
    @run = run
    @speaker = speaker
    @pages = words.split("\n")
    @letters = 0.0
    panel anchor: :bottom, at: [0, -2], layout: :row, gap: 8, width: -> { canvas_size.x - 4 } do
      build_portrait
      block(:side, layout: :column, gap: 3) { build_page }
    end
    every(0.09) { play Sounds[:voice], pitch: VOICES[speaker] * rand(0.9..1.15) unless written? }
    on(:press, :talk, :confirm, :attack) { turn_page unless @trading }
    on(:press, :cancel, :pause) { pop }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @letters += dt * LETTERS_A_SECOND
  end

  private

  def page = @pages.first.to_s
  def written? = @letters >= page.size

  def build_portrait
    first = PEOPLE.index(@speaker) * Person::FRAMES
    block size: 44, color: NIGHT, outline: "#2b3e6a" do
      image "assets/people.png", frame: [32, 32], anchor: :center,
                                 index: -> { first + ((time * 4).floor % Person::FRAMES) }
    end
  end

  def build_page
    label t("thing.#{@speaker}"), color: GOLD
    block :page, size: WORDS do
      label -> { page[0, @letters.floor] }, wrap: WORDS.x
      label t("speech.next", button: input.label(:talk)), anchor: :top_right, at: [0, -14], color: DIM,
                                                          visible: -> { written? && !@trading }
    end
  end

  def turn_page
    return @letters = page.size unless written?
    return @speaker == :pedlar ? trade : pop if @pages.size <= 1

    @pages.shift
    @letters = 0.0
  end

  def trade
    @trading = true
    answer "wares"
    self[:page].height = 14
    self[:side].add do
      menu :menu, layout: :row do
        WARES.each { |kind, price| item(kind, t("trade.#{kind}", price: price)) { buy kind } }
        item(:leave, t("trade.leave")) { pop }
      end
    end
  end

  def buy(kind)
    result = @run.buy(kind)
    play Sounds[result == :bought ? :flask : :refuse]
    answer result
  end

  def answer(key)
    @pages = [t("trade.#{key}", gems: @run.bag[:gem])]
    @letters = 0.0
  end
end
