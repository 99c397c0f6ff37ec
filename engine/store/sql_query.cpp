// Values into a statement, and rows out of it.
#include <cerrno>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/store/sql_connection.hpp"

namespace wisp {
namespace {

/// `value` must outlive the statement's run.
int bind_value(sqlite3_stmt* statement, int place, const SqlValue& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return sqlite3_bind_int64(statement, place, *whole);
  if (const auto* real = std::get_if<double>(&value)) {
    if (std::isnan(*real)) fail(Fault::argument, "value {} of the query is NaN, which SQL cannot keep", place);
    return sqlite3_bind_double(statement, place, *real);
  }
  if (const auto* text = std::get_if<std::string>(&value)) {
    return sqlite3_bind_text64(statement, place, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
  }
  if (const auto* blob = std::get_if<Blob>(&value)) {
    return sqlite3_bind_blob64(statement, place, blob->bytes.data(), blob->bytes.size(), SQLITE_STATIC);
  }
  return sqlite3_bind_null(statement, place);
}

/// Adds the memory that the value takes to `bytes`.
SqlValue column_value(sqlite3_stmt* statement, int column, std::size_t& bytes) {
  bytes += sizeof(SqlValue);
  const int type = sqlite3_column_type(statement, column);
  if (type == SQLITE_NULL) return {};
  if (type == SQLITE_INTEGER) return std::int64_t{sqlite3_column_int64(statement, column)};
  if (type == SQLITE_FLOAT) return sqlite3_column_double(statement, column);

  const void* start =
      type == SQLITE_TEXT ? sqlite3_column_text(statement, column) : sqlite3_column_blob(statement, column);
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement, column));
  if (start == nullptr && sqlite3_errcode(sqlite3_db_handle(statement)) == SQLITE_NOMEM) {
    fail(Fault::limit, "the query needs too much memory");
  }
  bytes += size;
  std::string content = start != nullptr ? std::string(static_cast<const char*>(start), size) : "";
  if (type == SQLITE_TEXT) return content;
  return Blob{std::move(content)};
}

} // namespace

SqlResult SqlConnection::query(std::string_view sql, const SqlRow& values) {
  if (sql.find('\0') != std::string_view::npos) fail(Fault::argument, "SQL cannot hold a zero byte");
  // With a terminator after it, SQLite does not copy the rest of the text for each statement.
  const std::string terminated(sql);
  sql = terminated;
  handle();
  refusal_.clear();
  steps_left_ = limits_.steps;

  Statement statement = compile(sql);
  if (!statement) fail(Fault::argument, "the query is empty");
  if (!values.empty() && compile(sql)) fail(Fault::argument, "a query with values must be a single statement");
  SqlResult result;
  const std::int64_t changes_before = sqlite3_total_changes64(handle());
  for (; statement; statement = compile(sql)) {
    bind(statement.get(), values);
    result = run(statement.get());
  }
  result.changes = sqlite3_total_changes64(handle()) - changes_before;
  result.last_id = sqlite3_last_insert_rowid(handle());
  return result;
}

/// Takes the first statement off `sql`. Null when only spaces and comments were left.
SqlConnection::Statement SqlConnection::compile(std::string_view& sql) {
  phase_ = Phase::compiling;
  sqlite3_stmt* raw = nullptr;
  while (raw == nullptr && !sql.empty()) {
    const char* rest = nullptr;
    check(sqlite3_prepare_v2(handle(), sql.data(), -1, &raw, &rest), handle());
    sql.remove_prefix(static_cast<std::size_t>(rest - sql.data()));
  }
  return Statement(raw);
}

void SqlConnection::bind(sqlite3_stmt* statement, const SqlRow& values) {
  const auto places = static_cast<std::size_t>(sqlite3_bind_parameter_count(statement));
  if (places != values.size()) {
    fail(Fault::argument, "the query needs one value for each ?: it has {} but was given {}", places, values.size());
  }
  int place = 0;
  for (const SqlValue& value : values) check(bind_value(statement, ++place, value), handle());
}

SqlResult SqlConnection::run(sqlite3_stmt* statement) {
  phase_ = Phase::running;
  SqlResult result;
  std::size_t bytes = 0;
  int code = SQLITE_OK;
  errno = 0;
  while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
    SqlRow& row = result.rows.emplace_back(static_cast<std::size_t>(sqlite3_column_count(statement)));
    bytes += sizeof(SqlRow);
    int column = 0;
    for (SqlValue& value : row) {
      value = column_value(statement, column++, bytes);
      if (bytes <= limits_.result_bytes) continue;
      fail(Fault::limit, "the query's result is larger than {} bytes. Ask for less, with LIMIT.", limits_.result_bytes);
    }
  }
  check(code, handle());
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    const char* name = sqlite3_column_name(statement, column);
    result.columns.emplace_back(name != nullptr ? name : "");
  }
  return result;
}

} // namespace wisp
