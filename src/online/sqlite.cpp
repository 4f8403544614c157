#include "online/sqlite.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/text.hpp"

namespace ttt::online {

void Database::Closer::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Closer::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::string& folder, const std::string& file,
                   std::initializer_list<const char*> schema) {
  const std::string path = cat(folder, '/', file);
  try {
    std::error_code failure;
    if (std::filesystem::create_directories(folder, failure)) chmod(folder.c_str(), S_IRWXU);
    if (failure) throw StorageError(failure.message());
    open(path);
    migrate(schema);
  } catch (const StorageError& error) {
    throw StorageError(cat("Cannot open ", quote(path, 200), ": ", error.what(), '.'));
  }
}

void Database::open(const std::string& path) {
  // SQLite would let everyone read a new file.
  const int made = ::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (made < 0 && errno != EEXIST) throw StorageError(std::generic_category().message(errno));
  if (made >= 0) close(made);

  sqlite3* connection = nullptr;
  const int code = sqlite3_open(path.c_str(), &connection);
  connection_.reset(connection);
  check(code);
  set_busy_timeout(2000);
  // A commit is then with the system when it returns, so it outlives this process, but it does not
  // wait for the disk. A power cut can lose the latest commits; it cannot damage the file.
  run("PRAGMA journal_mode = WAL");
  run("PRAGMA synchronous = NORMAL");
}

void Database::set_busy_timeout(int milliseconds) {
  sqlite3_busy_timeout(connection_.get(), milliseconds);
}

void Database::migrate(std::initializer_list<const char*> schema) {
  Transaction transaction(*this);
  const std::size_t version = read_number(run("PRAGMA user_version")[0][0]).value_or(0);
  if (version > schema.size()) throw StorageError("it is from a newer version of tictactoe");
  if (version == schema.size()) return;
  for (const char* const* step = schema.begin() + version; step != schema.end(); ++step) {
    check(sqlite3_exec(connection_.get(), *step, nullptr, nullptr, nullptr));
  }
  run(cat("PRAGMA user_version = ", schema.size()).c_str());
  transaction.commit();
}

std::vector<Database::Row> Database::run(const char* sql, std::initializer_list<Value> values) {
  auto known = statements_.find(sql);
  if (known == statements_.end()) {
    sqlite3_stmt* compiled = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &compiled, nullptr));
    known = statements_.emplace(sql, compiled).first;
  }
  sqlite3_stmt* statement = known->second.get();
  int place = 0;
  for (const Value& value : values) {
    const auto* text = std::get_if<std::string>(&value);
    check(text == nullptr ? sqlite3_bind_int64(statement, ++place, std::get<std::int64_t>(value))
                          : sqlite3_bind_text(statement, ++place, text->data(),
                                              static_cast<int>(text->size()), SQLITE_STATIC));
  }
  std::vector<Row> rows;
  while (sqlite3_step(statement) == SQLITE_ROW) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const unsigned char* text = sqlite3_column_text(statement, column);
      row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
    }
  }
  check(sqlite3_reset(statement));  // It repeats the error of the last step.
  return rows;
}

void Database::check(int code) {
  if (code != SQLITE_OK) throw StorageError(sqlite3_errstr(code));
}

Database::Transaction::~Transaction() {
  sqlite3* connection = database_->connection_.get();
  if (sqlite3_get_autocommit(connection) == 0) {
    sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace ttt::online
