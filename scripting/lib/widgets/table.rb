module Wisp
  # What `table` adds: rows of cells under headings that stay put while the rows scroll.
  class Table < Block
    # A row that can be chosen.
    # @api private
    class Row < Widget
      # (see Widget#wisp_begin)
      def wisp_begin(action)
        super
        wisp_add_face(:small_padding)
      end
    end

    # @api private
    Column = Struct.new(:width, :anchor)

    # @return [Array<Array>] the rows as they are shown
    attr_reader :rows

    # @api private
    # @param source [Proc, Array]
    # @param headings [Proc, Array]
    # @param action [Proc, nil]
    # @return [void]
    def wisp_begin(source, headings, action)
      theme = Wisp.theme
      @source = source
      @headings = headings
      @action = action
      set(layout: :column, align: :stretch, gap: theme[:small_gap])
      top = wisp_part(:block, layout: :row, gap: theme[:small_gap])
      scroll = wisp_part(:scroll, grow: true, snap: true)
      refresh
      top.wisp_part(:list, -> { [[@titles, @columns]] }, grow: true, align: :stretch) { wisp_add_headings }
      scroll.wisp_spacer = top.wisp_part(:block, width: theme[:bar], visible: false)
      scroll.content.wisp_part(:list, -> { @lines }, align: :stretch, gap: theme[:small_gap]) do |cells, index|
        wisp_fill(wisp_add_row(cells, index), cells, :text)
      end
    end

    # @api private
    # @return [void]
    def refresh
      titles = wisp_array("table: columns", @headings)
      rows = wisp_array("table: the rows", @source).map { |row| wisp_array("table: a row", row) }
      return if titles == @titles && rows == @rows

      wrong = rows.find { |row| row.size != titles.size }
      raise ArgumentError, "table: the row #{wrong.inspect} needs #{titles.size} cells, one for each column" if wrong

      @titles = titles
      @rows = rows
      @columns = titles.each_with_index.map { |title, index| wisp_column(title, rows.map { |row| row[index] }) }
      @lines = rows.each_with_index.map { |row, index| [row, index, @columns] }
    end

    private

    def wisp_array(subject, given)
      given = given.call if given.is_a?(Proc)
      Mistakes.wrong_type(subject, "an array", given) unless given.is_a?(Enumerable)
      given.to_a.map { |item| item.is_a?(String) ? item.dup : item }
    end

    def wisp_column(title, cells)
      widest = [title, *cells].map { |cell| Wisp.theme.measure(cell).x }.max
      Column.new(widest.ceil, cells.any? && cells.all?(Numeric) ? :right : :left)
    end

    def wisp_add_headings
      row = wisp_life.stage.parent.wisp_part(:block, padding: Wisp.theme[:small_padding])
      wisp_fill(row, @titles, :accent)
    end

    def wisp_add_row(cells, index)
      list = wisp_life.stage.parent
      theme = Wisp.theme
      if @action
        choosing = -> { @action.call(cells, index) }
        list.wisp_part(:wisp_build, Row, :row, nil, {}, nil) { |made| made.wisp_begin(choosing) }
      else
        list.wisp_part(:block, padding: theme[:small_padding], corner_radius: theme[:corner_radius],
                               color: index.even? ? theme[:button] : nil)
      end
    end

    def wisp_fill(row, cells, ink)
      theme = Wisp.theme
      row.set(layout: :row, gap: theme[:gap] * 2)
      cells.zip(@columns) do |cell, column|
        holder = row.wisp_part(:block, width: column.width, grow: true)
        holder.wisp_part(:text, text: cell, anchor: column.anchor, **theme.lettering.merge(color: theme[ink]))
      end
    end
  end

  # The verb.
  module Builders
    # Rows of cells, whose columns line up; numbers go to the right. With a `height:`, the rows scroll.
    # @param name_and_rows [Array] an array of rows, or a lambda that gives one; a name may come first
    # @param columns [Array<String>, Proc] the headings
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam row [Array] when the player chooses one. Without a block, the rows cannot be chosen
    # @yieldparam index [Integer]
    # @return [Table]
    def table(*name_and_rows, columns:, **properties, &action)
      name, source = wisp_name_and(:table, name_and_rows) { raise ArgumentError, "table needs its rows: -> { @runs }" }
      wisp_build(Table, :table, name, properties, nil) do |made|
        wisp_stage.links << made
        made.wisp_begin(source, columns, action)
      end
    end
  end
end
