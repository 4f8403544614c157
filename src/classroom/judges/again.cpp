// `again`: a second game in the same run must go as a first one does.
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/judges/sentences.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t lines_of_a_menu = 6;

const Step* restart_of(const Transcript& transcript) {
  for (const Step& step : transcript.steps) {
    if (step.kind == Step::Kind::Restart) return &step;
  }
  return nullptr;
}

// One run with a restart.
class Rematch {
 public:
  Rematch(const Transcript& transcript, const Evidence& evidence, Calibration reader)
      : evidence_(&evidence),
        reader_(reader),
        restart_(restart_of(transcript)),
        first_(evidence.first_game(transcript)),
        second_(evidence.second_game(transcript)) {}

  [[nodiscard]] bool is_offered() const {
    return says_again(
        evidence_->seats().is_clicked ? label() : last_text(first_.output().text, lines_of_a_menu));
  }

  [[nodiscard]] bool has_begun() const {
    const auto is_shown = [](const Turn& turn) { return turn.is_shown; };
    return std::any_of(second_.turns.begin(), second_.turns.end(), is_shown);
  }

  [[nodiscard]] const Lines& way() const { return restart_->inputs; }

  // A failure from here stands even if another way to restart works. `has_worked` is whether this
  // way has begun a game in another run.
  [[nodiscard]] Verdict test(bool has_worked) const {
    if (has_begun()) {
      const Verdict verdict = test_second_game();
      return verdict.has_passed() || is_offered() || !evidence_->seats().is_clicked
                 ? verdict
                 : Verdict::absent();
    }
    return is_plain_restart(label()) ||
                   (is_offered() && (has_worked || !evidence_->seats().is_clicked))
               ? test_restart()
               : Verdict::absent();
  }

  // This one only if none does, since our way may be none.
  [[nodiscard]] Verdict test_guess() const {
    if (has_begun()) {
      Verdict verdict = test_second_game();
      if (!verdict.has_failed() || !is_unknown_button()) return verdict;
      return verdict.doubted(
          cat("We cannot tell whether ", quote(label()), " is meant to start another game."));
    }
    if (!is_offered()) return Verdict::absent();
    if (restart_->output.has_broken_down() && evidence_->seats().is_clicked) {
      return Verdict::fail(
          Witness::breakdown(account(*restart_, what_it_did({}, restart_->output))));
    }
    const bool is_plain =
        mentions(label(), "reset") && words_of(label()).size() <= 2 && !mentions(label(), "score*");
    Verdict verdict = is_plain ? test_restart() : Verdict::absent();
    verdict.merge(Verdict::unknown("It offers another game, but none of our answers started one."));
    return verdict;
  }

 private:
  [[nodiscard]] std::string label() const {
    return evidence_->seats().is_clicked && !restart_->inputs.empty() ? restart_->inputs[0] : "";
  }

  // One that does not speak of another game may start another mode, or choose a mark.
  [[nodiscard]] bool is_unknown_button() const {
    return !label().empty() && !contains(cell_names, label()) && !is_offered();
  }

  [[nodiscard]] Witness::Account account(const Step& step, const Statement& got) const {
    return second_.account(step, tr("The next game starts with an empty board, and no old result."),
                           got);
  }

  [[nodiscard]] Verdict old_marks(const Step& step, const ShownBoard& board) const {
    return Verdict::fail(Witness::impossible_board(
        reader_, account(step, evidence_->on(board, tr("The old marks are still there.")))));
  }

  // A page may go on to a question or a menu, which we have not got past.
  [[nodiscard]] bool asks_something() const {
    const Output& now = restart_->output;
    const auto is_new = [&](const std::string& line) {
      return !evidence_->is_usual(line) && !contains(first_.output().standing, line);
    };
    return now.boards.empty() || std::any_of(now.standing.begin(), now.standing.end(), is_new) ||
           std::any_of(now.controls.begin(), now.controls.end(), [&](const std::string& control) {
             return control != label() &&
                    (says_start(control) || says_computer(control) || control.size() == 1);
           });
  }

  // Where no clean game has begun.
  [[nodiscard]] Verdict test_restart() const {
    if (second_.turns.empty()) return Verdict::absent();
    const Turn& turn = second_.turns[0];
    const ShownBoard& old = first_.grid();
    const bool is_clicked = evidence_->seats().is_clicked;
    const Output& start = restart_->output;
    if (!is_clicked && start.prompt == Output::Prompt::ForMove && !start.boards.empty() &&
        start.boards.back() == old && first_.output().prompt == Output::Prompt::Other) {
      return old_marks(*restart_, old);
    }
    if (!turn.odd && !is_clicked) return Verdict::absent();
    const bool has_old_marks =
        turn.odd && turn.odd->contains(old) && (is_clicked || turn.odd->marks() > old.marks());
    if (is_clicked && asks_something()) return Verdict::absent();
    if (has_old_marks) return old_marks(*turn.step, *turn.odd);
    if (!is_clicked || turn.output().boards.empty() || turn.output().boards.back().marks() > 0) {
      return Verdict::absent();
    }
    return Verdict::fail(
        Witness::runs_differ(reader_, account(*turn.step, tr("Its new board takes no move."))));
  }

