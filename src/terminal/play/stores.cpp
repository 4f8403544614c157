#include "terminal/play/stores.hpp"

#include <filesystem>

#include "base/message.hpp"
#include "host/files.hpp"

namespace ttt {
namespace {

constexpr std::size_t largest_store = std::size_t{16} << 20U;

std::string read_store(const std::string& path) {
  if (is_special_file(path)) throw InvalidInput(tr("{file} is not a file.", quote(path, 200)));
  std::error_code absent;
  return std::filesystem::exists(path, absent) ? read_file(path, largest_store) : "";
}

// Returns its new name.
std::string set_aside(const std::string& path) {
  std::string name = path + ".unreadable";
  for (int number = 2; std::filesystem::exists(name); ++number) {
    name = cat(path, ".unreadable-", number);
  }
  std::filesystem::rename(path, name);
  return name;
}

}  // namespace

void Stores::merge(Controller& controller) {
  if (folder_.empty()) return;
  for (const Store store : {Store::Shelf, Store::Progress}) {
    bool& has_warned = has_warned_[static_cast<std::size_t>(store)];
    try {
      merge(controller, store);
      has_warned = false;
    } catch (const std::exception& error) {
      if (!has_warned) {
        controller.say(
            sentences({store == Store::Shelf ? tr("Your games cannot be stored just now.")
                                             : tr("Your progress cannot be stored just now."),
                       printable(error.what())}));
      }
      has_warned = true;
    }
  }
}

void Stores::merge(Controller& controller, Store store) {
  const std::string path = cat(folder_, store == Store::Shelf ? "/shelf" : "/progress");
  const bool writes = controller.has_changed(store);
  std::optional<FolderLock> lock;
  if (writes) lock.emplace(folder_);  // Reading needs none, since a file is replaced whole.
  std::optional<std::string>& last_seen = last_seen_[static_cast<std::size_t>(store)];
  const std::string stored = read_store(path);
  if (!writes && stored == last_seen) return;
  std::string merged;
  try {
    merged = controller.merge(store, stored);
  } catch (const NewerStore& error) {
    throw NewerStore(sentences({tr("Cannot read {file}.", quote(path, 200)), error.what()}));
  } catch (const InvalidInput&) {
    controller.say(tr("A damaged file was set aside as {file}.", quote(set_aside(path), 200)));
    merged = controller.merge(store, "");
  }
  if (writes) {
    remove_drafts(folder_);
    write_file(path, merged);
    controller.mark_saved(store);
  }
  last_seen = writes ? merged : stored;
}

}  // namespace ttt
