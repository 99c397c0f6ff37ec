# What a Bench adds to the game.
module Adding
  NAME = /\A[a-z][a-z0-9]*(?:_[a-z][a-z0-9]*)*\z/
  PICTURE = /\.(?:png|jpe?g|bmp|gif|tga)\z/i
  MOST_FIRST_CELLS = 100

  # @return [Array<String>] the game's pictures, as its code names them
  def pictures = workspace.listing.grep(PICTURE).grep_v(/\Ascreenshot/).map { |name| name.delete_prefix("assets/") }

  # @param picture [String]
  # @return [String, nil]
  def picture_path(picture)
    [picture, "assets/#{picture}"].map { |name| workspace.path(name) }.find { |path| Disk.file?(path) }
  end

  # It goes into the selected block, or else into the scene.
  # @param template [String] see Catalog
  # @param point [Vec2] on the canvas
  # @param grid [Numeric] what its place is a multiple of
  # @return [Boolean]
  def add_component(template, point, grid = 1)
    holder = selected_holder
    at = holder && holder[:laid_out] ? nil : place_in(holder, point, grid)
    add_to_holder(holder, Catalog.code(template, at, preview.canvas))
  end

  # It goes into the world, which is made if there is none.
  # (see #add_component)
  def add_object(template, point, grid = 1)
    world = selected_world
    add_to_world(world, Catalog.code(template, place_in(world, point, grid), preview.canvas))
  end

  # In a world it is an object with a sprite, and elsewhere an image.
  # @param picture [String]
  # @param point [Vec2] where its middle goes
  # @param grid [Numeric]
  # @return [Boolean]
  def add_picture(picture, point, grid = 1)
    as_object = selected_world && !selected_holder
    return add_object("spawn AT do\n  sprite #{picture.inspect}\nend", point, grid) if as_object

    add_component("image #{picture.inspect}, AT", point - (size_of(picture) / 2), grid)
  end

  # @param picture [String]
  # @param map [Thing, nil] that the tile is for
  # @return [TileSheet]
  def tile_sheet(picture, map = nil)
    side = map ? (map[:cell].min / selected_world[:zoom]).round : TileSheet::USUAL_SIDE
    TileSheet.new(picture, size_of(picture), side)
  end

  # It covers the canvas.
  # @param sheet [TileSheet]
  # @return [Boolean]
  def add_tilemap(sheet)
    cells = (preview.canvas / sheet.side).to_a.map { |count| count.ceil.clamp(1, MOST_FIRST_CELLS) }
    add_to_world(selected_world, LetterMap.blank(sheet.code, *cells))
  end

  # @param map [Thing]
  # @param sheet [TileSheet]
  # @return [Boolean]
  def add_tile(map, sheet) = edit("Add a tile", letter_map(map).add_brush(sheet.code))

  # A part of a prefab goes to every object of that prefab.
  # @param object [Thing]
  # @param code [String]
  # @return [Boolean]
  def add_part(object, code)
    body = object[:name] && definitions.find(:prefab, object[:name])
    return edit("Add a part", Statements.add_inside(unlocked([object]).first.call, code)) unless body

    edit("Add a part", into_body(body, code, Sites::PARTS, false))
  end

  # @param thing [Thing, nil] nil for the scene itself
  # @param name [String, Symbol] of a script, which is written if there is none yet
  # @return [Boolean]
  def attach_script(thing, name)
    code = "script #{Definitions.class_name(name)}"
    splices = thing ? Statements.add_inside(unlocked([thing]).first.call, code) : into_body(scene_body, code, [], false)
    return edit("Attach a script", splices) if preview.names(:scripts).include?(name.to_sym)

    check_name(name.to_s)
    source = "class #{Definitions.class_name(name)} < Script\n  # `owner` is what the script is attached to.\n  " \
             "def setup\n  end\n\n  def update(dt)\n  end\nend"
    edit("Attach a script", splices + Statements.add_to_file(workspace.file(splices.first.file), source))
  end

  # @param name [String]
  # @return [Boolean]
  def add_scene(name)
    check_name(name)
    raise Refusal, "There is already a scene called #{name}." if preview.names(:scenes).include?(name.to_sym)

    code = "scene :#{name} do\nend"
    edit("New scene", Statements.add_to_file(workspace.file(workspace.script), code), scene: name.to_sym)
  end

  private

  def check_name(name)
    raise Refusal, "A name is small words joined by _, such as boss_fight." unless name.match?(NAME)
  end

  def size_of(picture)
    image = Image.load(picture_path(picture) || picture)
    Vec2[image.width, image.height]
  end

  def selected_holder
    selection.first(1).find { |thing| thing.holder? && thing.is?(Wisp::Block) && thing.call.name != "rect" }
  end

  def selected_world
    chosen = selection.flat_map { |thing| [thing, *thing.ancestors] }
    chosen.find(&:world?) || preview.world
  end

  def place_in(holder, point, grid)
    raise Refusal, "There is no scene to add it to." unless preview.ready?

    preview.point_in(holder, point).to_a.map { |part| (part / grid).round * grid }
  end

  def add_to_holder(holder, code, label = "Add")
    edit(label, holder ? Statements.add_inside(unlocked([holder]).first.call, code, selects: true) : into_scene(code))
  end

  def add_to_world(world, code, label = "Add")
    return add_to_holder(world, code, label) if world

    edit(label, into_scene("world :topdown do\n#{Lines.from(code).indented("  ", "\n")}end"))
    self.selection = selection.flat_map(&:children)
    true
  end

  def scene_body
    definitions.find(:scene, preview.scene) || raise(Refusal, "The editor cannot find where this scene is defined.")
  end

  def into_scene(code) = into_body(scene_body, code, Sites::COMPONENTS, true)

  # After the last statement of its own kind, so that handlers stay below what they handle.
  def into_body(body, code, verbs, selects)
    if body.opener.keyword?("class")
      raise Refusal, "There is no `def setup ... end` to add it to at #{body.file.name}:#{body.line}."
    end

    last = body.calls.select { |call| verbs.include?(call.name) && Statements.lines_of(call) }.last
    splices = last ? Statements.add_beside(last, :after, code) : Statements.add_to_body(body.file, body.opener, code)
    splices.each { |splice| splice.selects = selects }
  end
end