  // The old result stands through the new game, and then makes way, as a list of results would not.
  [[nodiscard]] Verdict test_old_result() const {
    if (second_.turns.size() < 3) return Verdict::pass();
    const Turn& turn = second_.turns[1];
    for (const std::string& line : first_.ending.said) {
      const bool is_result = evidence_->is_win_line(line) || evidence_->is_tie_line(line);
      if (!is_result || !contains(turn.output().standing, line) ||
          contains(second_.output().standing, line)) {
        continue;
      }
      const std::string got = tr("It still says {text}.", quote(line));
      if (read_claim(line) || is_plain_tie(line)) {
        return Verdict::fail(Witness::false_sentence(reader_, account(*turn.step, got)));
      }
      if (first_.ending.said.size() == 1) return Verdict::unknown("In its second game: " + got);
    }
    return Verdict::pass();
  }

  [[nodiscard]] Verdict test_second_game() const {
    const Turn& turn = second_.turns.back();
    // It may have gone back to another mode, so only these two faults are sure.
    const bool is_refused = second_.fault == Fault::WrongBoard && turn.odd == turn.before;
    Verdict verdict = compare_ending(second_, *evidence_, reader_);
    for (const GameTest each : {test_turns, test_board}) {
      if ((second_.fault == Fault::WrongMark || is_refused || second_.stop != nullptr) &&
          !judge_clean_games(each, *evidence_, "", "").has_failed()) {
        const Verdict own = each(second_, *evidence_, reader_);
        if (own.has_failed()) verdict = own;
      }
    }
    if (verdict.has_failed()) {
      return Verdict::fail(verdict.witness().with(tr("That happens only in a second game.")));
    }
    const Ending::Kind kind = second_.ending.kind;
    if (kind == Ending::Kind::None || kind == Ending::Kind::Early) {
      return Verdict::unknown("We could not follow its second game.");
    }
    Verdict winner = test_winner(second_, *evidence_, reader_);
    if (winner.result() == Result::Unknown && !winner.is_unreached() &&
        judge_winner(*evidence_).has_passed()) {
      return winner;
    }
    return test_old_result();
  }

  const Evidence* evidence_;
  Calibration reader_;
  const Step* restart_;
  PlayedGame first_;
  PlayedGame second_;
};

// scanf("%c") takes the newline of the last move for the answer.
Verdict test_unheard_question(const PlayedGame& game, const Evidence& /*evidence*/,
                              Calibration reader) {
  if (game.ending.kind == Ending::Kind::None) return Verdict::absent();
  const Step& step = *game.last_turn().step;
  for (const std::string& line :
       step.output.state == Output::State::Ended ? last_lines(step.output.text, 2) : Lines()) {
    if (mentions(line, "play again") && mentions(line, "y n,y or n,yes no,yes or no")) {
      return Verdict::fail(Witness::false_sentence(
          reader, game.account(step, tr("It waits for an answer."),
                               tr("It asked {question}, and ended at once.", quote(line, 120)))));
    }
  }
  return Verdict::absent();
}

}  // namespace

bool has_second_game(const Transcript& transcript, const Evidence& evidence) {
  const std::optional<Calibration> reader = evidence.calibration();
  return reader && restart_of(transcript) != nullptr &&
         Rematch(transcript, evidence, *reader).has_begun();
}

Verdict judge_again(const Evidence& evidence) {
  const std::optional<Calibration> reader = evidence.calibration();
  if (!reader) return Verdict::unreached(evidence.unread_cell());
  Verdict verdict = Verdict::absent();
  Verdict guesses = Verdict::absent();
  int begun = 0;
  for (const PlayedGame& game : evidence.clean_games()) {
    verdict.merge(test_unheard_question(game, evidence, *reader));
  }
  std::set<Lines> good_ways;
  for (const Transcript* transcript : evidence.transcripts(Purpose::SecondGame)) {
    if (restart_of(*transcript) == nullptr) continue;
    const Rematch rematch(*transcript, evidence, *reader);
    verdict.merge(rematch.test(good_ways.contains(rematch.way())).about(transcript));
    guesses.merge(rematch.test_guess().about(transcript));
    if (!rematch.has_begun()) continue;
    good_ways.insert(rematch.way());
    ++begun;
  }
  if (verdict.has_passed()) {
    return Verdict::pass(cat("We played ", counted(begun, "second game"), " to the end."));
  }
  if (verdict.result() != Result::Absent) return verdict;
  const bool has_seen_an_end = evidence.any_clean_game([](const PlayedGame& game) {
    return game.ending.is_win() && (game.move_after_end == nullptr || !game.ending.said.empty());
  });
  return has_seen_an_end ? guesses : Verdict::unreached("We saw no win that it noticed.");
}

}  // namespace ttt::classroom
