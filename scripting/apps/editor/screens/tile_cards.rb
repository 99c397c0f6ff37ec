# The palette's page for the selected tilemap: a card for each of its letters.
module TileCards
  private

  def add_tiles_cards(_contents)
    map = @view.tiles
    map.paints.each do |brush|
      title = "#{brush.letter} #{brush.object || File.basename(brush.call&.literal(0).to_s, ".*")}".rstrip
      next if wanted([title]).empty?

      card(:"tile_#{brush.letter}", title, -> { add_brush_face(brush) }, chosen: brush.letter == @view.letter) do
        act { choose_tile(brush.letter) }
      end
    end
    card(:add_tile, "Add a tile", large_icon(:plus)) { act { add_tile } } if map.extendable?
  end

  def add_brush_face(brush)
    path = brush.call && @bench.picture_path(brush.call.literal(0).to_s)
    return thumbnail(path, **frame_of(brush.call)) if path

    picture = brush.object ? @thumbnails.all[brush.object.to_sym] : @thumbnails.cell(@bench.selection.first, brush)
    picture ? thumbnail(picture) : text(brush.letter, anchor: :center, font: :mono, size: 28, color: Look::FAINT)
  end

  def frame_of(call)
    index = call.literal(1).is_a?(Integer) ? call.literal(1) : 0
    call.literal(:size) ? { frame: call.literal(:size), index: index } : {}
  end

  def add_tile
    pick_tile(@bench.selection.first) do |sheet|
      @bench.add_tile(@bench.selection.first, sheet)
      choose_tile(@view.tiles.brushes.last.letter)
    end
  end

  def choose_tile(letter)
    @view.letter = letter
    @view.tool = :brush if [:select, :erase].include?(@view.tool)
  end

  def pick_tile(map = nil, &chosen)
    pick_picture("Choose a sheet of tiles") do |picture|
      push :tile_picker, sheet: @bench.tile_sheet(picture, map), path: @bench.picture_path(picture), chosen: chosen
    end
  end
end
