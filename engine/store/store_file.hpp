// Private to this folder: making a store's file, and making sure that a file is one.
#pragma once

#include "engine/store/database.hpp"

namespace wisp {

/// Opens a store that exists, once it has proved to be whole, ours and of a version that we know.
std::unique_ptr<Database> open_store(const std::filesystem::path& file, Storage storage);

/// Makes an empty store, unless another copy of the game does so first, and opens it.
std::unique_ptr<Database> create_store(const std::filesystem::path& file, Storage storage);

} // namespace wisp
