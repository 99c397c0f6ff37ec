# Small pictures of the prefabs and of the letters of maps, each drawn by the game itself.
class Thumbnails
  SIDE = 52

  # @param bench [Bench]
  # @param background [String]
  def initialize(bench, background)
    @bench = bench
    @background = background
    @pictures, @cells = {}, {}
  end

  # A prefab is drawn again only when its definition has changed.
  # @return [Hash{Symbol => Image, nil}] nil for one that cannot be shown by itself
  def all
    names = @bench.preview.names(:prefabs)
    stale = names.to_h { |name| [name, definition_of(name)] }.reject { |name, code| @pictures[name]&.first == code }
    draw(stale) if stale.any?
    names.to_h { |name| [name, @pictures[name]&.last] }
  end

  # @param map [Thing]
  # @param brush [LetterMap::Brush]
  # @return [Image, nil] a cell that has its letter, if there has been one
  def cell(map, brush)
    @cells[[@bench.preview.scene, map.call.file.name, brush.letter, brush.value]] ||= begin
      cells = @bench.letter_map(map).text.cells_of(brush.letter)
      picture_of_cell(map, cells[cells.size / 2]) if cells.any?
    end
  end

  # The game's pictures have changed, so all must be drawn again.
  # @return [void]
  def forget
    @pictures, @cells = {}, {}
  end

  private

  def picture_of_cell(map, cell)
    corner = (map.corners.first + (Vec2.from(cell) * map[:cell])).to_a.map(&:round)
    extent = map[:cell].map { |side| [side.round, 1].max }
    @bench.preview.guest.picture(corner, extent, extent)
  rescue Guest::Failure
    nil
  end

  def definition_of(name)
    body = @bench.definitions.find(:prefab, name)
    body ? body.file.slice(body.opener.start, body.opener.partner.stop) : ""
  end

  def draw(stale)
    guest = Guest.new(@bench.workspace, @bench.workspace.texts)
    guest.load
    stale.each do |name, code|
      @pictures[name]&.last&.release
      @pictures[name] = [code, picture_of(guest, name)]
    end
  rescue Guest::Failure
    nil
  ensure
    guest&.close
  end

  def picture_of(guest, name)
    guest.ask("pose_prefab", name, SIDE, @background)
    guest.picture([0, 0], [SIDE, SIDE], [SIDE, SIDE])
  rescue Guest::Failure
    nil
  end
end
