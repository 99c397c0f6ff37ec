#include "engine/store/sql_connection.hpp"

#include <cerrno>

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

/// Long enough for another copy of the game to finish a write.
constexpr int lock_wait_milliseconds = 1000;
constexpr int primary_code_bits = 0xFF;

std::string cause_of(int code, sqlite3* source) {
  if (code == SQLITE_READONLY_DBMOVED) return "it was moved or deleted while the game was running";
  if ((code & primary_code_bits) == SQLITE_READONLY) return "the file or its folder is read-only";
  const int cause = sqlite3_system_errno(source);
  return cause != 0 ? describe({cause, std::generic_category()}) : sqlite3_errstr(code);
}

} // namespace

// The path is made absolute so that SQLite cannot take it for ":memory:" or a "file:" address.
SqlConnection::SqlConnection(const fs::path& file, Storage storage, SqlLimits limits)
    : file_(file.empty() ? file : fs::absolute(file)), storage_(storage), limits_(std::move(limits)) {
  if (file.empty() && storage == Storage::file) fail(Fault::argument, "a database needs the name of a file");
}

void SqlConnection::command(const std::string& sql) {
  sqlite3* database = handle();
  phase_ = Phase::trusted;
  errno = 0;
  check(sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr), database);
}

sqlite3* SqlConnection::handle() {
  if (handle_) return handle_.get();
  std::error_code problem;
  const bool exists = fs::exists(file_, problem);
  if (exists && !fs::is_regular_file(file_, problem)) {
    fail(Fault::file, "\"{}\" should be a database, but is a folder or a device", file_.string());
  }

  if (storage_ == Storage::file) make_folders(file_.parent_path());
  Handle opened = open(storage_ == Storage::file ? file_ : ":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  if (storage_ == Storage::scratch && exists) copy_file_into(opened.get());
  fence_in(opened.get());
  handle_ = std::move(opened);
  return handle_.get();
}

SqlConnection::Handle SqlConnection::open(const fs::path& file, int flags) const {
  sqlite3* raw = nullptr;
  const int code = sqlite3_open_v2(file.string().c_str(), &raw, flags, nullptr);
  Handle opened(raw);
  if (code == SQLITE_CANTOPEN && sqlite3_system_errno(raw) == ENOENT) {
    // SQLite tries to read what it could not make, and keeps only that second cause.
    fail(Fault::file, "cannot make \"{}\": its folder is read-only, or the disk is full", file_.string());
  }
  check(code, raw);
  sqlite3_extended_result_codes(raw, 1);
  sqlite3_busy_timeout(raw, lock_wait_milliseconds);
  return opened;
}

void SqlConnection::copy_file_into(sqlite3* memory) const {
  // Only a handle that may write can undo the half-made change that a crash left.
  const Handle source = open(file_, SQLITE_OPEN_READWRITE);
  sqlite3_backup* copy = sqlite3_backup_init(memory, "main", source.get(), "main");
  if (copy == nullptr) check(sqlite3_errcode(memory), memory);
  const int code = sqlite3_backup_step(copy, -1);
  sqlite3_backup_finish(copy);
  check(code, source.get());
}

void SqlConnection::check(int code, sqlite3* source) const {
  const int cause = errno;
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  if (!refusal_.empty() && phase_ != Phase::trusted) fail(Fault::argument, "{}", refusal_);
  const std::string name = file_.string();
  switch (code & primary_code_bits) {
    case SQLITE_NOTADB: fail(Fault::file, "\"{}\" is damaged, or is not a database. It is left as it is.", name);
    case SQLITE_CORRUPT: fail(Fault::file, "\"{}\" is damaged or cut short. Restore it or move it away.", name);
    case SQLITE_BUSY: fail(Fault::file, "\"{}\" is in use. Is another copy of the game running?", name);
    case SQLITE_READONLY: fail(Fault::file, "cannot write \"{}\": {}", name, cause_of(code, source));
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_IOERR: fail(Fault::file, "cannot use \"{}\": {}", name, cause_of(code, source));
    case SQLITE_FULL: fail_as_full(cause);
    case SQLITE_NOMEM: fail(Fault::limit, "the query needs too much memory");
    case SQLITE_TOOBIG: fail(Fault::limit, "the query, or a value in it, is too large");
    case SQLITE_INTERRUPT:
      if (steps_left_ >= 0) fail(Fault::limit, "the query was stopped because it took too long");
      fail(Fault::limit, "the query was stopped after {} steps. Does it loop, or need an index?", limits_.steps);
    default:
      if (std::string_view(sqlite3_errmsg(source)) == "unsupported file format") {
        fail(Fault::file, "\"{}\" is damaged, or comes from a newer SQLite. It is left as it is.", name);
      }
      fail(Fault::argument, "SQL error: {}", sqlite3_errmsg(source));
  }
}

/// SQLite has one code for a full disk and for a database at its limit.
void SqlConnection::fail_as_full(int cause) const {
  std::error_code problem;
  const bool disk_is_tighter = fs::space(file_, problem).available < static_cast<std::uintmax_t>(limits_.file_bytes);
  if (storage_ == Storage::file && (cause == ENOSPC || disk_is_tighter)) {
    fail(Fault::file, "cannot write \"{}\": the disk is full", file_.string());
  }
  fail(Fault::limit, "the database is full: it may hold at most {} MB", limits_.file_bytes >> 20);
}

} // namespace wisp
