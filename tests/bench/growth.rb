# How time and memory grow with ten times the input, under CRuby: ruby tests/bench/growth.rb build/wisp
# Each figure comes from a process of its own. Time is the processor's, and memory is how far the peak rose.
require "fileutils"
require "json"
require "open3"
require "tmpdir"

WISP = File.expand_path(ARGV.fetch(0))
# A process begins with its parent's peak of memory, and this one's is high.
FRESH_PROCESS = ["sh", "-c", '"$@"; exit $?', "sh"].freeze
TILES = File.expand_path("../ruby/imports/colours.png", __dir__)

def side_of(count) = Math.sqrt(count).round

def map_of(side, body)
  %(<map width="#{side}" height="#{side}" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>#{body}</map>)
end

def tile_map(count)
  side = side_of(count)
  cells = Array.new(side * side) { |index| (index % 3) + 1 }.join(",")
  map_of(side, %(<layer width="#{side}" height="#{side}"><data encoding="csv">#{cells}</data></layer>))
end

def object_map(count)
  walls = Array.new(count) do |id|
    %(<object id="#{id + 1}" x="#{id % 99 * 20}" y="#{id / 99 * 20}" width="9" height="9"/>)
  end
  solid = %(<properties><property name="solid" type="bool" value="true"/></properties>)
  map_of(1, "<objectgroup>#{solid}#{walls.join}</objectgroup>")
end

# `file` makes the text of the file called `name`. `before` and `work` are Ruby for Wisp, where N is the size.
Row = Struct.new(:what, :usual, :name, :file, :before, :work, keyword_init: true)
CROWD = "N.times { |id| world.spawn :crate, at: [id % 300 * 20, id / 300 * 20] }".freeze
ROWS = [
  Row.new(what: "an image, in pixels", usual: 2_000_000, work: "Image.load('a.png')",
          before: "(Image.new(SIDE, SIDE, :red).save('a.png'); exit) unless File.exist?('a.png')"),
  Row.new(what: "a Tiled map, in cells", usual: 250_000, name: "a.tmx", file: method(:tile_map),
          work: "world.tilemap 'a.tmx'"),
  Row.new(what: "a Tiled map, in solid objects", usual: 2000, name: "a.tmx", file: method(:object_map),
          work: "world.tilemap 'a.tmx'; step"),
  Row.new(what: "a maze and a path through it, in cells", usual: 100_000,
          work: "Maze.generate(SIDE, SIDE).to_grid.path([1, 1], [SIDE * 2 - 1] * 2)"),
  Row.new(what: "objects with bodies, spawned and stepped", usual: 5000, work: "#{CROWD}; step"),
  Row.new(what: "those objects, saved and loaded", usual: 2000, before: "#{CROWD}; step",
          work: "save_game :a; load_game :a"),
  Row.new(what: "JSON, in records", usual: 20_000, name: "a.json", work: "JSON.load_file('a.json')",
          file: ->(count) { Array.new(count) { |id| { id: id, name: "żółw #{id}", at: [1.5, 2] } }.to_json }),
  Row.new(what: "CSV, in rows", usual: 2000, name: "a.csv",
          work: "CSV.read('a.csv', headers: true, converters: :numeric)",
          file: ->(count) { "id,name,hp\n#{Array.new(count) { |id| "#{id},żółw #{id},1.5\n" }.join}" }),
  Row.new(what: "a .po catalogue, in phrases", usual: 10_000, name: "a.po", work: "Wisp::GettextCatalog.read('a.po')",
          file: ->(count) { Array.new(count) { |id| %(msgid "turtle #{id}"\nmsgstr "żółw #{id}"\n\n) }.join }),
  Row.new(what: "a message over loopback, in bytes", usual: 1_000_000, work: "client.write(text); wait_until { heard }",
          before: "server = Wisp::WebSocketServer.new(port: 0, max_message: N); text = 'a' * N; heard = nil
                   server.on(:message) { heard = true }; wait_until { server.port.to_i > 0 }
                   client = Wisp::WebSocketClient.new('127.0.0.1:%d' % server.port); wait_until { client.open? }")
].freeze

def script_for(row, size)
  <<~RUBY
    N, SIDE = #{size}, #{side_of(size)}
    game("Growth") { network }
    prefab(:crate) { @hp = 3; body :dynamic, box: 8 }
    scene(:field) { world(:topdown) {} }
    Wisp::Test.new.instance_exec do
      start :field
      #{row.before}
      seconds, megabytes = Wisp::Native.cpu_seconds, Wisp::Native.peak_megabytes
      #{row.work}
      puts "\#{Wisp::Native.cpu_seconds - seconds} \#{Wisp::Native.peak_megabytes - megabytes}"
    end
  RUBY
end

# A first run may only prepare files.
def cost_of(row, size)
  Dir.mktmpdir do |folder|
    FileUtils.cp(TILES, "#{folder}/tiles.png")
    File.write("#{folder}/#{row.name}", row.file.call(size)) if row.file
    File.write("#{folder}/a.rb", script_for(row, size))
    2.times do
      output, status = Open3.capture2(*FRESH_PROCESS, WISP, "eval", "#{folder}/a.rb", "--data-dir", "#{folder}/data")
      abort "#{row.what} failed" unless status.success?
      return output.split.map(&:to_f) unless output.empty?
    end
  end
end

ROWS.each do |row|
  costs = [row.usual, row.usual * 10].map { |size| cost_of(row, size) }
  cells = costs.map { |seconds, megabytes| format("%d ms, %d MB", (seconds * 1000).round, megabytes.round) }
  puts "| #{row.what} | #{row.usual} | #{cells.join(" | ")} |"
end
