// What the dialogue and the full screen are given beside the controller.
#pragma once

#include "session/controller.hpp"
#include "terminal/play/invitation.hpp"
#include "terminal/play/saving.hpp"
#include "terminal/play/stores.hpp"

namespace ttt {

struct PlayContext;

// The connection to a friend's server.
class Transport {
 public:
  virtual ~Transport() = default;

  // Becomes readable when something has arrived.
  [[nodiscard]] virtual int descriptor() const = 0;

  // Passes what has arrived to the controller, and sends its requests. It never blocks.
  virtual void exchange(PlayContext& context) = 0;
};

// A first game whose settings the person may still choose.
struct FirstGame {
  Settings settings;  // With defaults for whatever the next three say was not given.
  bool has_players = false;
  bool has_first = false;
  bool has_level = false;
  std::string board;
  std::uint64_t seed = 0;

  // The same, with the stored preferences in place of the defaults.
  [[nodiscard]] Settings preferred(const Shelf& shelf) const {
    Settings chosen = shelf.preferences.value_or(settings);
    chosen.game = settings.game;
    if (has_players) set_by_name(chosen, "players", players_text(settings.opponent));
    if (has_level) chosen.opponent = settings.opponent;
    if (has_first) chosen.first = settings.first;
    if (settings.mark) chosen.mark = settings.mark;
    return chosen;
  }

  void start(Controller& controller, const Settings& chosen) const {
    const Paragraph unread = controller.snapshot().remark;  // Such as trouble with a store.
    controller.start(chosen, board, seed);
    controller.say(unread.text, unread.tone);
  }
};

struct PlayContext {
  Controller* controller = nullptr;
  std::optional<FirstGame> first_game;  // Without one, the controller has something under way.
  Transport* transport = nullptr;
  Invitation invitation;
  Stores stores;
  GameFiles files;
  JobRunner runner;
  Limits limits;
  bool can_colour = false;
  bool numpad = false;
  bool speak = false;

  // Whether a game with a friend has been taken up, which only the online executable can play.
  [[nodiscard]] bool needs_transport() const {
    return transport == nullptr && controller->friend_game() != nullptr;
  }

  // Brings the controller, the stores and the transport up to date with each other.
  void exchange() {
    if (transport != nullptr) transport->exchange(*this);
    stores.merge(*controller);
  }
};

}  // namespace ttt
