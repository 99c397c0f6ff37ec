// Whole files in and out. Every failure is an Error that names the file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace wisp {

/// The most bytes that are read from, or written to, one file.
inline constexpr std::size_t largest_file = std::size_t{256} << 20;

std::string read_file(const std::filesystem::path& file);

/// UTF-8 with LF line ends. Drops a byte-order mark and converts UTF-16 that has one; any other encoding is an error.
std::string read_text(const std::filesystem::path& file);

/// What `read_text` does, for bytes that are already in memory. `name` is for messages.
std::string decode_text(std::string_view bytes, std::string_view name);

/// A crash leaves the old file or the new one, never a part. The folder must exist.
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

/// Makes a folder and the ones above it, unless they are there.
void make_folders(const std::filesystem::path& folder);

/// A cause in plain words, such as "the disk is full".
std::string describe(std::error_code problem);

} // namespace wisp
