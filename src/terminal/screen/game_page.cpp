#include "terminal/screen/game_page.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "host/files.hpp"
#include "terminal/dialogue/console.hpp"
#include "terminal/screen/background_job.hpp"
#include "terminal/screen/cursor.hpp"
#include "terminal/screen/input_line.hpp"
#include "terminal/screen/menu.hpp"
#include "terminal/screen/scene.hpp"

namespace ttt {
namespace {

bool is_enabled(Action action, const Snapshot& snapshot) {
  return std::any_of(
      snapshot.buttons.begin(), snapshot.buttons.end(),
      [action](const Button& button) { return button.action == action && button.enabled; });
}

std::optional<Record> latest_game(const Shelf& shelf) {
  for (const ShelfEntry& entry : shelf.games) {
    try {
      return shelf.record_of(entry);
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

class GamePage {
 public:
  GamePage(Screen& screen, PlayContext& context)
      : screen_(&screen),
        context_(&context),
        controller_(context.controller),
        background_(context) {}

  // Returns the game to which a friend is to be invited. It also returns for a
  // match that needs a transport. Any other way out throws Quit.
  std::string run() {
    context_->exchange();
    if (const auto& first_game = context_->first_game; first_game && !first_game->board.empty()) {
      first_game->start(*controller_, first_game->settings);
    } else if (first_game) {
      show_menu(first_game->preferred(controller_->shelf()));
    }
    while (invite_to_.empty() && !context_->needs_transport()) {
      context_->exchange();
      const bool busy = background_.update() || input_.has_pending_key();
      controller_->take_events();
      snapshot_ = controller_->snapshot();
      cursor_.follow(snapshot_);
      const int news = context_->transport != nullptr ? context_->transport->descriptor() : -1;
      const Keystroke key =
          screen_->present(draw({input_.prompt(!snapshot_.open.empty())}), busy, news);
      try {
        if (key.key == Key::Enter || key.key == Key::Click) context_->exchange();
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
                         {cursor_.place(), std::move(prompt), context_->numpad, screen_->unicode(),
                          context_->invitation, screen_->has_colour()});
  }

  void handle(const Keystroke& key) {
    const bool submits = input_.is_empty() && (key.key == Key::Enter || key.is(' '));
    if (submits || key.key == Key::Click) {
      input_.clear();
      if (const auto action = clicked_action(key)) return carry_out({*action});
      return choose(submits ? std::nullopt : std::optional(key.target));
    }
    switch (key.key) {
      case Key::None:
      case Key::Character:
      case Key::Backspace:
      case Key::Enter: return type(key);
      case Key::Escape: input_.end_word(); return escape();
      default: input_.end_word(); handle_arrow_key(key.key);
    }
  }

  // A click on a cell or an entry; or without one, Enter.
  void choose(std::optional<int> clicked) {
    if (clicked) cursor_.put(*clicked);
    if (!snapshot_.items.empty()) return controller_->act({Action::Go, cat(cursor_.place() + 1)});
    if (!snapshot_.open.empty()) return controller_->pick(cursor_.place());
    for (const Button& button : snapshot_.buttons) {
      if (button.primary && button.enabled && !clicked) return controller_->act({button.action});
    }
  }

  void type(const Keystroke& key) {
    const InputLine::Entered entered = input_.take(key, snapshot_);
    if (entered.request) carry_out(*entered.request);
    if (entered.line.empty()) return;
    if (const auto request = controller_->type(entered.line, context_->numpad)) carry_out(*request);
  }

  void escape() {
    if (!input_.is_empty()) return input_.clear();
    if (snapshot_.picked) return controller_->put_down();
    if (snapshot_.mode == Mode::Friend) return;  // That game is not left by a slip of the finger.
    if (is_enabled(Action::Leave, snapshot_)) controller_->act({Action::Leave});
  }

  void handle_arrow_key(Key key) {
    if (!snapshot_.open.empty() || !snapshot_.items.empty() || snapshot_.mode == Mode::Play) {
      return cursor_.step(key, snapshot_);
    }
    const bool forward = key == Key::Right || key == Key::End;
    const Action step = forward ? Action::Forward : Action::Back;
    if (key == Key::Up || key == Key::Down) return;
    do {
      if (!is_enabled(step, controller_->snapshot())) return;
      controller_->act({step});
    } while (key == Key::Home || key == Key::End);
  }

  void carry_out(const Request& request) {
    switch (request.action) {
      case Action::Quit: throw Quit();
      case Action::Help: return show_text(*screen_, tr("Help"), help_text(snapshot_));
      case Action::Menu: return show_menu(controller_->own_settings());
      case Action::Board: return;
      case Action::Save:
      case Action::Load: return use_file(request);
      default: controller_->act(request);
    }
  }

  void use_file(const Request& request) {
    if (request.argument.empty()) return input_.ask_for_file(request.action);
    const std::string path = typed_path(request.argument);
    if (request.action == Action::Save) {
      return context_->files.save(
          *controller_, path, [this](const std::string& question) { return confirm(question); });
    }
    if (is_special_file(path)) {
      throw InvalidInput(tr("{file} is not a file.", quote(request.argument, 200)));
    }
    context_->files.load(*controller_, path);
  }

  bool confirm(const std::string& question) {
    for (;;) {
      const Keystroke key = screen_->present(draw({question, Ink::Accent}));
      if (key.key != Key::None) return yes_or_no(to_utf8({&key.character, 1})).value_or(false);
    }
  }

  void show_menu(const Settings& settings) {
    const std::optional<FirstGame> first_game = std::exchange(context_->first_game, std::nullopt);
    const std::optional<Record> go_on_with =
        first_game ? latest_game(controller_->shelf()) : controller_->current_game();
    const MenuChoice choice = run_menu(*screen_, settings, go_on_with);
    if (first_game) first_game->start(*controller_, choice.settings);
    switch (choice.kind) {
      case MenuChoice::Kind::Play:
        if (!first_game) controller_->begin(choice.settings);
        return;
      case MenuChoice::Kind::Resume:
        if (first_game) controller_->take_up(go_on_with->id);
        return;
      case MenuChoice::Kind::Games: return controller_->act({Action::Games});
      case MenuChoice::Kind::Learn: return controller_->act({Action::Learn});
      case MenuChoice::Kind::Puzzle:
        return controller_->follow({{"puzzle", ""}, {"game", choice.settings.game}});
      case MenuChoice::Kind::Daily:
        return controller_->follow({{"puzzle", "today"}, {"game", choice.settings.game}});
      case MenuChoice::Kind::Invite: invite_to_ = choice.settings.game;
    }
  }

  Screen* screen_;
  PlayContext* context_;
  Controller* controller_;
  BackgroundJob background_;
  Snapshot snapshot_;  // The one on the screen.
  Cursor cursor_;
  InputLine input_;
  std::string invite_to_;
};

}  // namespace

ScreenEnd run_full_screen(PlayContext& context) {
  const std::unique_ptr<Screen> screen = Screen::open();
  if (!screen) return {};
  try {
    return {true, GamePage(*screen, context).run()};
  } catch (const Quit&) {
    return {true};
  }
}

}  // namespace ttt
