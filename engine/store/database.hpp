// SQL on one SQLite file, safe to hand to a script:
//   Database(file).query("SELECT name FROM runs WHERE score > ?", {std::int64_t{100}}).rows
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace wisp {

struct Blob {
  std::string bytes;

  friend bool operator==(const Blob&, const Blob&) = default;
};

/// NULL, INTEGER, REAL, TEXT or BLOB.
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string, Blob>;
using SqlRow = std::vector<SqlValue>;

struct SqlResult {
  std::vector<std::string> columns;
  std::vector<SqlRow> rows;
  std::int64_t changes = 0; ///< rows inserted, updated or deleted
  std::int64_t last_id = 0; ///< the rowid of this database's latest insert
};

/// Counted, not timed, so that a query fails on every machine or on none.
struct SqlLimits {
  std::int64_t steps = 50'000'000;                  ///< SQLite's instructions, for one query
  std::size_t result_bytes = std::size_t{64} << 20; ///< also the largest text or blob
  std::int64_t file_bytes = std::int64_t{512} << 20;
  /// For a watchdog, since a step on a huge text is slow. Asked every hundred steps; true ends the query.
  std::function<bool()> should_stop;
};

enum class Storage {
  file,   ///< changes go to the file, which is made, with its folders, when it is first needed
  scratch ///< changes stay in memory, on top of a copy of the file if there is one
};

class SqlConnection;

class Database {
public:
  /// With `Storage::scratch`, `file` may be empty.
  explicit Database(const std::filesystem::path& file, Storage storage = Storage::file, const SqlLimits& limits = {});
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  /// Runs one statement, with a value for each `?`. Without values, `sql` may hold several; the last gives the result.
  SqlResult query(std::string_view sql, const SqlRow& values = {});

  /// Transactions nest, and only the outermost `commit` writes. Each `begin` that returns needs one `commit` or
  /// `rollback`. A `commit` that throws has rolled back. What is still open at destruction is rolled back.
  void begin();
  void commit();
  void rollback();
  int depth() const { return depth_; }

private:
  void check_transaction() const;

  std::unique_ptr<SqlConnection> connection_;
  int depth_ = 0;
};

} // namespace wisp
