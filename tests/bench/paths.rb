# wisp eval tests/bench/paths.rb -- NAME.map...
# The mean time of a path, on Nathan Sturtevant's Moving AI maps. Beside each is its NAME.map.scen.
HEADER_LINES = 4
ROUNDING = 0.01

def read_map(file)
  rows = File.read(file).lines.drop(HEADER_LINES)
  Grid.new(rows.map { |row| row.chomp.bytes.map { |byte| byte == ".".ord ? 0 : 1 } })
end

def read_trips(file)
  File.read(file).lines.drop(1).map do |line|
    *ends, length = line.split.last(5)
    [*ends.map(&:to_i).each_slice(2), length.to_f]
  end
end

ARGV.each do |file|
  grid = read_map(file)
  trips = read_trips("#{file}.scen")
  [:a_star, :jps].each do |algorithm|
    began = Wisp::Native.cpu_seconds
    trips.each do |from, to, length|
      cost = grid.path(from, to, algorithm: algorithm, diagonal: true).cost
      raise "#{algorithm} found #{cost}, not #{length}, from #{from} to #{to}" if (cost - length).abs > ROUNDING
    end
    mean = (Wisp::Native.cpu_seconds - began) * 1000 / trips.size
    puts format("%<map>s by %<how>s: mean %<mean>.2f ms, of %<count>d",
                map: File.basename(file), how: algorithm, mean: mean, count: trips.size)
  end
end
