#include "engine/store/store_file.hpp"

#include <limits>
#include <random>

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"
#include "engine/store/store.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x57697370; // "Wisp"

// Each key is kept twice, in the table and in its index, so the integrity check notices a damaged one.
constexpr std::string_view schema =
    "CREATE TABLE entries (section TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER NOT NULL, value TEXT NOT NULL, "
    "PRIMARY KEY (section, key))";

SqlLimits limits() {
  return {.steps = std::numeric_limits<std::int64_t>::max(), .result_bytes = 2 * Store::longest_value};
}

std::int64_t number(Database& database, std::string_view sql) {
  return std::get<std::int64_t>(database.query(sql).rows.at(0).at(0));
}

bool answers(Database& database, std::string_view sql, std::string_view expected) {
  return database.query(sql).rows == std::vector<SqlRow>{{std::string(expected)}};
}

/// SQLite reads the missing end of the last page as zeros, and its integrity check may find nothing wrong with them.
bool has_whole_pages(Database& database, const fs::path& file) {
  std::error_code ignored;
  return fs::file_size(file, ignored) % static_cast<std::uintmax_t>(number(database, "PRAGMA page_size")) == 0;
}

void write_schema(Database& database) {
  database.begin();
  database.query(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id,
                             Store::format_version, schema));
  database.commit();
}

/// The file gets its name only once it is whole, so an empty store.db always means damage.
void create_file(const fs::path& file) {
  const fs::path draft = fmt::format("{}.{:08x}", file.string(), std::random_device()());
  std::error_code ignored;
  try {
    Database database(draft);
    write_schema(database);
  } catch (const Error&) {
    fs::remove(draft, ignored);
    throw;
  }

  // The journal of a store that was deleted after a crash would be played back into the new one.
  if (!fs::exists(file, ignored)) fs::remove(file.string() + "-journal", ignored);
  // Unlike a rename, a link never replaces a file. Some disks have no links.
  std::error_code problem;
  fs::create_hard_link(draft, file, problem);
  if (problem && !fs::exists(file, problem)) fs::rename(draft, file, problem);
  fs::remove(draft, ignored);
  if (problem) fail(Fault::file, "cannot make \"{}\": {}", file.string(), describe(problem));
}

} // namespace

std::unique_ptr<Database> open_store(const fs::path& file, Storage storage) {
  auto database = std::make_unique<Database>(file, storage, limits());
  if (number(*database, "PRAGMA application_id") != application_id) {
    std::error_code ignored;
    const bool empty = fs::file_size(file, ignored) <= 1; // SQLite takes one byte for none
    fail(Fault::file, "\"{}\" {}. It is left as it is: move it away to start afresh.", file.string(),
         empty ? "is damaged: it has been emptied" : "is not a Wisp store but another program's database");
  }
  const std::int64_t version = number(*database, "PRAGMA user_version");
  if (version > Store::format_version) {
    fail(Fault::file, "\"{}\" was written by a newer Wisp: its format is {}, and this one reads {}. Update the game.",
         file.string(), version, Store::format_version);
  }
  if (version < 1 || !has_whole_pages(*database, file) ||
      !answers(*database, "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL", schema) ||
      !answers(*database, "PRAGMA integrity_check(1)", "ok")) {
    fail(Fault::file, "\"{}\" is damaged. It is left as it is: restore it, or move it away to start afresh.",
         file.string());
  }
  return database;
}

std::unique_ptr<Database> create_store(const fs::path& file, Storage storage) {
  if (storage == Storage::file) {
    create_file(file);
    return open_store(file, storage);
  }
  auto database = std::make_unique<Database>(fs::path(), storage, limits());
  write_schema(*database);
  return database;
}

} // namespace wisp
