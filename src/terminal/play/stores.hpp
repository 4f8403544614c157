// The shelf and the learner's progress, as files that several programs may share.
#pragma once

#include <array>
#include <string>

#include "session/controller.hpp"

namespace ttt {

// Trouble with a file never stops play. It is said once, and what could not be stored is tried
// again.
class Stores {
 public:
  // Stores nothing.
  Stores() = default;

  explicit Stores(std::string folder) : folder_(std::move(folder)) {}

  // Takes in what other programs have stored, and stores what has changed.
  void merge(Controller& controller);

 private:
  void merge(Controller& controller, Store store);

  std::string folder_;
  std::array<std::optional<std::string>, 2> last_seen_;  // By Store.
  std::array<bool, 2> has_warned_{};
};

}  // namespace ttt
