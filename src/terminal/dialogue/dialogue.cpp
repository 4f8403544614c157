#include "terminal/dialogue/dialogue.hpp"

#include <thread>

#include "base/clock.hpp"
#include "coach/coach.hpp"
#include "game/queries.hpp"
#include "host/files.hpp"
#include "session/commands.hpp"
#include "session/phrases.hpp"
#include "session/saved_game.hpp"
#include "terminal/dialogue/console_player.hpp"
#include "terminal/dialogue/questions.hpp"
#include "terminal/drawing/picture.hpp"
#include "terminal/drawing/reports.hpp"
#include "terminal/drawing/speech.hpp"

namespace ttt {
namespace {

class Dialogue {
 public:
  Dialogue(Console& console, const Setup& setup, Session session)
      : console_(&console), setup_(&setup), session_(std::move(session)) {}

  [[noreturn]] void run() {
    introduce();
    announce(setup_->resumed.has_value());
    for (;;) {
      if (game().outcome()) {
        ask_to_play_again();
      } else if (session_.computer_to_move()) {
        computer_turn();
      } else {
        person_turn();
      }
    }
  }

 private:
  [[nodiscard]] const Game& game() const { return session_.game(); }
  [[nodiscard]] bool alone() const { return session_.settings().players == 1; }

  void introduce() {
    const bool is_default = game().name() == Settings().game;
    console_->write(paragraph(is_default ? typing_help(game()) : rules_text(game())));
    console_->write(setup_->speak ? speak_legend(shape_of(game()), setup_->numpad) + '\n'
                                  : legend_text(game(), setup_->numpad));
    console_->say("Type help for the rules and the commands.");
  }

  void announce(bool resumed) {
    const std::string_view stars = setup_->speak ? "" : "*****";
    console_->say('\n', trim(cat(stars, resumed ? " Saved Game " : " New Game ", stars)));
    const Mark mark = session_.mark_of(Seat::One);
    console_->say(alone() ? cat("You are player ", mark, '.')
                          : cat("Player 1 is ", mark, " and Player 2 is ", other(mark), '.'));
    console_->say(game().moves().empty() ? opening_text(session_) : last_move_text(session_));
    show_position();
    if (alone()) report_failure([this] { opponent_.of(session_); });  // Its table is built now.
  }

  void show_board() {
    const View view = view_of(game());
    console_->write(setup_->speak ? speak_board(view) : plain_board(view));
    if (!view.note.empty()) console_->say(view.note);
    console_->say();
  }

  void show_position() {
    show_board();
    if (!game().outcome()) return;
    console_->say(result_text(session_), '\n', score_text(session_));
    if (const auto level = easier_level(session_)) {
      console_->say(easier_level_text(*level));
    }
    console_->say("Type review to go through the moves with the coach.");
  }

  void person_turn() {
    const std::string name = alone() ? "" : seat_name(session_, session_.seat_of(game().to_move()));
    ConsolePlayer person(*console_, name, setup_->numpad,
                         [this](std::string_view line) { return obey(line); });
    Context context = session_.context(setup_->limits);
    const Move move = person.choose(game(), context);
    if (move == Move()) return;
    session_.play(move);
    if (setup_->speak) console_->say(last_move_text(session_));
    show_position();
  }

  void computer_turn() {
    const double start = now();
    Context context = session_.context(setup_->limits);
    Move move;
    try {
      move = opponent_.of(session_).choose(game(), context);
    } catch (const Error& error) {
      if (context.limits.cancelled()) throw Quit();
      console_->say("The bot failed. ", error.what());
      console_->ask("Press Enter to ask it again, or type a command:",
                    [this](std::string_view line) {
                      if (!obey(line) && !line.empty()) {
                        throw InvalidInput("Type a command such as level hard.");
                      }
                    });
      return;
    }
    if (console_->on_terminal()) {
      std::this_thread::sleep_for(std::chrono::duration<double>(start + beat_seconds - now()));
    }
    if (context.limits.cancelled()) throw Quit();
    session_.play(move);
    console_->say("Computer's move: ", game().to_string(move));
    show_position();
  }

  void ask_to_play_again() {
    console_->ask("Do you wish to play again (y/n)?", [this](std::string_view line) {
      if (!obey(line)) carry_out({read_yes(line) ? Action::New : Action::Quit, ""});
    });
  }

  // Returns whether the line was a command.
  bool obey(std::string_view line) {
    const std::optional<Order> command = read_order(line);
    if (command) carry_out(*command);
    return command.has_value();
  }

  void carry_out(const Order& command) {
    switch (command.action) {
      case Action::Quit: throw Quit();
      case Action::Help: return show_help();
      case Action::Board:
        if (command.argument.empty()) return show_board();
        return console_->say(speak_row(view_of(game()), command.argument));
      case Action::Hint:
        if (game().outcome()) return console_->say("The game is over. Try review.");
        return console_->say(hint_text(game(), analyze(game(), setup_->limits)));
      case Action::Review:
        return console_->write(
            review_text(game(), review(game(), limits_in_review(setup_->limits))));
      case Action::Save: return report_failure([&] { save(typed_path(command.argument)); });
      case Action::Load: return report_failure([&] { load(typed_path(command.argument)); });
      default:
        const Reply reply = apply(session_, command);
        if (reply.message.empty()) return announce(false);
        console_->say(reply.message);
        if (reply.game_changed) show_position();
    }
  }

  // For commands that were typed well, but may still fail.
  template <class Work>
  void report_failure(const Work& work) {
    try {
      work();
    } catch (const InvalidInput& error) {
      console_->say(error.what());
    }
  }

  void save(const std::string& path) {
    const std::string name = quote(path, 200);
    if (holds_something_else(path) &&
        !console_->ask(cat(name, " is not a saved game. Replace it (y/n)?"), read_yes)) {
      return console_->say("Not saved.");
    }
    write_file(path, write_saved_game(session_.record()));
    console_->say("Saved to ", name, '.');
  }

  void load(const std::string& path) {
    session_.load(open_game_to_resume(path, session_.settings()));
    announce(true);
  }

  void show_help() {
    console_->write(paragraph(rules_text(game())));
    for (const CommandInfo& info : commands) {
      if (!info.in_dialogue) continue;
      std::string usage = cat(info.name, ' ', info.argument);
      usage.resize(13, ' ');
      console_->say("  ", usage, info.help);
    }
  }

  Console* console_;
  const Setup* setup_;
  Session session_;
  Opponent opponent_;
};

}  // namespace

void run_dialogue(Console& console, const Setup& setup) {
  try {
    console.say("Welcome to Tic Tac Toe.");
    Dialogue(console, setup,
             setup.open(setup.resumed ? setup.settings : ask_settings(console, setup)))
        .run();
  } catch (const Quit&) {
    console.say("Goodbye!");
  }
}

}  // namespace ttt
