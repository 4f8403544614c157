// Files on disk. Every failure throws InvalidInput with the file's name and the cause.
#pragma once

#include <string>
#include <string_view>

#include "records/saved_game.hpp"

namespace ttt {

// A file name as typed at a prompt, where no shell removes quotes or expands `~/`.
std::string typed_path(std::string_view text);

// Stops one byte past `most`, which is enough for a reader to refuse the file.
std::string read_file(const std::string& path, std::size_t most = max_saved_bytes);

// Whether it is a pipe or a device, from which reading might never end.
bool is_special_file(const std::string& path);

// Replaces the file whole, or not at all. It writes through a link, and never waits for a pipe.
void write_file(const std::string& path, std::string_view text);

// Deletes what a killed write_file() has left in `folder`. Nobody may be writing there meanwhile.
void remove_drafts(const std::string& folder);

// The bytes of a file or an argument, in any character set that charset_of() finds.
Opened open_bytes(std::string bytes, std::string_view default_game,
                  std::string_view default_board = {});

Opened open_game(const std::string& path, std::string_view default_game,
                 std::string_view default_board = {});

// Where this user's games are kept between runs; empty if the user has no home.
std::string state_folder();

// Held on a file by any number of programs, each of which can tell whether it was the first.
class SharedLock {
 public:
  explicit SharedLock(const std::string& path);
  SharedLock(const SharedLock&) = delete;
  SharedLock& operator=(const SharedLock&) = delete;
  ~SharedLock();

  [[nodiscard]] bool has_company() const { return has_company_; }

 private:
  int descriptor_;
  bool has_company_;
};

// Keeps other programs out of a folder, which it makes if need be. It waits two seconds at most.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace ttt
