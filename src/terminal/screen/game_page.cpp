#include "terminal/screen/game_page.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "coach/coach.hpp"
#include "coach/reasons.hpp"
#include "computer/computer.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
#include "host/files.hpp"
#include "session/phrases.hpp"
#include "session/saved_game.hpp"
#include "terminal/dialogue/console.hpp"
#include "terminal/drawing/values.hpp"
#include "terminal/screen/job.hpp"
#include "terminal/screen/keys.hpp"
#include "terminal/screen/menu.hpp"
#include "terminal/screen/picker.hpp"
#include "terminal/screen/review_page.hpp"

namespace ttt {
namespace {

class GamePage {
 public:
  GamePage(Screen& screen, const Setup& setup, Session session)
      : screen_(&screen), setup_(&setup), session_(std::move(session)), picker_(setup.numpad) {
    position_changed();
  }

  [[noreturn]] void run() {
    for (;;) {
      think();
      const Event event = screen_->present(draw(), reply_.active() || coach_.active());
      try {
        if (event.key != Key::None) handle(event);
      } catch (const Error& error) {
        message_ = {error.what(), Ink::Bad};
      }
    }
  }

 private:
  [[nodiscard]] const Game& game() const { return session_.game(); }
  [[nodiscard]] bool persons_turn() const {
    return !game().outcome() && !session_.computer_to_move();
  }

  // Whatever was being thought about belongs to the old position.
  void position_changed() {
    reply_.cancel();
    coach_.cancel();
    analysis_.reset();
    wants_hint_ = false;
    bot_failed_ = false;
    view_ = view_of(game());
    picker_.reset(view_);
    changed_at_ = now();
  }

  void think() {
    try {
      if (reply_.done() && now() >= changed_at_ + beat_seconds) {
        session_.play(reply_.take());
        position_changed();
      }
      if (session_.computer_to_move() && !reply_.active() && !bot_failed_) {
        reply_.start(setup_->limits,
                     [&player = opponent_.of(session_), session = session_](const Limits& limits) {
                       Context context = session.context(limits);
                       return player.choose(session.game(), context);
                     });
      }
    } catch (const Error& error) {
      bot_failed_ = true;
      show_text(*screen_, "The bot failed", error.what());
      message_ = {"The bot failed. Press Enter to ask it again.", Ink::Bad};
    }
    if ((wants_hint_ || shows_values_) && persons_turn() && !analysis_ && !coach_.active()) {
      coach_.start(setup_->limits,
                   [game = game()](const Limits& limits) { return analyze(game, limits); });
    }
    if (coach_.done()) analysis_ = coach_.take();
    if (analysis_ && std::exchange(wants_hint_, false)) {
      message_ = {hint_text(game(), *analysis_), Ink::Accent};
      picker_.point_at(analysis_->moves.front().move);
    }
  }

  void handle(const Event& event) {
    if (message_.ink == Ink::Bad && !bot_failed_) message_ = {};
    if (const auto action = action_for(event, picker_.typed(), view_.shape)) {
      picker_.clear_typed();
      message_ = {};
      return carry_out(*action);
    }
    const bool submits = event.key == Key::Enter || event.key == Key::Click || event.is(' ');
    if (submits && !persons_turn()) {
      const bool bare_enter = event.key == Key::Enter && picker_.typed().empty();
      picker_.clear_typed();
      if (bare_enter && game().outcome()) carry_out(Action::New);
      if (bare_enter && bot_failed_) position_changed();
      if (bare_enter) message_ = {};
      return;
    }
    if (const auto move = picker_.handle(event, view_)) {
      session_.play(*move);
      message_ = {};
      position_changed();
    }
  }

  void carry_out(Action action) {
    switch (action) {
      case Action::Quit: throw Quit();
      case Action::Help: return show_text(*screen_, "Help", help_text(game()));
      case Action::Hint:
        wants_hint_ = persons_turn();
        if (!wants_hint_) message_ = {"Hints are for when it is your move."};
        return;
      case Action::Values: shows_values_ = !shows_values_; return;
      case Action::Save: return save();
      case Action::Load:
        if (const std::string path = ask_path("Open file"); !path.empty()) {
          session_.load(open_game_to_resume(path, session_.settings()));
          message_ = {cat("Opened ", quote(path, 200), '.')};
        }
        break;
      case Action::Review:
        reply_.cancel();
        coach_.cancel();
        message_ = {run_review(*screen_, session_, *setup_), Ink::Good};
        break;
      case Action::Menu:
        if (auto settings = run_menu(*screen_, session_.settings(), true);
            settings && may_give_up()) {
          session_.new_game(*settings);
        }
        break;
      default:
        if ((action == Action::New || action == Action::Swap) && !may_give_up()) return;
        const auto next =
            (static_cast<std::size_t>(session_.settings().level) + 1) % all_levels.size();
        message_ = {apply(session_, {action, to_string(all_levels[next])}).message};
    }
    position_changed();
  }

