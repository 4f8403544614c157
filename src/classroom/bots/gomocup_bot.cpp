// We are the manager, and the bot is what Gomocup calls a brain.
#include <algorithm>
#include <thread>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/bots/bots.hpp"
#include "classroom/bots/diagnosis.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// Brains think for all the time that they are told, and count on the manager to overlook a delay.
constexpr double tolerance_seconds = 1;

constexpr double first_ping_seconds = 0.02;
constexpr double last_ping_seconds = 2;

// What stands for no limit on the time for a whole game.
constexpr double endless_ms = 2'147'483'647;

std::string keyword_of(std::string_view line) {
  return lower(line.substr(0, line.find_first_of(blanks)));
}

bool is_remark(std::string_view line) {
  return keyword_of(line) == "message" || keyword_of(line) == "debug";
}

bool is_complaint(std::string_view line) {
  return keyword_of(line) == "error" || keyword_of(line) == "unknown";
}

class GomocupBot final : public Player {
 public:
  GomocupBot(std::string name, std::string command, Timeouts timeouts)
      : name_(std::move(name)), command_(std::move(command)), timeouts_(timeouts) {}
  ~GomocupBot() override { end(); }

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    cancel_ = context.limits.cancel;
    if (process_) ping_until_ready();
    const bool follows = process_ && !game.moves().empty() &&
                         game_after(game, game.moves().size() - 1).board() == board_;
    if (process_ && !follows) restart(game);
    const bool fresh = !process_;
    if (fresh) start(game, context.limits.seconds);

