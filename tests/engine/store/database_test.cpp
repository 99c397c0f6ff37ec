#include "engine/store/database.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;
using namespace std::string_literals;

namespace {

constexpr const char* endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";

Database in_memory(const SqlLimits& limits = {}) { return Database({}, Storage::scratch, limits); }

std::int64_t count_of_runs(Database& database) {
  return std::get<std::int64_t>(database.query("SELECT count(*) FROM runs").rows.at(0).at(0));
}

} // namespace

TEST_CASE("values keep their types") {
  Database database = in_memory();
  const SqlRow values{{}, std::int64_t{1} << 62, 0.1, "é\0'"s, Blob{"\0\xFF"s}, ""s, Blob{}};
  const SqlResult result = database.query("SELECT ? AS first, ?, ?, ?, ?, ?, ?", values);
  CHECK(result.rows == std::vector<SqlRow>{values});
  CHECK(result.columns.at(0) == "first");
}

TEST_CASE("a query tells what it changed") {
  Database database = in_memory();
  const SqlResult result = database.query("CREATE TABLE runs (score); INSERT INTO runs VALUES (5), (6), (7); -- end");
  CHECK(result.changes == 3);
  CHECK(result.last_id == 3);
  CHECK(database.query("DELETE FROM runs WHERE score > ?", {std::int64_t{5}}).changes == 2);
}

TEST_CASE("a mistake in a query is a sentence") {
  Database database = in_memory();
  CHECK_THROWS_WITH(database.query("SELECT * FROM runs"), "SQL error: no such table: runs");
  CHECK_THROWS_WITH(database.query("SELECT ?, ?", {1.0}), mentions("it has 2 but was given 1"));
  CHECK_THROWS_WITH(database.query("SELECT ?; SELECT 2", {1.0}), mentions("a single statement"));
  CHECK_THROWS_WITH(database.query(" -- nothing"), "the query is empty");
}

TEST_CASE("only the outermost commit writes") {
  const ScratchFolder folder;
  const auto file = folder.path() / "new folder/runs.db";
  {
    Database database(file);
    database.query("CREATE TABLE runs (score)");
    database.begin();
    database.query("INSERT INTO runs VALUES (1)");
    database.commit();
    database.begin();
    database.begin();
    database.query("INSERT INTO runs VALUES (2)");
    database.commit();
    CHECK(count_of_runs(database) == 2);
  }
  Database database(file);
  CHECK(count_of_runs(database) == 1);
}

TEST_CASE("nothing is written after an error has undone the transaction") {
  Database database = in_memory();
  database.query("CREATE TABLE runs (score UNIQUE ON CONFLICT ROLLBACK)");
  database.begin();
  database.query("INSERT INTO runs VALUES (1)");
  CHECK_THROWS_WITH(database.query("INSERT INTO runs VALUES (1)"), mentions("UNIQUE"));
  CHECK_THROWS_WITH(database.query("INSERT INTO runs VALUES (2)"), mentions("undid this transaction"));
  CHECK_THROWS_WITH(database.commit(), mentions("undid this transaction"));
  CHECK(database.depth() == 0);
  CHECK(count_of_runs(database) == 0);
}

TEST_CASE("SQL stays inside its own file") {
  const ScratchFolder folder;
  const std::string other = (folder.path() / "other.db").string();
  Database database = in_memory();
  CHECK_THROWS_WITH(database.query("ATTACH ? AS other", {other}), mentions("cannot reach other files"));
  CHECK_THROWS_WITH(database.query("VACUUM INTO ?", {other}), mentions("cannot reach other files"));
  CHECK_THROWS_WITH(database.query("SELECT load_extension(?)", {other}), mentions("not available to games"));
  CHECK_THROWS_WITH(database.query("PRAGMA max_page_count = 9"), mentions("not available to games"));
  CHECK_THROWS_WITH(database.query("PRAGMA page_size = 65536"), mentions("not available to games"));
  CHECK_THROWS_WITH(database.query("BEGIN"), mentions("`transaction` block"));
  CHECK_NOTHROW(database.query("VACUUM"));
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a query that would never end is stopped, and the database goes on") {
  Database database = in_memory({.steps = 1'000'000, .result_bytes = 10'000, .file_bytes = 1 << 20});
  const std::string numbers(endless);
  database.query("CREATE TABLE runs (score)");
  CHECK_THROWS_WITH(database.query(numbers + "SELECT max(i) FROM n"), mentions("after 1000000 steps"));
  CHECK_THROWS_WITH(database.query(numbers + "SELECT i FROM n"), mentions("larger than 10000 bytes"));
  CHECK_THROWS_WITH(database.query(numbers + "INSERT INTO runs SELECT zeroblob(5000) FROM n"),
                    mentions("at most 1 MB"));
  CHECK(count_of_runs(database) == 0);
  CHECK_THROWS_WITH(in_memory({.should_stop = [] { return true; }}).query(numbers + "SELECT max(i) FROM n"),
                    mentions("took too long"));
}
