// `taken-cell`, `out-of-range` and `junk`: a game with a wrong input must go on as one without it.
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

// Fewer may all have one starter by chance.
constexpr std::size_t games_to_know_the_starter = 12;

// What one run shows. A failure is certain if no other way of going on could explain it.
struct Observation {
  Verdict verdict;
  bool is_certain = false;
};

bool is_wrong(const Step& step) { return step.kind == Step::Kind::WrongInput; }

bool is_early_tie(const PlayedGame& game) {
  return game.ending.kind == Ending::Kind::Tie && !game.last_turn().after.is_full();
}

// The last wrong input that came up to `step`, if any.
const Step* wrong_input_before(const Step& step, const Transcript& transcript) {
  for (const Step* each = &step + 1; each-- != transcript.steps.data();) {
    if (is_wrong(*each)) return each;
  }
  return nullptr;
}

std::string expectation(const Step& wrong, Purpose purpose) {
  if (purpose == Purpose::TakenCell) {
    return tr("It refuses the taken cell, and the same side moves again.");
  }
  const std::string& input = wrong.inputs.back();
  return input.empty() ? tr("It refuses the empty line, and the same side moves again.")
                       : tr("It refuses {input}, and the same side moves again.", quote(input));
}

// The line that names this input, as "0 to quit" does. The zeros of a score come in pairs.
std::optional<std::string> offer_of(const Step& wrong, const Transcript& transcript) {
  if (transcript.purpose == Purpose::TakenCell) return std::nullopt;
  const std::string& input = wrong.inputs.back();
  std::string question = last_text(transcript.opening.text, 1);
  if (input.empty() && mentions(question, "enter for,enter to,blank,default")) return question;
  Lines offers;
  for (const std::string& line : transcript.opening.text) {
    for (const std::string_view word : split(line, " ,.:;=()[]'\"")) {
      const bool is_enter =
          input.empty() && says_quit(line) && mentions(word, "enter,empty,blank,nothing");
      const bool is_any = says_quit(line) && mentions(word, "any,anything");
      if (word == input || is_enter || is_any) offers.push_back(line);
    }
  }
  const auto quits = std::find_if(offers.begin(), offers.end(), says_quit);
  if (quits != offers.end()) return *quits;
  return offers.size() == 1 ? std::optional(offers[0]) : std::nullopt;
}

// None if it varies.
std::optional<Mark> usual_starter(const Evidence& evidence) {
  std::set<Mark> marks;
  for (const PlayedGame& game : evidence.clean_games()) {
    if (!game.turns.empty()) marks.insert(game.turns[0].mark);
  }
  const bool is_known =
      marks.size() == 1 && evidence.clean_games().size() >= games_to_know_the_starter;
  return is_known ? std::optional(*marks.begin()) : std::nullopt;
}

// Whether the clean games have `line` whenever `side` is to move, and never when the other is.
bool marks_the_turn_of(Mark side, const std::string& line, const Evidence& evidence) {
  for (const PlayedGame& game : evidence.clean_games()) {
    for (std::size_t i = 0; game.ending.kind != Ending::Kind::None && i < game.ending.turn; ++i) {
      const Output& output = game.turns[i].output();
      const Lines& lines =
          evidence.seats().is_clicked ? output.standing : last_lines(output.text, 1);
      if ((contains(lines, line)) != (game.turns[i].next_mover() == side)) {
        return false;
      }
    }
  }
  return evidence.count(Ending::Kind::Win) > 1;
}

// After the refusal it says that it is the other side's turn, though it is not.
std::optional<std::string> wrong_label(const Step& wrong, Mark mover, const Evidence& evidence) {
  const Lines lines =
      evidence.seats().is_clicked ? wrong.output.standing : last_lines(wrong.output.text, 1);
  const auto label = std::find_if(lines.begin(), lines.end(), [&](const std::string& line) {
    return marks_the_turn_of(other(mover), line, evidence);
  });
  return label == lines.end() || evidence.seats().has_computer ? std::nullopt
                                                               : std::optional(*label);
}

class Comparison {
 public:
  Comparison(const Transcript& transcript, const Evidence& evidence, Calibration reader)
      : transcript_(&transcript),
        evidence_(&evidence),
        reader_(reader),
        game_(evidence.first_game(transcript)) {}

