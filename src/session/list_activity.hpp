// Choosing from a list, such as the lessons.
#pragma once

#include "session/activity.hpp"

namespace ttt {

class ListActivity final : public Activity {
 public:
  struct List {
    std::string title;
    std::string status;
    std::vector<ListItem> items;
    std::function<void(std::size_t index)> choose;
  };

  ListActivity(SessionState& state, List list) : Activity(state), list_(std::move(list)) {}

  [[nodiscard]] const Game& position() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool is_dismissible() const override { return true; }

 private:
  List list_;
};

}  // namespace ttt
