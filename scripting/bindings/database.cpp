// A game's own SQL databases, and the store underneath `store`, `settings` and saved games.
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/live.hpp"
#include "scripting/vm/watchdog.hpp"

namespace wisp::vm {

struct DatabaseRef {
  std::shared_ptr<Database> database;
};
WISP_WRAPS(DatabaseRef, "Database");

template <>
struct Choices<Section> {
  static constexpr std::string_view what = "section";
  static constexpr std::array<std::string_view, 3> names{"values", "saves", "settings"};
};

template <>
struct Convert<SqlValue> {
  static std::string type() { return "Numeric, String, Symbol, Boolean, nil"; }

  static SqlValue from(const Argument& given) {
    const mrb_value value = given.value;
    if (mrb_nil_p(value)) return {};
    if (mrb_integer_p(value)) return std::int64_t{mrb_integer(value)};
    if (mrb_float_p(value)) return mrb_float(value);
    if (mrb_true_p(value) || mrb_false_p(value)) return std::int64_t{mrb_test(value) ? 1 : 0};
    if (!mrb_string_p(value) && !mrb_symbol_p(value)) given.reject("a number, a string, a symbol, true, false or nil");
    return read<Name>(given).text;
  }

  static mrb_value to(mrb_state* mrb, const SqlValue& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return write(mrb, *whole);
    if (const auto* number = std::get_if<double>(&value)) return write(mrb, *number);
    if (const auto* text = std::get_if<std::string>(&value)) return write(mrb, *text);
    if (const auto* blob = std::get_if<Blob>(&value)) return write(mrb, blob->bytes);
    return mrb_nil_value();
  }
};

namespace {

DatabaseRef open_database(Call& call, Host& host, const std::string& name) {
  const auto is_plain = [](char each) {
    return std::isalnum(static_cast<unsigned char>(each)) != 0 || each == '_' || each == '-';
  };
  constexpr std::size_t longest_name = 100;
  if (name.empty() || name.size() > longest_name || !std::ranges::all_of(name, is_plain)) {
    call.argument(0).reject("a name of letters, digits, _ and -", Fault::argument);
  }
  auto& database = host.databases[name];
  if (!database) {
    const Folders& folders = host.files.folders();
    const std::string file = fmt::format("databases/{}.db", name);
    const SqlLimits limits{
        .should_stop = [&watchdog = call.interpreter().watchdog()] { return watchdog.has_overrun(); }};
    database = std::make_shared<Database>(folders.anywhere ? folders.data / file : host.files.written(file),
                                          host.options.storage, limits);
  }
  return {database};
}

/// A setup that runs again sees what it writes, and `set_muted` undoes all of that at the end.
void hold_back(Host& host, Database& database) {
  if (!host.muted || std::ranges::count(host.held_back, &database) > 0) return;
  database.begin();
  host.held_back.push_back(&database);
}

void bind_store(Module& library) {
  library.function("store_get", "", {arg("section"), arg("key")},
                   [](Host& host, Section section, const Name& name) { return host.store.get(section, name.text); });
  library.function("store_has?", "", {arg("section"), arg("key")}, [](Host& host, Section section, const Name& name) {
    return host.store.contains(section, name.text);
  });
  library.function("store_keys", "", {arg("section")},
                   [](Host& host, Section section) { return host.store.keys(section); });
  library.function(
      "store_set", "", {arg("section"), arg("key"), arg("text")},
      [](Call& call, Host& host, Section section, const Name& name, const std::optional<std::string>& text) {
        if (call.interpreter().drawing) fail(Fault::state, "drawing must not write to the store");
        if (host.muted) return;
        if (text) {
          host.store.set(section, name.text, *text);
        } else {
          host.store.erase(section, name.text);
        }
      });
  library.function("begin_transaction", "", {arg("database")}, [](Host& host, const std::optional<DatabaseRef>& own) {
    if (own) hold_back(host, *own->database);
    own ? own->database->begin() : host.store.begin();
  });
  library.function("commit", "", {arg("database")}, [](Host& host, const std::optional<DatabaseRef>& own) {
    own ? own->database->commit() : host.store.commit();
  });
  library.function("rollback", "", {arg("database")}, [](Host& host, const std::optional<DatabaseRef>& own) {
    own ? own->database->rollback() : host.store.rollback();
  });
}

} // namespace

void set_muted(Host& host, bool on) {
  host.muted = on;
  host.audio.set_muted(on);
  if (on) return;
  for (Database* database : std::exchange(host.held_back, {})) database->rollback();
}

void bind_database(Interpreter& ruby) {
  Class<DatabaseRef> database(ruby, "An SQLite database in the game's data folder.");
  database.function("open", "The database of this name, which is made when it is first needed.", {arg("name")},
                    [](Call& call, Host& host, const Name& name) { return open_database(call, host, name.text); });

  Module library = native(ruby);
  library.function("query", "", {arg("database"), arg("sql"), arg("values")},
                   [](Call& call, Host& host, DatabaseRef& self, const std::string& sql, const SqlRow& values) {
                     hold_back(host, *self.database);
                     const SqlResult result = self.database->query(sql, values);
                     return list(call.mrb, result.columns, result.rows);
                   });
  bind_store(library);
}

} // namespace wisp::vm