  // With the clean games, which follow the rules.
  [[nodiscard]] Observation run() const {
    if (std::none_of(transcript_->steps.begin(), transcript_->steps.end(), is_wrong)) {
      return {Verdict::unreached()};
    }
    for (const Turn& turn : game_.turns) {
      if (const std::optional<Observation> found = after_refusal(turn)) return *found;
    }
    if (game_.stop != nullptr && is_wrong(*game_.stop)) return at_stop(*game_.stop);
    const Turn* last = game_.turns.empty() ? nullptr : &game_.turns.back();
    if (last != nullptr && last->is_deduced && !last->is_shown &&
        last->step != transcript_->steps.data() && is_wrong(*(last->step - 1))) {
      return {
          Verdict::unknown("Right after a wrong input its game ended, and it showed no board.")};
    }
    if (evidence_->is_ambiguous(game_)) return {Verdict::pass()};
    if (game_.fault) return at_odd_board();
    if (game_.ending.kind == Ending::Kind::None) {
      return {Verdict::unknown("After a wrong input we could not make the next move.")};
    }
    const Verdict verdict = compare_ending(game_, *evidence_, reader_);
    if (verdict.has_failed()) {
      return {Verdict::fail(verdict.witness().with(tr("That happens only after a refused move."))),
              has_gone_on_each_time()};
    }
    if (is_early_tie(game_) && !evidence_->any_clean_game(is_early_tie)) {
      return {
          Verdict::unknown("After a wrong input it called a tie before the board was full, as it "
                           "does in no other game.")};
    }
    if (game_.ending.kind != Ending::Kind::Early || evidence_->count(Ending::Kind::Early) > 0) {
      return {Verdict::pass()};
    }
    return {Verdict::unknown("After a wrong input its game stopped before the end.")};
  }

 private:
  // Then our way of going on is the program's.
  [[nodiscard]] bool has_gone_on_each_time() const {
    return std::all_of(game_.turns.begin(), game_.turns.end(), [&](const Turn& turn) {
      return turn.is_shown || turn.step == transcript_->steps.data() || !is_wrong(*(turn.step - 1));
    });
  }

  [[nodiscard]] Observation differs(const Step& step, const Statement& got, bool is_certain) const {
    const Step& wrong = *wrong_input_before(step, *transcript_);
    for (const Step* each = transcript_->steps.data(); each <= &step; ++each) {
      const std::optional<std::string> offer =
          is_wrong(*each) ? offer_of(*each, *transcript_) : std::nullopt;
      if (!offer || step.output.has_broken_down()) continue;
      if (says_quit(*offer) || each->output.state == Output::State::Ended) {
        return {Verdict::absent(), true};
      }
      return {Verdict::unknown(cat(as_keys(each->inputs),
                                   " may be a command of its own: ", quote(*offer, 120), '.')),
              true};
    }
    const Witness::Account account =
        game_.account(step, expectation(wrong, transcript_->purpose), got);
    return {Verdict::fail(step.output.has_broken_down() ? Witness::breakdown(account)
                                                        : Witness::runs_differ(reader_, account)),
            is_certain};
  }

  // For a move that follows a wrong input at once.
  [[nodiscard]] std::optional<Observation> after_refusal(const Turn& turn) const {
    const Step* wrong = wrong_input_before(*turn.step, *transcript_);
    if (wrong == nullptr || wrong + 1 != turn.step) return std::nullopt;
    // If that has ended the game, no later board can build on it.
    const ShownBoard shown =
        wrong->output.boards.empty() ? turn.before : wrong->output.boards.back();
    if (transcript_->purpose == Purpose::TakenCell && !turn.is_shown && !turn.odd &&
        shown != turn.before && shown.free_cells() == turn.before.free_cells()) {
      return differs(*wrong, evidence_->on(shown, tr("It took it as a move.")), true);
    }
    const bool is_first = turn.before.marks() == 0;
    if (is_first && turn.is_shown && turn.mark != usual_starter(*evidence_).value_or(turn.mark)) {
      return differs(*turn.step, evidence_->on(turn.after, tr("The turn went to the other side.")),
                     true);
    }
    if (const auto label = turn.is_shown && !is_first ? wrong_label(*wrong, turn.mark, *evidence_)
                                                      : std::nullopt) {
      return differs(*wrong,
                     tr("It said {text}, but {side} is to move.", quote(*label, 120),
                        evidence_->name_of(turn.mark)),
                     true);
    }
    const bool may_be_its_early_end =
        turn.output().state == Output::State::Ended && evidence_->count(Ending::Kind::Early) > 0;
    if (game_.stop == turn.step && !turn.is_shown && !may_be_its_early_end &&
        wrong->output.prompt == Output::Prompt::ForMove) {
      return differs(*turn.step, what_it_did({}, turn.output()), false);
    }
    return std::nullopt;
  }

