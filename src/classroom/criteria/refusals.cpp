// `taken-cell`, `out-of-range` and `junk`: a wrong input, and then the rest of the game.
#include "base/text.hpp"
#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {
namespace {

constexpr int most_tries = 5;

struct Slip {
  // Where a program asks again in a place of its own, it may forget to look for a win there.
  static constexpr int before_a_win = -1;

  int moves_before = 0;
  // In place of a move to the cell. Without them, the slip is a taken cell.
  std::function<Lines(int cell)> inputs{};
  bool is_own_cell = false;  // That cell is the mover's, and not the other side's.
  int times = 1;
};

// One run with a slip, after which the move is made in the `way`th of the ways to retry.
class Attempt {
 public:
  Attempt(Evidence& evidence, const Slip& slip)
      : evidence_(&evidence),
        run_(evidence.mode().start(evidence.limits())),
        referee_(evidence.mode(), *run_) {
    for (int move = 0; move < slip.moves_before && referee_.can_play(); ++move) {
      referee_.play(next_cell(), evidence.limits());
    }
    if (slip.moves_before == Slip::before_a_win) winning_cell_ = evidence.play_until_win(referee_);
    Lines inputs = slip.inputs && referee_.can_play() ? slip.inputs(next_cell()) : Lines();
    const Mark owner = slip.is_own_cell ? referee_.mover() : other(referee_.mover());
    for (int cell = 0; cell < cell_count && !slip.inputs; ++cell) {
      if (referee_.grid()[cell] == owner) inputs = run_->inputs_for(cell);
    }
    is_reached_ = referee_.can_play() && !inputs.empty();
    if (!is_reached_) return;
    const std::string wrong = inputs.back().empty() ? "the empty line" : quote(inputs.back());
    expected_ = cat("It refuses ", slip.inputs ? wrong : "the taken cell",
                    ", and the same side moves again.");
    for (int time = 0; time < slip.times && !failure_; ++time) {
      // It may be in the middle of a move by now, or in a pause.
      if (time > 0 &&
          (run_->view().prompt == View::Prompt::Other || run_->ways_to_retry(0)[0].size() > 2)) {
        break;
      }
      run_->enter(inputs, evidence.limits());
      look_at_refusal();
    }
  }

  [[nodiscard]] bool is_reached() const { return is_reached_; }
  [[nodiscard]] const std::optional<Verdict>& failure() const { return failure_; }
  [[nodiscard]] bool asks_for_move() const {
    return run_->view().prompt == View::Prompt::ForMove && run_->inputs_for(0).size() == 1;
  }
  [[nodiscard]] std::size_t ways() const { return run_->ways_to_retry(0).size(); }

  // None if the program took no move, so that another way may be the right one.
  std::optional<Verdict> retry(std::size_t way) {
    const Lines before = run_->view().text;
    const int cell = next_cell();
    const Turn turn = referee_.play(cell, run_->ways_to_retry(cell)[std::min(way, ways() - 1)],
                                    evidence_->limits());
    const bool has_moved = turn.shown && turn.shown != turn.before;
    const std::string board =
        has_moved ? cat(" The board shows ", evidence_->picture(*turn.shown), '.') : "";
    const bool has_lost_turn =
        turn.fault == Fault::WrongMark || turn.fault == Fault::TwoReplies ||
        (turn.before.marks() == 0 && has_moved && turn.mark != usual_starter().value_or(turn.mark));
    if (has_lost_turn) return failed("The turn went to the other side." + board);
    if (turn.fault == Fault::Stopped) {
      return failed(what_it_did(evidence_->reader().announcement_in(turn.view), turn.view));
    }
    if (has_moved && turn.fault == Fault::WrongBoard) {
      return failed("It took it as a move." + board);
    }
    const bool may_show_later = turn.view.boards.empty() && skips_boards();
    if (!has_moved && !turn.after.is_over() && !may_show_later) {
      const auto is_repeat = [&](const std::string& line) {
        return std::count(before.begin(), before.end(), line) > 0;
      };
      if (!turn.view.text.empty() &&
          std::all_of(turn.view.text.begin(), turn.view.text.end(), is_repeat)) {
        stuck_ = failed("It refused that, and then every move too.");
      }
      return std::nullopt;
    }
    evidence_->play_out(referee_, script());
    if (referee_.grid().is_over()) referee_.try_encore(evidence_->limits());
    std::optional<Verdict> later = new_failure(referee_.log(), *evidence_);
    if (later) later->got += " That happens only after a refused move.";
    return later.value_or(Verdict());
  }

