// The rooms, on disk. No copy is kept in memory, so none can differ from what a restart would find.
#pragma once

#include "online/server/room.hpp"
#include "online/sqlite.hpp"

namespace ttt::online {

// Every call may throw StorageError.
class Store {
 public:
  explicit Store(const std::string& folder);

  [[nodiscard]] Database::Transaction transaction() { return Database::Transaction(database_); }

  std::optional<Room> load(const std::string& id);
  void save(const std::string& id, const Room& room);
  std::size_t size();

  // The latest that a server has reached, in seconds since 1970.
  std::int64_t date();
  void advance_date(std::int64_t date);

  // Deletes the rooms whose last move is older than `time`, and returns their ids.
  std::vector<std::string> expire(std::int64_t time);

 private:
  Database database_;
};

}  // namespace ttt::online
