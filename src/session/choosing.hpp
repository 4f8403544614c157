// Choosing from a list, such as the games on the shelf or the lessons.
#pragma once

#include "session/activity.hpp"

namespace ttt {

class Choosing final : public Activity {
 public:
  struct List {
    std::string title;
    std::string status;
    std::vector<Entry> entries;
    std::function<void(std::size_t index)> choose;
  };

  Choosing(Desk& desk, List list) : Activity(desk), list_(std::move(list)) {}

  [[nodiscard]] const Game& position() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool gives_way() const override { return true; }

 private:
  List list_;
};

Choosing::List shelf_list(Desk& desk);

}  // namespace ttt
