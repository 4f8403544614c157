// What the dialogue and the full screen are given beside the controller.
#pragma once

#include "session/controller.hpp"
#include "terminal/play/invitation.hpp"
#include "terminal/play/stores.hpp"

namespace ttt {

// The connection to a friend's server.
class Transport {
 public:
  virtual ~Transport() = default;

  // Becomes readable when something has arrived.
  [[nodiscard]] virtual int descriptor() const = 0;

  // Passes what has arrived to the controller, and sends its requests. It never blocks.
  virtual void exchange(Controller& controller) = 0;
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

struct PlayContext {
  Controller* controller = nullptr;
  std::optional<FirstGame> first_game;  // Without one, the controller has something under way.
  Transport* transport = nullptr;
  Invitation invitation;
  Stores stores;
  JobRunner runner;
  Limits limits;
  bool numpad = false;
  bool speak = false;

  // Brings the controller, the stores and the transport up to date with each other.
  void exchange() {
    if (transport != nullptr) transport->exchange(*controller);
    stores.merge(*controller);
  }
};

}  // namespace ttt