  [[nodiscard]] const std::optional<Verdict>& stuck() const { return stuck_; }

 private:
  // A tie, in which every move counts.
  static const Script& script() { return two_player_scripts()[2]; }

  [[nodiscard]] int next_cell() const {
    if (winning_cell_) return *winning_cell_;
    return *std::find_if(script().begin(), script().end(),
                         [&](int cell) { return !referee_.grid()[cell]; });
  }

  // Whether it shows its board only when both have moved.
  [[nodiscard]] bool skips_boards() const {
    const std::vector<Turn>& turns = evidence_->games()[0].turns;
    return turns.size() > 2 && turns[0].shown.has_value() != turns[1].shown.has_value();
  }

  // None if it varies.
  [[nodiscard]] std::optional<Mark> usual_starter() const {
    std::set<Mark> marks;
    for (const GameLog& game : evidence_->games()) {
      if (!game.turns.empty()) marks.insert(game.turns[0].mark);
    }
    return marks.size() == 1 && evidence_->is_thorough() ? std::optional(*marks.begin())
                                                         : std::nullopt;
  }

  [[nodiscard]] Verdict failed(std::string got) const {
    return Verdict::fail(run_->inputs(), expected_, std::move(got));
  }

  void look_at_refusal() {
    const View view = run_->view();
    if (!view.is_waiting()) {
      const Lines said =
          view.has_broken_down() ? Lines() : evidence_->reader().announcement_in(view);
      failure_ = failed(what_it_did(said, view) + (said.empty() ? "" : " Then it ended."));
      if (view.state == View::State::Flooded) {
        failure_->got += " Throw a wrong input away before you read again.";
      }
    }
    for (const Grid& board : view.boards) {
      if (failure_ || board.marks() == 0 || board == referee_.grid()) continue;
      const Mark others = other(referee_.mover());
      const bool is_passed =
          board.contains(referee_.grid()) && board.count(others) > referee_.grid().count(others) &&
          board.count(referee_.mover()) == referee_.grid().count(referee_.mover());
      failure_ = failed(cat(is_passed ? "The turn went to the other side" : "It took it as a move",
                            ": ", evidence_->picture(referee_.grid()), " became ",
                            evidence_->picture(board), '.'));
    }
  }

