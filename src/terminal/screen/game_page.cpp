#include "terminal/screen/game_page.hpp"

#include <algorithm>
#include <utility>

#include "host/files.hpp"
#include "terminal/dialogue/console.hpp"
#include "terminal/play/saving.hpp"
#include "terminal/screen/background.hpp"
#include "terminal/screen/cursor.hpp"
#include "terminal/screen/menu.hpp"
#include "terminal/screen/scene.hpp"
#include "terminal/screen/typing.hpp"

namespace ttt {
namespace {

bool is_offered(Action action, const Snapshot& snapshot) {
  return std::any_of(snapshot.offers.begin(), snapshot.offers.end(), [action](const Offer& offer) {
    return offer.action == action && offer.enabled;
  });
}

class GamePage {
 public:
  GamePage(Screen& screen, Setup& setup)
      : screen_(&screen), setup_(&setup), controller_(setup.controller), background_(setup) {}

  // Returns the game to which a friend is to be invited. Any other way out throws Quit.
  std::string run() {
    setup_->exchange();
    if (const auto& first_game = setup_->first_game; first_game && !first_game->board.empty()) {
      first_game->start(*controller_, first_game->settings);
    } else if (first_game) {
      show_menu(Settings(first_game->settings));
    }
    while (invite_to_.empty()) {
      setup_->exchange();
      const bool busy = background_.keep_up() || typing_.waits_for_silence();
      controller_->take_events();
      snapshot_ = controller_->snapshot();
      cursor_.follow(snapshot_);
      const int news = setup_->outside != nullptr ? setup_->outside->descriptor() : -1;
      const Keystroke key =
          screen_->present(draw({typing_.prompt(!snapshot_.open.empty())}), busy, news);
      try {
        if (key.key == Key::Enter || key.key == Key::Click) setup_->exchange();
        handle(key);
      } catch (const Error& error) {
        controller_->say(error.what(), Tone::Bad);
      }
    }
    return invite_to_;
  }

 private:
  [[nodiscard]] Page draw(Label prompt) const {
    return draw_snapshot(snapshot_,
                         {cursor_.place(), std::move(prompt), setup_->numpad, screen_->unicode()});
  }

  void handle(const Keystroke& key) {
    const bool submits = typing_.is_empty() && (key.key == Key::Enter || key.is(' '));
    if (submits || key.key == Key::Click) {
      typing_.clear();
      if (const auto action = clicked_action(key)) return carry_out({*action});
      return choose(submits ? std::nullopt : std::optional(key.target));
    }
    switch (key.key) {
      case Key::None:
      case Key::Character:
      case Key::Backspace:
      case Key::Enter: return type(key);
      case Key::Escape: typing_.end_word(); return escape();
      default: typing_.end_word(); walk(key.key);
    }
  }

  // A click on a cell or an entry; or without one, Enter.
  void choose(std::optional<int> clicked) {
    if (clicked) cursor_.put(*clicked);
    if (!snapshot_.entries.empty()) return controller_->act({Action::Go, cat(cursor_.place() + 1)});
    if (!snapshot_.open.empty()) return controller_->pick(cursor_.place());
    for (const Offer& offer : snapshot_.offers) {
      if (offer.primary && offer.enabled && !clicked) return controller_->act({offer.action});
    }
  }

  void type(const Keystroke& key) {
    const Typing::Entered entered = typing_.take(key, snapshot_);
    if (entered.request) carry_out(*entered.request);
    if (entered.line.empty()) return;
    if (const auto request = controller_->type(entered.line, setup_->numpad)) carry_out(*request);
  }

  void escape() {
    if (!typing_.is_empty()) return typing_.clear();
    if (snapshot_.picked) return controller_->put_down();
    if (is_offered(Action::Leave, snapshot_)) controller_->act({Action::Leave});
  }

  void walk(Key key) {
    if (!snapshot_.open.empty() || !snapshot_.entries.empty() || snapshot_.mode == Mode::Play) {
      return cursor_.step(key, snapshot_);
    }
    const bool forward = key == Key::Right || key == Key::End;
    const Action step = forward ? Action::Forward : Action::Back;
    if (key == Key::Up || key == Key::Down) return;
    do {
      if (!is_offered(step, controller_->snapshot())) return;
      controller_->act({step});
    } while (key == Key::Home || key == Key::End);
  }

  void carry_out(const Request& request) {
    switch (request.action) {
      case Action::Quit: throw Quit();
      case Action::Help: return show_text(*screen_, "Help", help_text(snapshot_));
      case Action::Menu: return show_menu(controller_->game_in_hand().settings);
      case Action::Board: return;
      case Action::Save:
      case Action::Load: return use_file(request);
      default: controller_->act(request);
    }
  }

  void use_file(const Request& request) {
    if (request.argument.empty()) return typing_.ask_for_file(request.action);
    if (request.action == Action::Save) {
      return save_game(*controller_, request.argument,
                       [this](const std::string& question) { return confirm(question); });
    }
    if (is_special_file(typed_path(request.argument))) {
      throw InvalidInput(cat("Cannot open ", quote(request.argument, 200), ". It is not a file."));
    }
    load_game(*controller_, request.argument);
  }

  bool confirm(const std::string& question) {
    for (;;) {
      const Keystroke key = screen_->present(draw({question, Ink::Accent}));
      if (key.key != Key::None) return key.is('y');
    }
  }

  void show_menu(const Settings& settings) {
    const std::optional<FirstGame> first_game = std::exchange(setup_->first_game, std::nullopt);
    std::optional<Shelved> latest = first_game ? controller_->latest() : std::nullopt;
    std::optional<Record> go_on_with = latest ? std::optional(latest->record) : std::nullopt;
    if (!first_game) go_on_with = controller_->game_in_hand();
    const MenuChoice choice = run_menu(*screen_, settings, go_on_with);
    if (first_game) first_game->start(*controller_, choice.settings);
    switch (choice.kind) {
      case MenuChoice::Kind::Play:
        if (!first_game) controller_->begin(choice.settings);
        return;
      case MenuChoice::Kind::GoOn:
        if (latest) controller_->restore(latest->text);
        return;
      case MenuChoice::Kind::Games: return controller_->act({Action::Games});
      case MenuChoice::Kind::Learn: return controller_->act({Action::Learn});
      case MenuChoice::Kind::Puzzle:
        return controller_->follow({{"puzzle", ""}, {"game", choice.settings.game}});
      case MenuChoice::Kind::Daily:
        return controller_->follow(
            {{"puzzle", controller_->desk().date}, {"game", choice.settings.game}});
      case MenuChoice::Kind::Invite: invite_to_ = choice.settings.game;
    }
  }

  Screen* screen_;
  Setup* setup_;
  Controller* controller_;
  Background background_;
  Snapshot snapshot_;  // The one on the screen.
  Cursor cursor_;
  Typing typing_;
  std::string invite_to_;
};

}  // namespace

ScreenEnd run_full_screen(Setup& setup) {
  const std::unique_ptr<Screen> screen = Screen::open();
  if (!screen) return {};
  try {
    return {true, GamePage(*screen, setup).run()};
  } catch (const Quit&) {
    return {true};
  }
}

}  // namespace ttt