  Event prompt(const std::string& text, const std::vector<KeyHint>& keys) {
    Page page = Screen::blank_page();
    draw_scene(page, view_, {true}, panel(), {text, Ink::Accent}, keys, screen_->unicode());
    return screen_->present(page);
  }

  bool confirm(const std::string& question) {
    for (;;) {
      const Event event =
          prompt(question + " (y/n)", {{"y", "yes", key_event('y')}, {"n", "no", key_event('n')}});
      if (event.key != Key::None) return event.is('y');
    }
  }

  // A running game is easily lost to a stray key, so it takes two.
  bool may_give_up() {
    return game().outcome() || !session_.can_undo() ||
           confirm("Give up this game and start a new one?");
  }

  // Empty if the player backs out.
  std::string ask_path(std::string_view question) {
    for (std::string typed;;) {
      const Event event =
          prompt(cat(question, ": ", printable(typed), '_'),
                 {{"Enter", "done", {Key::Enter}}, {"Esc", "cancel", {Key::Escape}}});
      if (event.key == Key::Escape) return {};
      if (event.key == Key::Enter) return typed_path(typed);
      edit_line(typed, event);
    }
  }

  void save() {
    const std::string path = ask_path("Save to file");
    message_ = {"Not saved."};
    if (path.empty()) return;
    if (holds_something_else(path) &&
        !confirm(cat(quote(path), " is not a saved game. Replace it?"))) {
      return;
    }
    write_file(path, write_saved_game(session_.record()));
    message_ = {cat("Saved to ", quote(path, 200), '.'), Ink::Good};
  }

  [[nodiscard]] std::vector<Label> panel() const {
    std::vector<Label> panel = {{describe_game(game().name()).title, Ink::Strong}};
    if (session_.settings().players == 1) {
      panel.push_back({"Level: " + opponent_name(session_.settings())});
    }
    panel.emplace_back();
    const Score score = session_.score();
    for (const Seat seat : {Seat::One, Seat::Two}) {
      const Mark mark = session_.mark_of(seat);
      panel.push_back({cat(seat_name(session_, seat), " (", mark,
                           "): ", seat == Seat::One ? score.one : score.two),
                       mark == Mark::X ? Ink::X : Ink::O});
    }
    panel.insert(panel.end(),
                 {{cat("Ties: ", score.ties)},
                  {},
                  {game().moves().empty() ? opening_text(session_) : last_move_text(session_)}});
    if (game().outcome()) {
      panel.insert(panel.end(),
                   {{result_text(session_), Ink::Accent},
                    {view_.note},
                    {},
                    {"Press Enter to play again, or review the game with the coach."}});
    } else {
      panel.insert(panel.end(),
                   {{bot_failed_ ? "" : turn_text(session_), Ink::Strong}, {view_.note}});
    }
    if (const auto level = easier_level(session_)) {
      panel.push_back({easier_level_text(*level)});
    }
    panel.insert(panel.end(), {{}, coach_.active() ? Label{"The coach is thinking..."} : message_});
    if (shows_values_ && analysis_) panel.push_back({badge_legend(*analysis_), Ink::Faint});
    return panel;
  }

  [[nodiscard]] Page draw() const {
    Overlay overlay = picker_.overlay(view_);
    if (shows_values_ && analysis_) overlay.labels = value_labels(*analysis_, picker_.picked());
    Page page = Screen::blank_page();
    const bool typing = persons_turn() || !picker_.typed().empty();
    draw_scene(page, view_, overlay, panel(),
               {typing ? cat("Move: ", printable(picker_.typed()), '_') : ""},
               game_keys(view_.shape), screen_->unicode());
    return page;
  }

  Screen* screen_;
  const Setup* setup_;
  Session session_;
  View view_;
  Picker picker_;
  Label message_;
  Opponent opponent_;
  Job<Move> reply_;  // After the opponent, so that it stops first.
  Job<Analysis> coach_;
  std::optional<Analysis> analysis_;
  double changed_at_ = 0;
  bool wants_hint_ = false;
  bool shows_values_ = false;
  bool bot_failed_ = false;
};

}  // namespace

bool run_full_screen(const Setup& setup) {
  const std::unique_ptr<Screen> screen = Screen::open();
  if (!screen) return false;
  try {
    const std::optional<Settings> chosen =
        setup.resumed ? std::nullopt : run_menu(*screen, setup.settings, false);
    GamePage(*screen, setup, setup.open(chosen.value_or(setup.settings))).run();
  } catch (const Quit&) {
    return true;
  }
}

}  // namespace ttt
