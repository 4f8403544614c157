// "Your games": the shelf as a list, from which a game is taken up or deleted.
#pragma once

#include <functional>

#include "records/record.hpp"
#include "session/activity.hpp"

namespace ttt {

class GameListActivity final : public Activity {
 public:
  // `shown` is the game that the list covers.
  GameListActivity(SessionState& state, GameId shown, std::function<void(GameId)> take_up)
      : Activity(state), shown_(shown), take_up_(std::move(take_up)) {}

  // The list is made here, so that its numbers hold while other programs change the shelf.
  void resume() override;

  [[nodiscard]] const Game& position() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool is_dismissible() const override { return true; }

 private:
  static constexpr std::size_t page_size = 50;

  void ask_to_delete(const Record& record);

  GameId shown_;
  std::function<void(GameId)> take_up_;
  std::size_t first_ = 0;  // Of this page.
  bool has_more_ = false;
  std::vector<Record> records_;
  std::vector<ListItem> items_;
};

}  // namespace ttt