  Evidence* evidence_;
  std::unique_ptr<Run> run_;
  Referee referee_;
  std::optional<int> winning_cell_;
  std::string expected_;
  bool is_reached_ = false;
  std::optional<Verdict> failure_;
  std::optional<Verdict> stuck_;
};

// A computer may play by chance, and keep us from a win.
Attempt reach(Evidence& evidence, const Slip& slip) {
  const bool may_vary = slip.moves_before == Slip::before_a_win && evidence.mode().has_computer;
  for (int tries = 1;; ++tries) {
    Attempt attempt(evidence, slip);
    if (attempt.is_reached() || !may_vary || tries == most_tries) return attempt;
  }
}

// It passes if any way of going on works, since only the program knows which it wants.
Verdict try_slip(Evidence& evidence, const Slip& slip) {
  std::optional<Verdict> first_failure;
  for (std::size_t way = 0, ways = 1; way < ways; ++way) {
    Attempt attempt = reach(evidence, slip);
    if (!attempt.is_reached()) return Verdict::unreached("Other faults kept us from trying it.");
    if (attempt.failure()) return *attempt.failure();
    ways = attempt.ways();
    // If it plainly asks for a move, Enter would be one more wrong input, and could pass the turn
    // back.
    const bool is_only_way = way == 0 && attempt.asks_for_move();
    const std::optional<Verdict> verdict = attempt.retry(way);
    if (verdict && (is_only_way || !verdict->has_failed())) return *verdict;
    if (way == 0) first_failure = verdict ? verdict : attempt.stuck();
  }
  return first_failure.value_or(
      Verdict::unknown("After a wrong input we could not make the next move."));
}

Verdict judge_slips(Evidence& evidence, std::vector<Slip> slips) {
  if (slips.empty()) return {Result::Absent};
  // Without these, what follows a refusal cannot be told from what always happens.
  const auto has_two_replies = [](const GameLog& game) {
    return !game.turns.empty() && game.turns.back().fault == Fault::TwoReplies;
  };
  const bool can_judge_retry =
      !evidence.is_failed(test_turns) && !evidence.is_failed(test_board) &&
      std::none_of(evidence.games().begin(), evidence.games().end(), has_two_replies);
  if (!evidence.is_thorough()) slips.resize(std::min<std::size_t>(slips.size(), 2));
  const auto is_our_win = [](const Ending& ending) {
    return ending.kind == Ending::Kind::Win && ending.winner == ending.turn->mark;
  };
  if (evidence.is_thorough() && !evidence.is_failed(test_wins) &&
      std::any_of(evidence.endings().begin(), evidence.endings().end(), is_our_win)) {
    slips.push_back({Slip::before_a_win, slips[0].inputs});
  }
  Verdict overall = Verdict::unreached("Other faults kept us from trying it.");
  for (const Slip& slip : slips) {
    Verdict verdict = try_slip(evidence, slip);
    if (verdict.has_failed()) {
      if (!can_judge_retry && !Attempt(evidence, slip).failure()) {
        return Verdict::unreached("Other faults kept us from trying it.");
      }
      if (try_slip(evidence, slip).has_failed()) return verdict;
    } else if (overall.is_unreached ||
               (verdict.result == Result::Unknown && !verdict.is_unreached)) {
      overall = verdict;
    }
  }
  return overall;
}

// Each input for the first move and for the second, where other code may read it. One comes twice.
std::vector<Slip> slips_with(const Mode::WrongInputs& wrong_inputs, const Lines& opening) {
  std::vector<Slip> slips;
  const std::vector<Lines> examples = wrong_inputs ? wrong_inputs(0) : std::vector<Lines>();
  for (const int moves_before : {0, 1}) {
    for (std::size_t i = 0; i < examples.size(); ++i) {
      const std::string& key = examples[i][0];
      // As in "0 to quit".
      const auto quits = [&](const std::string& line) {
        const Lines words = words_of(line);
        return says_quit(line) && (key == "-1" ? line.find(key) != std::string::npos
                                               : std::count(words.begin(), words.end(), key) > 0);
      };
      if (std::any_of(opening.begin(), opening.end(), quits)) continue;
      slips.push_back(
          {moves_before, [wrong_inputs, i](int cell) { return wrong_inputs(cell)[i]; }});
    }
  }
  if (!slips.empty()) slips.push_back({0, slips[0].inputs, false, 2});
  return slips;
}

}  // namespace

Verdict judge_taken_cell(Evidence& evidence) {
  return judge_slips(evidence, {{1}, {2, {}, true}, {2}, {3, {}, true}, {1, {}, false, 2}});
}

Verdict judge_out_of_range(Evidence& evidence) {
  return judge_slips(evidence,
                     slips_with(evidence.mode().out_of_range, evidence.games()[0].opening.text));
}

Verdict judge_junk(Evidence& evidence) {
  return judge_slips(evidence, slips_with(evidence.mode().junk, {}));
}

}  // namespace ttt::classroom
