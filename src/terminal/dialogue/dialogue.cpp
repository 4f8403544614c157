#include "terminal/dialogue/dialogue.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "base/clock.hpp"
#include "base/message.hpp"
#include "host/files.hpp"
#include "terminal/dialogue/narrator.hpp"
#include "terminal/dialogue/questions.hpp"

namespace ttt {
namespace {

bool asks_to_play_again(const Snapshot& snapshot) {
  return snapshot.mode == Mode::Play && snapshot.outcome;
}

// What an empty line does, if anything.
std::optional<Button> default_button(const Snapshot& snapshot) {
  for (const Button& button : snapshot.buttons) {
    const bool applies = snapshot.open.empty() && !asks_to_play_again(snapshot);
    if (button.primary && button.enabled && applies) return button;
  }
  return std::nullopt;
}

bool is_playing_a_friend(const Snapshot& snapshot) {
  return is_available(Action::Resign, snapshot);
}

std::string prompt_for(const Snapshot& snapshot) {
  if (asks_to_play_again(snapshot)) return tr("Do you wish to play again (y/n)?");
  if (snapshot.mode == Mode::Confirm) return tr("Please answer (y/n):");
  if (snapshot.mode == Mode::Setup) return tr("Please enter a cell:");
  if (const auto button = default_button(snapshot)) {
    return tr("Please choose [{command}]:", info_of(button->action).word);
  }
  if (snapshot.open.empty()) {
    return is_playing_a_friend(snapshot) ? tr("Please wait:") : tr("Please choose:");
  }
  if (snapshot.mode != Mode::Play || snapshot.opponent.is_computer()) {
    return tr("Please enter your move:");
  }
  const SeatScore& mover =
      snapshot.standings[snapshot.standings[0].mark == snapshot.game.to_move() ? 0 : 1];
  return tr("{name} ({side}), please enter your move:", mover.name, mover.mark);
}

class Dialogue {
 public:
  Dialogue(Console& console, PlayContext& context)
      : console_(&console),
        context_(&context),
        controller_(context.controller),
        narrator_(console, context) {}

  // Returns only for a match that needs a transport.
  void run() {
    while (!context_->needs_transport()) {
      context_->exchange();
      const std::optional<Job> job = controller_->job();
      if (!job || job->delay > 0) narrator_.tell(*controller_);
      if (job) {
        run_job(*job);
        continue;
      }
      // A script's next line waits for the server's answer to the last.
      const FriendActivity* friend_game = controller_->friend_game();
      if (!console_->on_terminal() && friend_game != nullptr && friend_game->is_busy()) {
        static_cast<void>(wait_for_transport_or_input(-1));
        continue;
      }
      const std::string prompt = prompt_for(controller_->snapshot());
      console_->show_prompt(prompt);
      if (context_->transport != nullptr && console_->may_wait() &&
          !wait_for_transport_or_input(STDIN_FILENO)) {
        continue;
      }
      console_->ask_once(prompt, [this](std::string_view line) { answer(line); });
    }
  }

 private:
  void run_job(const Job& job) {
    const double due = now() + (console_->on_terminal() ? job.delay : 0);
    try {
      const Result result = context_->runner.run(job.task, context_->limits);
      std::this_thread::sleep_for(std::chrono::duration<double>(due - now()));
      if (!context_->limits.cancelled()) controller_->finish(job.id, result);
    } catch (const Error& error) {
      controller_->fail(job.id, error.what());
    }
    if (context_->limits.cancelled()) throw Quit();
  }

  // Waits for the transport, or for `input`. Returns whether the input is ready.
  [[nodiscard]] bool wait_for_transport_or_input(int input) const {
    std::array<pollfd, 2> sources = {
        {{input, POLLIN, 0}, {context_->transport->descriptor(), POLLIN, 0}}};
    while (poll(sources.data(), sources.size(), 200) <= 0) {
      if (context_->limits.cancelled()) throw Quit();
    }
    return sources[0].revents != 0;
  }

  // Piped moves arrive early, so wait for our turn before playing one.
  void wait_for_turn() {
    const auto must_wait = [](const Snapshot& now) {
      return now.open.empty() && is_playing_a_friend(now);
    };
    while (context_->transport != nullptr && must_wait(controller_->snapshot())) {
      static_cast<void>(wait_for_transport_or_input(-1));
      context_->exchange();
      narrator_.tell(*controller_);
    }
  }

  void answer(std::string_view line) {
    context_->exchange();
    const Snapshot snapshot = controller_->snapshot();
    if (read_request(line)) {
      type(line);
      if (!asks_to_play_again(snapshot)) narrator_.forget_words();
      return;
    }
    if (const auto button = default_button(snapshot); button && line.empty()) {
      return controller_->act({button->action});
    }
    if (answers_play_again(snapshot, line)) {
      if (!read_yes(line)) throw Quit();
      return controller_->act({Action::New});
    }
    if (!console_->on_terminal()) wait_for_turn();
    type(line);
  }

  void type(std::string_view line) {
    if (const auto request = controller_->type(line, context_->numpad)) carry_out(*request);
    // A script means what it says, and has no answer ready.
    if (!console_->on_terminal() && controller_->snapshot().mode == Mode::Confirm) {
      controller_->act({Action::Next});
    }
  }

  // Whether `line` answers the question of playing again, which stays open during a review.
  [[nodiscard]] bool answers_play_again(const Snapshot& snapshot, std::string_view line) const {
    if (snapshot.mode != Mode::Review) return asks_to_play_again(snapshot);

    return controller_->current_game().outcome() && controller_->friend_game() == nullptr &&
           yes_or_no(line);
  }

  void carry_out(const Request& request) {
    require_argument(request);
    switch (request.action) {
      case Action::Quit: throw Quit();
      case Action::Board: return narrator_.show_board(controller_->snapshot(), request.argument);
      case Action::Menu:
        return controller_->begin(ask_for_game(*console_, controller_->own_settings()));
      case Action::Save:
      case Action::Load: return use_file(request);
      default: narrator_.show_help(controller_->snapshot());
    }
  }

  // The command itself was valid, so a file error is not reported as invalid input.
  void use_file(const Request& request) {
    try {
      const std::string path = typed_path(request.argument);
      if (request.action == Action::Load) return context_->files.load(*controller_, path);
      context_->files.save(*controller_, path, [this](const std::string& question) {
        return console_->ask(question, read_yes);
      });
    } catch (const InvalidInput& error) {
      controller_->say(error.what(), Tone::Bad);
    }
  }

  Console* console_;
  PlayContext* context_;
  Controller* controller_;
  Narrator narrator_;
};

}  // namespace

void run_dialogue(Console& console, PlayContext& context) {
  try {
    console.say(tr("Welcome to Tic Tac Toe."));
    if (context.first_game) {
      context.first_game->start(*context.controller, ask_settings(console, *context.first_game));
    }
    Dialogue(console, context).run();
  } catch (const Quit&) {
    console.say(tr("Goodbye!"));
  }
}

}  // namespace ttt
