// As much of SQLite as the server's games and the client's seats need.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "tictactoe/errors.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace ttt::online {

// The disk is full, say. What was stored before is unharmed.
class StorageError : public Error {
 public:
  using Error::Error;
};

class Database {
 public:
  using Value = std::variant<std::int64_t, std::string>;
  using Row = std::vector<std::string>;

  // Makes the file and its folder, for their owner's eyes alone. `schema` has the statements that
  // lead to version 1, 2 and so on; those that the file lacks are run.
  Database(const std::string& folder, const std::string& file,
           std::initializer_list<const char*> schema);

  // How long a statement waits for another program's lock; 2,000 at first.
  void set_busy_timeout(int milliseconds);

  // One statement, with a value for each question mark. It is compiled on first use.
  std::vector<Row> run(const char* sql, std::initializer_list<Value> values = {});

  // Nothing that is run during its life is stored, unless commit() is reached.
  class Transaction {
   public:
    explicit Transaction(Database& database) : database_(&database) {
      database.run("BEGIN IMMEDIATE");
    }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { database_->run("COMMIT"); }

   private:
    Database* database_;
  };

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  void open(const std::string& path);
  void migrate(std::initializer_list<const char*> schema);
  static void check(int code);

  std::unique_ptr<sqlite3, Closer> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>, std::less<>> statements_;
};

}  // namespace ttt::online
