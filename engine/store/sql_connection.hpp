// Private to this folder: one SQLite handle, fenced in, whose failures become sentences.
#pragma once

#include <sqlite3.h>

#include "engine/store/database.hpp"

namespace wisp {

class SqlConnection {
public:
  SqlConnection(const std::filesystem::path& file, Storage storage, SqlLimits limits);

  SqlResult query(std::string_view sql, const SqlRow& values);

  /// Runs the engine's own SQL, which no rule or limit applies to.
  void command(const std::string& sql);

  bool in_transaction() const { return handle_ && sqlite3_get_autocommit(handle_.get()) == 0; }

private:
  template <auto release>
  struct Releaser {
    void operator()(auto* thing) const { release(thing); }
  };
  using Handle = std::unique_ptr<sqlite3, Releaser<sqlite3_close_v2>>;
  using Statement = std::unique_ptr<sqlite3_stmt, Releaser<sqlite3_finalize>>;

  /// Whose SQL is at work. While a game's statement runs, SQLite may compile more of its own, as VACUUM does.
  enum class Phase { trusted, compiling, running };

  // sql_connection.cpp
  sqlite3* handle();
  Handle open(const std::filesystem::path& file, int flags) const;
  void copy_file_into(sqlite3* memory) const;
  void check(int code, sqlite3* source) const;
  [[noreturn]] void fail_as_full(int cause) const;

  // sql_rules.cpp
  void fence_in(sqlite3* database);
  int authorize(int action, std::string_view first, std::string_view second);
  bool must_stop();

  // sql_query.cpp
  Statement compile(std::string_view& sql);
  void bind(sqlite3_stmt* statement, const SqlRow& values);
  SqlResult run(sqlite3_stmt* statement);

  std::filesystem::path file_;
  Storage storage_;
  SqlLimits limits_;
  Phase phase_ = Phase::trusted;
  std::int64_t steps_left_ = 0;
  std::string refusal_;
  Handle handle_;
};

} // namespace wisp
