#include "engine/store/store.hpp"

#include <zlib.h>

#include <array>

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"
#include "engine/store/store_file.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

std::string name_of(Section section) {
  constexpr std::array names{"values", "saves", "settings"};
  return names.at(static_cast<std::size_t>(section));
}

/// The values for "section = ? AND key = ?".
SqlRow address(Section section, std::string_view key) {
  if (key.size() > Store::longest_key) fail(Fault::limit, "a key may be at most {} bytes long", Store::longest_key);
  return {name_of(section), std::string(key)};
}

std::int64_t checksum(std::string_view value) {
  return static_cast<std::int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(value.data()), value.size()));
}

/// A file that cannot be looked at must not pass for a new player's.
bool is_there(const fs::path& file) {
  if (file.empty()) return false;
  std::error_code problem;
  const bool exists = fs::exists(file, problem);
  if (problem) fail(Fault::file, "cannot read \"{}\": {}", file.string(), describe(problem));
  return exists;
}

} // namespace

Store::Store() : storage_(Storage::scratch) {}

Store::Store(const fs::path& data_folder, Storage storage)
    : file_(data_folder.empty() ? data_folder : data_folder / file_name), storage_(storage) {}

Store::~Store() = default;

std::optional<std::string> Store::get(Section section, std::string_view key) {
  const SqlRow where = address(section, key);
  Database* database = for_reading();
  if (database == nullptr) return std::nullopt;
  SqlResult found = database->query("SELECT checksum, value FROM entries WHERE section = ? AND key = ?", where);
  if (found.rows.empty()) return std::nullopt;
  auto* value = std::get_if<std::string>(&found.rows[0][1]);
  if (value == nullptr || found.rows[0][0] != SqlValue(checksum(*value))) {
    fail(Fault::file, R"("{}" among the {} in "{}" is damaged: it is not what was written)", key, name_of(section),
         file_.string());
  }
  return std::move(*value);
}

bool Store::contains(Section section, std::string_view key) {
  const SqlRow where = address(section, key);
  Database* database = for_reading();
  return database != nullptr &&
         !database->query("SELECT 1 FROM entries WHERE section = ? AND key = ?", where).rows.empty();
}

void Store::set(Section section, std::string_view key, std::string_view value) {
  if (value.size() > longest_value) {
    fail(Fault::limit, "\"{}\" is too large to store: the most is {} MB", key, longest_value >> 20);
  }
  SqlRow row = address(section, key);
  row.emplace_back(checksum(value));
  row.emplace_back(std::string(value));
  // An unchanged value costs no wait for the disk, so a game may store its best score on every frame.
  for_writing().query(
      "INSERT INTO entries VALUES (?1, ?2, ?3, ?4) ON CONFLICT (section, key) "
      "DO UPDATE SET checksum = ?3, value = ?4 WHERE checksum IS NOT ?3 OR value IS NOT ?4",
      row);
}

bool Store::erase(Section section, std::string_view key) {
  return contains(section, key) &&
         for_writing().query("DELETE FROM entries WHERE section = ? AND key = ?", address(section, key)).changes > 0;
}

std::vector<std::string> Store::keys(Section section) {
  Database* database = for_reading();
  if (database == nullptr) return {};
  SqlResult found =
      database->query("SELECT CAST(key AS TEXT) FROM entries WHERE section = ? ORDER BY key", {name_of(section)});
  std::vector<std::string> names;
  names.reserve(found.rows.size());
  for (SqlRow& row : found.rows) names.push_back(std::get<std::string>(std::move(row[0])));
  return names;
}

// The database joins a transaction only when it is used in it, so that an empty one makes no file.
void Store::begin() { ++depth_; }

void Store::commit() {
  if (depth_ == 0) fail(Fault::state, "there is no transaction to commit");
  --depth_;
  if (database_ && database_->depth() > depth_) database_->commit();
}

void Store::rollback() {
  if (depth_ == 0) fail(Fault::state, "there is no transaction to roll back");
  --depth_;
  if (database_ && database_->depth() > depth_) database_->rollback();
}

/// Null while there is no file.
Database* Store::for_reading() {
  if (!database_ && is_there(file_)) database_ = open_store(file_, storage_);
  // A scratch store must not see a file that appears later.
  if (!database_ && storage_ == Storage::scratch) database_ = create_store(file_, storage_);
  while (database_ && database_->depth() < depth_) database_->begin();
  return database_.get();
}

Database& Store::for_writing() {
  if (Database* database = for_reading()) return *database;
  if (file_.empty()) fail(Fault::state, "this game has no data folder to keep its store in");
  database_ = create_store(file_, storage_);
  return *for_reading();
}

} // namespace wisp
