// What a game's SQL may do: anything inside its own file, for a limited number of steps.
#include <algorithm>
#include <array>
#include <climits>

#include "engine/core/error.hpp"
#include "engine/store/sql_connection.hpp"

namespace wisp {
namespace {

constexpr int steps_between_checks = 100;
constexpr int longest_statement = 1 << 20;
constexpr int longest_pattern = 1000;
constexpr std::int64_t most_memory = std::int64_t{1} << 30;
constexpr const char* not_given = "?";

constexpr std::array allowed_pragmas{"application_id", "foreign_key_check", "foreign_key_list", "foreign_keys",
                                     "index_info",     "index_list",        "integrity_check",  "page_count",
                                     "quick_check",    "table_info",        "table_list",       "table_xinfo",
                                     "user_version"};
constexpr std::array refused_functions{"load_extension", "fts3_tokenizer"};

bool is_among(std::string_view name, const auto& names) {
  const std::string text(name);
  return std::ranges::any_of(names, [&](const char* other) { return sqlite3_stricmp(text.c_str(), other) == 0; });
}

} // namespace

void SqlConnection::fence_in(sqlite3* database) {
  phase_ = Phase::trusted;
  sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
  sqlite3_limit(database, SQLITE_LIMIT_LENGTH, static_cast<int>(std::min<std::size_t>(limits_.result_bytes, INT_MAX)));
  sqlite3_limit(database, SQLITE_LIMIT_SQL_LENGTH, longest_statement);
  sqlite3_limit(database, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, longest_pattern);
  // The other virtual tables do work that is not counted, and differ between builds of SQLite.
  std::array<const char*, 3> kept_modules{"json_each", "json_tree", nullptr};
  sqlite3_drop_modules(database, kept_modules.data());
  // Sorting stays in memory, out of the system's temporary folder. SQLite has only one cap for the whole process.
  sqlite3_hard_heap_limit64(most_memory);

  sqlite3_stmt* raw = nullptr;
  check(sqlite3_prepare_v2(database, "SELECT page_size FROM pragma_page_size", -1, &raw, nullptr), database);
  Statement page_size(raw);
  check(sqlite3_step(raw), database);
  const std::int64_t pages = limits_.file_bytes / std::max(sqlite3_column_int(raw, 0), 1);
  page_size.reset();
  const std::string settings = fmt::format("PRAGMA temp_store = MEMORY; PRAGMA max_page_count = {}", pages);
  check(sqlite3_exec(database, settings.c_str(), nullptr, nullptr, nullptr), database);

  const auto on_action = [](void* self, int action, const char* first, const char* second, const char*, const char*) {
    // ATTACH gives no name when it is an expression, which must not pass for the empty name.
    return static_cast<SqlConnection*>(self)->authorize(action, first ? first : not_given, second ? second : not_given);
  };
  const auto on_steps = [](void* self) { return static_cast<SqlConnection*>(self)->must_stop() ? 1 : 0; };
  sqlite3_set_authorizer(database, on_action, this);
  sqlite3_progress_handler(database, steps_between_checks, on_steps, this);
}

int SqlConnection::authorize(int action, std::string_view first, std::string_view second) {
  if (phase_ == Phase::trusted) return SQLITE_OK;
  switch (action) {
    case SQLITE_ATTACH:
      if (phase_ == Phase::running && first.empty()) return SQLITE_OK; // the nameless copy that VACUUM works in
      refusal_ = "SQL cannot reach other files. Open each database by itself.";
      break;
    case SQLITE_TRANSACTION:
    case SQLITE_SAVEPOINT:
      if (phase_ == Phase::running) return SQLITE_OK;
      refusal_ = "SQL cannot begin or end a transaction here. Put the queries in a `transaction` block.";
      break;
    case SQLITE_PRAGMA:
      if (is_among(first, allowed_pragmas)) return SQLITE_OK;
      if (first == "page_size" && second == not_given) return SQLITE_OK; // larger pages would lift the limit on size
      refusal_ = fmt::format("PRAGMA {} is not available to games", first);
      break;
    case SQLITE_FUNCTION:
      if (!is_among(second, refused_functions)) return SQLITE_OK;
      refusal_ = fmt::format("the SQL function {} is not available to games", second);
      break;
    default: return SQLITE_OK;
  }
  return SQLITE_DENY;
}

bool SqlConnection::must_stop() {
  if (phase_ == Phase::trusted) return false;
  steps_left_ -= steps_between_checks;
  return steps_left_ < 0 || (limits_.should_stop && limits_.should_stop());
}

} // namespace wisp
