#include "terminal/dialogue/dialogue.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "base/clock.hpp"
#include "terminal/dialogue/narrator.hpp"
#include "terminal/dialogue/questions.hpp"
#include "terminal/play/saving.hpp"

namespace ttt {
namespace {

bool asks_to_play_again(const Snapshot& snapshot) {
  return snapshot.mode == Mode::Play && snapshot.game.outcome();
}

// What an empty line does, if anything.
std::optional<Offer> default_offer(const Snapshot& snapshot) {
  for (const Offer& offer : snapshot.offers) {
    const bool applies = snapshot.open.empty() && !asks_to_play_again(snapshot);
    if (offer.primary && offer.enabled && applies) return offer;
  }
  return std::nullopt;
}

bool is_playing_a_friend(const Snapshot& snapshot) {
  return is_available(Action::Resign, snapshot);
}

std::string prompt_for(const Snapshot& snapshot) {
  if (asks_to_play_again(snapshot)) return "Do you wish to play again (y/n)?";
  if (snapshot.mode == Mode::Setup) return "Please enter a cell:";
  if (const auto offer = default_offer(snapshot)) {
    return cat("Please choose [", info_of(offer->action).word, "]:");
  }
  if (snapshot.open.empty()) {
    return is_playing_a_friend(snapshot) ? "Please wait:" : "Please choose:";
  }
  if (snapshot.mode != Mode::Play || snapshot.settings.opponent.is_computer()) {
    return "Please enter your move:";
  }
  const SeatScore& mover =
      snapshot.standings[snapshot.standings[0].mark == snapshot.game.to_move() ? 0 : 1];
  return cat(mover.name, " (", mover.mark, "), please enter your move:");
}

class Dialogue {
 public:
  Dialogue(Console& console, Setup& setup)
      : console_(&console),
        setup_(&setup),
        controller_(setup.controller),
        narrator_(console, setup.speak, setup.numpad) {}

  [[noreturn]] void run() {
    for (;;) {
      setup_->exchange();
      const std::optional<Job> job = controller_->job();
      if (!job || job->beats > 0) narrator_.tell(*controller_);
      if (job) {
        run_job(*job);
        continue;
      }
      if (!console_->on_terminal() && setup_->outside != nullptr && setup_->outside->is_busy()) {
        static_cast<void>(wait_for_news(-1));
        continue;
      }
      const std::string prompt = prompt_for(controller_->snapshot());
      console_->show_prompt(prompt);
      if (setup_->outside != nullptr && console_->may_wait() && !wait_for_news(STDIN_FILENO)) {
        continue;
      }
      console_->ask_once(prompt, [this](std::string_view line) { answer(line); });
    }
  }

 private:
  void run_job(const Job& job) {
    const double due = now() + (console_->on_terminal() ? job.beats * beat_seconds : 0);
    try {
      const Result result = setup_->thinker.run(job.task, setup_->limits);
      std::this_thread::sleep_for(std::chrono::duration<double>(due - now()));
      if (!setup_->limits.cancelled()) controller_->finish(job.id, result);
    } catch (const Error& error) {
      controller_->fail(job.id, error.what());
    }
    if (setup_->limits.cancelled()) throw Quit();
  }

  // Waits for the outside, or for `input`. Returns whether the input is ready.
  [[nodiscard]] bool wait_for_news(int input) const {
    std::array<pollfd, 2> sources = {
        {{input, POLLIN, 0}, {setup_->outside->descriptor(), POLLIN, 0}}};
    while (poll(sources.data(), sources.size(), 200) <= 0) {
      if (setup_->limits.cancelled()) throw Quit();
    }
    return sources[0].revents != 0;
  }

  // A script's moves are there before their turn.
  void wait_for_turn() {
    const auto must_wait = [](const Snapshot& now) {
      return now.open.empty() && is_playing_a_friend(now);
    };
    while (setup_->outside != nullptr && must_wait(controller_->snapshot())) {
      static_cast<void>(wait_for_news(-1));
      setup_->exchange();
      narrator_.tell(*controller_);
    }
  }

  void answer(std::string_view line) {
    setup_->exchange();
    const Snapshot snapshot = controller_->snapshot();
    if (read_request(line)) {
      type(line);
      if (!asks_to_play_again(snapshot)) narrator_.forget_words();
      return;
    }
    if (const auto offer = default_offer(snapshot); offer && line.empty()) {
      return controller_->act({offer->action});
    }
    if (answers_play_again(snapshot, line)) {
      if (!read_yes(line)) throw Quit();
      return controller_->act({Action::New});
    }
    if (!console_->on_terminal()) wait_for_turn();
    type(line);
  }

  void type(std::string_view line) {
    if (const auto request = controller_->type(line, setup_->numpad)) carry_out(*request);
  }

  // That question stays open during a review.
  [[nodiscard]] bool answers_play_again(const Snapshot& snapshot, std::string_view line) const {
    if (snapshot.mode != Mode::Review) return asks_to_play_again(snapshot);
    const std::string word = lower(line);
    return controller_->game_in_hand().game.outcome() &&
           (word == "y" || word == "yes" || word == "n" || word == "no");
  }

  void carry_out(const Request& request) {
    require_argument(request);
    switch (request.action) {
      case Action::Quit: throw Quit();
      case Action::Board: return narrator_.show_board(controller_->snapshot(), request.argument);
      case Action::Save:
      case Action::Load: return use_file(request);
      default: narrator_.show_help(controller_->snapshot());
    }
  }

  // The command was typed well, so its failure is no invalid input.
  void use_file(const Request& request) {
    try {
      if (request.action == Action::Load) return load_game(*controller_, request.argument);
      save_game(*controller_, request.argument,
                [this](const std::string& question) { return console_->ask(question, read_yes); });
    } catch (const InvalidInput& error) {
      controller_->say(error.what(), Tone::Bad);
    }
  }

  Console* console_;
  Setup* setup_;
  Controller* controller_;
  Narrator narrator_;
};

}  // namespace

void run_dialogue(Console& console, Setup& setup) {
  try {
    console.say("Welcome to Tic Tac Toe.");
    if (setup.first_game) {
      setup.first_game->start(*setup.controller, ask_settings(console, *setup.first_game));
    }
    Dialogue(console, setup).run();
  } catch (const Quit&) {
    console.say("Goodbye!");
  }
}

}  // namespace ttt
