// What both faces of the terminal game are given beside the controller.
#pragma once

#include "session/controller.hpp"
#include "terminal/play/stores.hpp"

namespace ttt {

// A source of input beside the person, such as a friend's server.
class Outside {
 public:
  virtual ~Outside() = default;

  // It is readable when there is news.
  [[nodiscard]] virtual int descriptor() const = 0;

  // Hands news in and takes requests out, without waiting.
  virtual void exchange(Controller& controller) = 0;

  // Whether the answer to a move is due, for which a script's next line should wait.
  [[nodiscard]] virtual bool is_busy() const = 0;
};

// A first game whose settings the person may still choose.
struct FirstGame {
  Settings settings;  // With defaults for whatever the next three say was not given.
  bool has_players = false;
  bool has_first = false;
  bool has_level = false;
  std::string board;
  std::uint64_t seed = 0;

  void start(Controller& controller, const Settings& chosen) const {
    const Paragraph unread = controller.snapshot().remark;  // Such as trouble with a store.
    controller.start(new_record(chosen, {seed, 0}, board), seed);
    controller.say(unread.text, unread.tone);
  }
};

struct Setup {
  Controller* controller = nullptr;
  std::optional<FirstGame> first_game;  // Without one, the controller has something under way.
  Outside* outside = nullptr;
  Stores stores;
  Thinker thinker;
  Limits limits;
  bool numpad = false;
  bool speak = false;

  // Brings the controller, the stores and the outside up to date with each other.
  void exchange() {
    if (outside != nullptr) outside->exchange(*controller);
    stores.merge(*controller);
  }
};

}  // namespace ttt
