#include "engine/formats/tiled/cells.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>

namespace wisp::tiled {
namespace {

constexpr std::size_t bytes_per_cell = 4;

std::string from_base64(const Element& holder) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  int bit_count = 0;
  for (const char letter : holder.content()) {
    if (letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r' || letter == '=') continue;
    const std::size_t digit = alphabet.find(letter);
    if (digit == std::string_view::npos) holder.reject("the tiles are damaged: they are not Base64");
    bits = (bits << 6) | static_cast<std::uint32_t>(digit);
    bit_count += 6;
    if (bit_count >= 8) {
      bit_count -= 8;
      bytes += static_cast<char>(bits >> bit_count);
    }
  }
  return bytes;
}

// Both unpack into a buffer of the size that the layer needs, so no data can claim more memory.

bool unpack_zlib(const std::string& packed, std::string& bytes) {
  constexpr int either_header = 32; // zlib's or gzip's
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return false;
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

bool unpack_zstd(const std::string& packed, std::string& bytes) {
  return ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size();
}

std::vector<TileRef> from_binary(const Element& data, const Element& holder, std::size_t count) {
  constexpr std::array<std::string_view, 4> compressions{"", "zlib", "gzip", "zstd"};
  const std::string_view compression = compressions[data.choice("compression", compressions)];
  std::string bytes = from_base64(holder);
  if (!compression.empty()) {
    const std::string packed = std::move(bytes);
    bytes.assign(count * bytes_per_cell, '\0');
    if (!(compression == "zstd" ? unpack_zstd(packed, bytes) : unpack_zlib(packed, bytes))) {
      holder.reject("the tiles are damaged: their {} data does not unpack to {} cells", compression, count);
    }
  }
  if (bytes.size() % bytes_per_cell != 0) holder.reject("the tiles are damaged or cut short");
  std::vector<TileRef> cells(bytes.size() / bytes_per_cell);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    cells[at / bytes_per_cell].bits |= std::uint32_t{static_cast<unsigned char>(bytes[at])}
                                       << (8 * (at % bytes_per_cell));
  }
  return cells;
}

std::vector<TileRef> from_csv(const Element& holder) {
  std::vector<TileRef> cells;
  std::string_view rest = trimmed(holder.content());
  while (!rest.empty()) {
    const std::string_view field = rest.substr(0, rest.find(','));
    const auto bits = parse_number<std::uint32_t>(field);
    if (!bits) holder.reject("\"{}\" is not the number of a tile", excerpt(trimmed(field)));
    cells.push_back({*bits});
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
  }
  return cells;
}

} // namespace

std::vector<TileRef> decode_cells(const Element& data, const Element& holder, std::size_t count) {
  constexpr std::array<std::string_view, 3> encodings{"xml", "csv", "base64"};
  const std::string_view encoding = encodings[data.choice("encoding", encodings)];
  std::vector<TileRef> cells;
  if (encoding == "csv") {
    cells = from_csv(holder);
  } else if (encoding == "base64") {
    cells = from_binary(data, holder, count);
  } else {
    for (const Element& tile : holder.children("tile")) cells.push_back({tile.tile_bits("gid")});
  }
  if (cells.size() != count) holder.reject("there are {} cells where its size needs {}", cells.size(), count);
  return cells;
}

} // namespace wisp::tiled