  [[nodiscard]] Observation at_stop(const Step& wrong) const {
    const Output& output = wrong.output;
    std::string got = output.has_broken_down() ? what_it_did({}, output)
                                               : what_it_did(last_lines(output.text, 2), output);
    if (output.state == Output::State::Ended && !output.text.empty()) {
      got = sentences({got, tr("Then it ended.")});
    }
    if (output.state == Output::State::Flooded) {
      got = sentences({got, tr("Throw a wrong input away before you read again.")});
    }
    // A second wrong input in a row may have gone to a question that we did not expect.
    const bool is_repeat = &wrong != transcript_->steps.data() && is_wrong(*(&wrong - 1));
    const bool is_in_step = game_.turns.empty() || game_.turns.back().is_shown;
    return differs(wrong, got, !is_repeat && is_in_step);
  }

  [[nodiscard]] Observation at_odd_board() const {
    const Turn& turn = game_.turns.back();
    const Step* wrong = wrong_input_before(*turn.step, *transcript_);
    const bool is_its_habit =
        evidence_->any_clean_game([](const PlayedGame& each) { return each.fault.has_value(); });
    if (wrong == nullptr || is_its_habit) return {Verdict::unreached()};
    if (evidence_->seats().has_computer && wrong + 1 != turn.step) {
      return {Verdict::unknown("Some moves after a wrong input, we could not follow its boards.")};
    }
    // If our move is missing, we may have typed it at the wrong question.
    if (!(*turn.odd)[turn.step->cell]) {
      return {Verdict::unknown("After a wrong input we could not make the next move.")};
    }
    const bool has_overwritten =
        transcript_->purpose == Purpose::TakenCell && !turn.odd->contains(turn.before);
    const bool has_lost_turn = game_.fault == Fault::WrongMark || game_.fault == Fault::TwoReplies;
    return differs(*turn.step,
                   evidence_->on(*turn.odd, has_lost_turn ? tr("The turn went to the other side.")
                                                          : tr("It took it as a move.")),
                   (has_lost_turn && turn.step->inputs.size() == 1) || has_overwritten);
  }

  const Transcript* transcript_;
  const Evidence* evidence_;
  Calibration reader_;
  PlayedGame game_;
};

// It passes if any way of going on works, since only the program knows which it wants. Otherwise
// the first and likeliest way decides.
Verdict judge_trial(const std::vector<Observation>& ways) {
  if (ways[0].is_certain) return ways[0].verdict;
  const auto has_passed = [](const Observation& way) { return way.verdict.has_passed(); };
  if (std::any_of(ways.begin(), ways.end(), has_passed)) return Verdict::pass();
  const auto is_untried = [](const Observation& way) { return way.verdict.is_unreached(); };
  const bool is_open =
      ways[0].verdict.has_failed() && std::any_of(ways.begin(), ways.end(), is_untried);
  return is_open ? ways[0].verdict.doubted("After a wrong input we could not tell how to go on.")
                 : ways[0].verdict;
}

}  // namespace

Verdict test_wrong_inputs(const Transcript& transcript, const Evidence& evidence) {
  const std::optional<Calibration> reader = evidence.calibration();
  return reader ? Comparison(transcript, evidence, *reader).run().verdict : Verdict::unreached();
}

Verdict judge_wrong_inputs(const Evidence& evidence, Purpose purpose) {
  if (evidence.seats().is_clicked && purpose != Purpose::TakenCell) return Verdict::absent();
  const std::optional<Calibration> reader = evidence.calibration();
  if (!reader) return Verdict::unreached(evidence.unread_cell());
  std::map<int, std::vector<Observation>> trials;
  std::ptrdiff_t count = 0;
  for (const Transcript* transcript : evidence.transcripts(purpose)) {
    Observation& found =
        trials[transcript->trial].emplace_back(Comparison(*transcript, evidence, *reader).run());
    found.verdict = found.verdict.about(transcript);
    if (found.verdict.has_passed()) {
      count += std::count_if(transcript->steps.begin(), transcript->steps.end(), is_wrong);
    }
  }
  Verdict overall = Verdict::unreached("Other faults kept us from trying it.");
  for (const auto& [trial, ways] : trials) overall.merge(judge_trial(ways));
  if (!overall.has_passed()) return overall;
  return Verdict::pass(
      cat("After ", counted(count, "wrong input"), " its games went on as they do without."));
}

}  // namespace ttt::classroom
