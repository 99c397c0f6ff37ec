# Editor Mode: a map to paint, beside five pages of tools. Each page is a module.
class Editor < Scene
  include Look
  include Fields
  include Board
  include Brush
  include BuildPage
  include GeneratePage
  include SolvePage
  include RulesPage
  include FilePage

  PAGES = [:build, :generate, :solve, :rules, :file].freeze
  PAGE_WIDTH = 164
  BAR_HEIGHT = 20
  STATUS_HEIGHT = 14
  ACTIONS_WIDTH = 144
  NEWS_SECONDS = 4
  SAMPLE = "the_pedlars_vault.json".freeze

  # @return [Draft]
  attr_reader :draft

  # @param draft [Draft, nil] by default, what the player was last working on
  # @return [void]
  def setup(draft: nil)
    @draft = draft || Draft.new(last_scenario)
    @news_until = 0
    @survey = Survey.new(scenario)
    Sounds.tune :title
    take_brush
    rect fill: true, color: NIGHT
    build_board
    build_pages
    build_actions
    build_status
    show_scenario
    listen
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    carve
    solve
    move_brush
    aim_camera
  end

  # @return [Scenario]
  def scenario = draft.scenario

  private

  def page = PAGES[self[:pages].index]

  def last_scenario
    store.key?(:draft) ? ScenarioFile.parse(store[:draft]) : ScenarioFile.read(SAMPLE)
  rescue ScenarioFile::Fault
    Scenario.blank(t("file.untitled"))
  end

  def build_pages
    tabs :pages, at: [2, 2], width: -> { canvas_size.x - ACTIONS_WIDTH - 14 } do
      PAGES.each do |name|
        tab t("editor.#{name}"), align: :start do
          panel(width: PAGE_WIDTH, height: -> { canvas_size.y - BAR_HEIGHT - STATUS_HEIGHT - 2 }, padding: [8, 7],
                align: :stretch, gap: 1) { send :"#{name}_page" }
        end
      end
    end
  end

  def build_actions
    block anchor: :top_right, at: [-2, 2], width: ACTIONS_WIDTH, layout: :row, gap: 1 do
      { undo: -> { travel :undo }, redo: -> { travel :redo }, playtest: -> { playtest } }.each do |action, deed|
        small_button(action, t("actions.#{action}"), tooltip: -> { input.label(action) }) { deed.call }
        on(:press, action) { deed.call }
      end
    end
    self[:playtest].label.color = GOLD
  end

  def build_status
    label :status, -> { status }, anchor: :bottom_left, at: [4, -1], color: -> { status_color }
    label -> { controls_hint }, anchor: :bottom_right, at: [-4, -1], color: DIM, visible: -> { !news? && sound? }
  end

  def listen
    on(:press, :cancel) { leave }
    on(:resume) { |answer| open_scenario(answer) if answer.is_a?(Scenario) }
  end

  def news? = time < @news_until
  def sound? = @survey.trouble.nil?

  def status
    return @news if news?

    sound? ? t("editor.sound") : t("editor.no_#{@survey.trouble}")
  end

  def status_color
    return GOLD if news?

    sound? ? SPIRIT : BLOOD
  end

  def controls_hint = t(input.device == :pad ? "editor.pad_hint" : "editor.hint", zoom: input.label(:zoom))

  def tell(words, sound: :refuse)
    @news = words
    @news_until = time + NEWS_SECONDS
    play Sounds[sound]
  end

  # Ends a step, and keeps the work, so that nothing is lost by leaving.
  def commit
    draft.commit
    show_scenario
    store[:draft] = ScenarioFile.text_of(scenario)
  end

  def show_scenario
    @survey = Survey.new(scenario)
    @search = nil
    show_plan scenario.plan
    show_things scenario.things
  end

  # The way is :undo or :redo.
  def travel(way)
    finish_carving
    return tell(t("editor.no_#{way}")) unless draft.send(way)

    play Sounds[:move]
    commit
  end

  def playtest
    finish_carving
    commit
    return go(:custom, draft: draft) if sound?

    confirm("#{t("editor.no_#{@survey.trouble}")}\n#{t("editor.play_anyway")}") { go :custom, draft: draft }
  end

  def leave
    commit
    go :modes
  end
end
