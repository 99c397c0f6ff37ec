#include "engine/store/database.hpp"

#include "engine/core/error.hpp"
#include "engine/store/sql_connection.hpp"

namespace wisp {
namespace {

constexpr int deepest_transaction = 1000;

} // namespace

Database::Database(const std::filesystem::path& file, Storage storage, const SqlLimits& limits)
    : connection_(std::make_unique<SqlConnection>(file, storage, limits)) {}

Database::~Database() = default;

SqlResult Database::query(std::string_view sql, const SqlRow& values) {
  check_transaction();
  return connection_->query(sql, values);
}

void Database::begin() {
  check_transaction();
  if (depth_ == deepest_transaction) fail(Fault::limit, "transactions can nest at most {} deep", deepest_transaction);
  // Locking at once makes a second copy of the game wait its turn, rather than fail half way.
  connection_->command(depth_ == 0 ? "BEGIN IMMEDIATE" : "SAVEPOINT nested");
  ++depth_;
}

void Database::commit() {
  if (depth_ == 0) fail(Fault::state, "there is no transaction to commit");
  try {
    check_transaction();
    connection_->command(depth_ == 1 ? "COMMIT" : "RELEASE nested");
  } catch (const Error&) {
    rollback();
    throw;
  }
  --depth_;
}

void Database::rollback() {
  if (depth_ == 0) fail(Fault::state, "there is no transaction to roll back");
  --depth_;
  if (connection_->in_transaction())
    connection_->command(depth_ == 0 ? "ROLLBACK" : "ROLLBACK TO nested; RELEASE nested");
}

/// After some errors SQLite undoes the whole transaction by itself. What follows must not be written alone.
void Database::check_transaction() const {
  if (depth_ > 0 && !connection_->in_transaction()) {
    fail(Fault::state, "an earlier error undid this transaction, so nothing in it is kept");
  }
}

} // namespace wisp
