// What a search through a program's menus has found, and how much time it has left.
#pragma once

#include "arena/ask.hpp"
#include "classroom/drivers/driver.hpp"
#include "classroom/drivers/replay.hpp"

namespace ttt::classroom {

struct NoGameFound : CannotAsk {
  NoGameFound(const std::string& cause, const Replay& seen)
      : CannotAsk(cause), sight(std::make_shared<Replay>(seen)) {}

  std::shared_ptr<const Replay> sight;  // Shared, so that copying the exception cannot throw.
};

class SearchLog {
 public:
  struct OutOfTime {};

  // How near to a game a try has come.
  static constexpr int started = 0;
  static constexpr int answered = 1;
  static constexpr int typed_a_move = 2;
  static constexpr int saw_a_drawing = 3;
  static constexpr int saw_a_move = 4;

  SearchLog(const MenuOptions& options, const Limits& limits);

  // For the next input. One on which a sound program may hang gets little time. Throws OutOfTime.
  [[nodiscard]] Limits next_limits(bool may_hang = false);

  [[nodiscard]] const Menu& menu() const { return menu_; }
  void add(GameMode mode) { menu_.modes.push_back(std::move(mode)); }

  // If nothing is found, the user is shown the first of the tries that came nearest.
  void note(int nearness, const std::string& what, const Replay& sight = {});
  void note_time(double seconds_for_an_answer);
  void note_unread_computer(const std::string& input, const std::string& question);
  void note_unfinished();

  // Throws NoGameFound, with `advice` at its end, if there is no mode.
  [[nodiscard]] Menu conclude(std::string_view advice) const;

 private:
  Limits limits_;
  bool has_users_time_;
  double last_input_;
  bool last_may_hang_ = false;
  double spent_ = 0;  // In seconds.
  int tries_ = 0;
  bool has_waited_long_ = false;
  Menu menu_;
  int nearness_ = -1;
  std::string nearest_;
  Replay sight_;
};

}  // namespace ttt::classroom
