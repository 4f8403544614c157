// What a learner has done so far, as named counts. docs/learning.md has the format.
#pragma once

#include <map>
#include <string>

namespace ttt {

class Progress {
 public:
  // 0 for a name that was never set.
  [[nodiscard]] int count(const std::string& name) const;

  // A name is one word.
  void set(const std::string& name, int count);

  // Sets all the names that start so to 0.
  void forget(std::string_view prefix);

  [[nodiscard]] bool has_changed() const { return !changes_.empty(); }

  // Adds our unsaved changes to `stored`, and holds and returns the result.
  std::string merge(std::string_view stored);
  // Takes the higher count of each name from another store.
  void absorb(std::string_view other);

  void mark_saved() { changes_.clear(); }

 private:
  std::map<std::string, int> counts_;
  std::map<std::string, int> changes_;
};

}  // namespace ttt
