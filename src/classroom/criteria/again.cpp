// `again`: a second game in the same run.
#include "base/text.hpp"
#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {
namespace {

constexpr const char* expected_clean =
    "The next game starts with an empty board, and no old result.";

// A result that it shows after the first move of the new game.
std::optional<std::string> stale_line(const GameLog& next, const Evidence& evidence) {
  if (next.turns.empty()) return std::nullopt;
  for (const std::string& line : evidence.reader().announcement_in(next.turns[0].view)) {
    const auto has_it = [&](const Ending& ending) {
      return std::count(ending.said.begin(), ending.said.end(), line) > 0;
    };
    const bool is_result =
        (evidence.is_tie_message({line}) || says_win(line) || says_loss(line)) &&
        std::any_of(evidence.endings().begin(), evidence.endings().end(), has_it);
    const bool ends_in_count = line.find(':') != std::string::npos && is_digit(line.back());
    if (is_result && !ends_in_count &&
        !mentions(line, "last,previous,history,score*,round,game 1,total,0")) {
      return line;
    }
  }
  return std::nullopt;
}

// Unless it `must_begin`, a game that takes no move shows only that our input did not start one.
Verdict judge_next_game(Evidence& evidence, Run& run, const Script& script, bool must_begin) {
  Referee referee(evidence.mode(), run);
  evidence.play_out(referee, script);
  if (referee.grid().is_over()) referee.try_encore(evidence.limits());
  const GameLog& game = referee.log();
  const bool has_begun =
      !game.turns.empty() && game.turns[0].fault == Fault::None && game.turns[0].shown;
  if (!has_begun && !must_begin) return {Result::Absent};
  if (std::optional<Verdict> failure = new_failure(game, evidence)) {
    failure->got += " That happens only in a second game.";
    return *failure;
  }
  if (const std::optional<std::string> stale = stale_line(game, evidence)) {
    return Verdict::fail(game.turns[0].inputs, expected_clean,
                         cat("It still says ", quote(*stale), '.'));
  }
  return has_begun ? Verdict() : Verdict::unknown("We could not follow its second game.");
}

struct Rematch {
  Verdict verdict{Result::Absent};
  std::size_t ways = 0;
  bool is_offered = false;  // In words that we know.
  bool has_begun = false;   // So no other answer need be tried.
};

Rematch try_rematch(Evidence& evidence, const GameLog& first, const Script& second,
                    std::size_t way) {
  const Limits& limits = evidence.limits();
  const std::unique_ptr<Run> run = evidence.mode().start(limits);
  Referee referee(evidence.mode(), *run);
  evidence.play_out(referee, script_of(first),
                    {Goal::reached_in(first.grid(), first.turns[0].mark)});
  const Ending old = evidence.reader().read(referee.log());
  // After an early end, our further moves have gone to its question.
  if (old.kind == Ending::Kind::BrokenOff || old.turn != &referee.log().turns.back() ||
      !old.is_noticed()) {
    return {Verdict::unreached("We saw no end of a game that it noticed.")};
  }
  const View& end = old.turn->view;
  const std::string question = last_text(end.text, 2);
  Rematch rematch{{Result::Absent}, 0, says_again(question) && !end.is_page()};
  if (end.state == View::State::Ended && rematch.is_offered &&
      question.find_first_of("?/") != std::string::npos) {
    rematch.verdict = Verdict::fail(run->inputs(), "It waits for an answer.",
                                    cat("It asked ", quote(question, 120), ", and ended at once."));
  }
  const std::vector<Lines> ways = end.is_waiting() ? run->ways_to_restart() : std::vector<Lines>();
  rematch.ways = ways.size();
  if (way >= ways.size()) return rematch;
  run->restart(ways[way], limits);
  const View start = run->view();
  const bool is_named = !ways[way].empty() && (says_again(ways[way][0]) || rematch.is_offered);
  if (start.has_broken_down() && is_named && way == 0) {
    rematch.verdict = Verdict::fail(run->inputs(), expected_clean, what_it_did({}, start));
  }
  const bool has_old_marks = !start.boards.empty() && start.boards.back().marks() > 1;
  const bool is_in_game = start.is_waiting() && start.prompt != View::Prompt::Other;
  const bool must_begin = is_named || (!ways[way].empty() && start.prompt == View::Prompt::ForMove);
  if (has_old_marks && must_begin) {
    rematch.verdict =
        Verdict::fail(run->inputs(), expected_clean,
                      cat("The board still shows ", evidence.picture(start.boards.back()), '.'));
  }
  rematch.has_begun = start.prompt == View::Prompt::ForMove;
  if (!is_in_game || has_old_marks) return rematch;

  rematch.verdict = judge_next_game(evidence, *run, second, must_begin);
  return rematch;
}

// The ways to restart are tried until one works. A failure stands only if none does.
Verdict judge_rematch(Evidence& evidence, const GameLog& first, const Script& second) {
  Verdict verdict{Result::Absent};
  bool is_offered = false;
  for (std::size_t way = 0, ways = 1; way < ways; ++way) {
    Rematch rematch = try_rematch(evidence, first, second, way);
    for (int tries = 0; tries < 10 && rematch.verdict.is_unreached; ++tries) {
      rematch = try_rematch(evidence, first, second, way);  // A computer may play by chance.
    }
    ways = rematch.ways;
    is_offered |= rematch.is_offered && ways > 0;
    if (rematch.verdict.result == Result::Pass) return rematch.verdict;
    const bool comes_again = rematch.verdict.has_failed() &&
                             try_rematch(evidence, first, second, way).verdict.has_failed();
    if (comes_again && !verdict.has_failed()) verdict = rematch.verdict;
    if (comes_again && rematch.has_begun && !first.opening.is_page()) return verdict;
    if (rematch.verdict.result == Result::Unknown && !verdict.has_failed()) {
      verdict = rematch.verdict;
    }
  }
  if (verdict.result != Result::Absent || !is_offered) return verdict;
  return Verdict::unknown("It offers another game, but none of our answers started one.");
}

}  // namespace

Verdict judge_again(Evidence& evidence) {
  // After a win by each side, and after a tie. A game that is not seen to end cannot be followed by
  // another.
  std::vector<const GameLog*> firsts;
  std::set<std::optional<Mark>> results;
  for (std::size_t i = 0; i < evidence.games().size(); ++i) {
    const Ending& ending = evidence.endings()[i];
    const bool is_whole = (ending.kind == Ending::Kind::Win || ending.kind == Ending::Kind::Tie) &&
                          evidence.games()[i].grid().is_over();
    if (is_whole && ending.is_noticed() && results.insert(ending.winner).second) {
      firsts.push_back(&evidence.games()[i]);
    }
  }
  if (firsts.empty()) return Verdict::unreached("We saw no end of a game that it noticed.");
  if (!evidence.is_thorough()) firsts.resize(1);
  Verdict overall{Result::Absent};
  for (const GameLog* first : firsts) {
    // A tie needs every move and the right count of them, and a win the right result.
    const Script& second = two_player_scripts()[first == firsts[0] ? 2 : 0];
    Verdict verdict =
        judge_rematch(evidence, *first, evidence.mode().has_computer ? Script() : second);
    if (verdict.has_failed() || (verdict.result == Result::Absent && first == firsts[0])) {
      return verdict;
    }
    if (overall.result != Result::Pass && verdict.result != Result::Absent) overall = verdict;
  }
  return overall;
}

}  // namespace ttt::classroom