    const double seconds = context.limits.seconds;
    const auto ms = static_cast<int>(std::clamp(seconds * 1000, 1.0, endless_ms));
    std::string question = follows
                               ? ""
                               : cat("INFO rule ", traits_of(game).gomocup_rule.value_or(0),
                                     "\r\nINFO timeout_match 0\r\nINFO timeout_turn ", ms, "\r\n");
    question += cat("INFO time_left ", static_cast<int>(endless_ms), "\r\n");
    question += follows || is_second_move(game)
                    ? cat("TURN ", write_move(Protocol::Gomocup, game, game.moves().back()), "\r\n")
                    : write_question(Protocol::Gomocup, game, {});
    // Some brains load their weights only when they first have to think.
    const Move move =
        ask(game, question, seconds + tolerance_seconds + (fresh ? timeouts_.start : 0));
    Game after = game;
    after.play(move);
    board_ = after.board();
    game_name_ = game.name();
    return move;
  }

 private:
  using Status = Process::Status;

  static bool is_second_move(const Game& game) {
    return game.moves().size() == 1 && std::ssize(game.legal_moves()) + 1 == shape_of(game).cells();
  }

  // Sends `text`, and waits for a line that is `wanted`. Brains print all sorts of things, so the
  // others are passed over.
  template <class Wanted>
  Process::Reply await(std::string_view text, double seconds, const Wanted& wanted) {
    const double deadline = now() + seconds;
    for (;; text = {}) {
      Process::Reply reply = process_->next_line(text, {deadline - now(), cancel_});
      if (reply.status == Status::Cancelled) {
        process_.reset();  // Its late answer must not be taken for the next one.
        throw PlayerError("It was interrupted.");
      }
      if (reply.status != Status::Answered) return reply;
      if (!is_remark(reply.line) && wanted(reply.line)) return reply;
      if (!is_remark(reply.line)) skipped_ = reply.line;
      if (now() > deadline + tolerance_seconds) return {Status::Silent, {}};  // It never stops.
    }
  }

  // The last line before OK is the answer to ABOUT, if the brain gives one.
  void start(const Game& game, double seconds) {
    process_ = std::make_unique<Process>(command_, timeouts_);
    const std::string size = game.rows() == game.columns()
                                 ? cat("START ", game.rows())
                                 : cat("RECTSTART ", game.columns(), ',', game.rows());
    Incident incident{Protocol::Gomocup, cat("ABOUT\r\n", size, "\r\n"), seconds + timeouts_.start,
                      true};
    const auto is_ok = [](std::string_view line) { return keyword_of(line) == "ok"; };
    const auto is_verdict = [&](std::string_view line) {
      return is_ok(line) || is_complaint(line);
    };
    skipped_.clear();
    incident.reply = await(incident.question, incident.seconds, is_verdict);
    if (incident.reply.status == Status::Answered && !is_ok(incident.reply.line)) {
      skipped_ = incident.reply.line;  // It may only have been complaining of ABOUT.
      const Process::Reply second = await("", last_ping_seconds, is_verdict);
      if (second.status == Status::Answered) incident.reply = second;
    }
    if (incident.reply.status != Status::Answered || !is_ok(incident.reply.line)) {
      fail(game, incident);
    }
    about_ = skipped_;
  }

  // A brain that cannot clear its board is run anew, as the protocol says.
  void restart(const Game& game) {
    if (restarts_ && game.name() == game_name_) {
      const Process::Reply reply = await("RESTART\r\n", timeouts_.start, [](std::string_view line) {
        return keyword_of(line) == "ok" || is_complaint(line);
      });
      restarts_ = reply.status == Status::Answered && keyword_of(reply.line) == "ok";
      if (restarts_) return;
    }
    end();
  }

  // A brain that thinks on a second thread, as Rapfi does, still counts as thinking for a moment
  // after its move, and drops what comes then. So we repeat a harmless command until it answers.
  void ping_until_ready() {
    for (double seconds = first_ping_seconds; !about_.empty(); seconds *= 2) {
      const auto any = [](std::string_view) { return true; };
      const Status status = await("ABOUT\r\n", seconds, any).status;
      if (status == Status::Answered || status == Status::Ended) return;
      if (seconds > last_ping_seconds) about_.clear();  // That line was a greeting, not an answer.
    }
    std::this_thread::sleep_for(std::chrono::duration<double>(first_ping_seconds));
  }

  Move ask(const Game& game, const std::string& question, double seconds) {
    const auto is_reply = [&](std::string_view line) {
      return line != about_ &&
             (is_digit(line.front()) || is_complaint(line) || keyword_of(line) == "suggest");
    };
    Incident incident{Protocol::Gomocup, question, seconds};
    skipped_.clear();
    incident.reply = await(question, seconds, is_reply);
    if (incident.reply.status == Status::Answered && keyword_of(incident.reply.line) == "suggest") {
      incident.question = cat("PLAY", incident.reply.line.substr(7), "\r\n");
      incident.reply = await(incident.question, tolerance_seconds + timeouts_.start, is_reply);
    }
    try {
      if (incident.reply.status == Status::Answered) {
        return read_answer(Protocol::Gomocup, game, incident.reply.line);
      }
    } catch (const Error& error) {
      incident.refusal = error.what();
    }
    fail(game, incident);
  }

  [[noreturn]] void fail(const Game& game, Incident& incident) {
    incident.exit_report = process_->stop();
    process_.reset();
    const bool answered = incident.reply.status == Status::Answered;
    if (answered && is_complaint(incident.reply.line)) {
      throw PlayerError(cat("It refused ", quote(split(incident.question, "\r\n").back()), " in ",
                            game.name(), ", and said ", quote(incident.reply.line, 200), '.'));
    }
    std::string diagnosis = diagnose(game, incident);
    if (!answered && !skipped_.empty()) {
      diagnosis += cat("\nIts last line was ", quote(skipped_), ", which is not ",
                       incident.first_question ? "OK." : "a move such as 7,7.");
    }
    throw PlayerError(diagnosis);
  }

  // After END the protocol gives it about a second, to delete its temporary files.
  void end() noexcept {
    if (!process_) return;
    try {
      process_->send("END\r\n", {first_ping_seconds});
      process_->stop(1);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is killed either way.
    }
    process_.reset();
  }

  std::string name_;
  std::string command_;
  Timeouts timeouts_;
  const std::atomic<bool>* cancel_ = nullptr;
  bool restarts_ = true;

  std::unique_ptr<Process> process_;
  std::string about_;  // Its answer to ABOUT, if it has one.
  std::string skipped_;
  std::string game_name_;
  std::string board_;  // The position after its last move.
};

}  // namespace

std::unique_ptr<Player> make_gomocup_bot(std::string name, std::string command, const Game& game,
                                         Timeouts timeouts) {
  require_playable(Protocol::Gomocup, game);
  return std::make_unique<GomocupBot>(std::move(name), std::move(command), timeouts);
}

}  // namespace ttt
