#include "classroom/modes.hpp"

#include "base/text.hpp"
#include "classroom/planner/planner.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_modes_graded = 8;

struct JudgedMode {
  const GameMode* mode;
  std::vector<Verdict> verdicts{};
  std::vector<Replay> samples{};

  [[nodiscard]] std::ptrdiff_t passes() const {
    return std::count_if(verdicts.begin(), verdicts.end(), std::mem_fn(&Verdict::has_passed));
  }
  [[nodiscard]] bool seems_right() const {
    return passes() > 1 &&
           std::none_of(verdicts.begin(), verdicts.end(), std::mem_fn(&Verdict::has_failed));
  }
};

std::string describe_mode(const GameMode& mode) {
  const std::string answers =
      mode.answers.empty() ? "" : cat(", after ", as_keys(inputs_of(mode.answers)));
  return cat(mode.has_computer ? "against its computer" : "as two people", answers,
             mode.cells.empty() ? "" : cat(" (--cells ", mode.cells, ')'));
}

bool is_same_kind(const GameMode& one, const GameMode& another) {
  return one.has_computer == another.has_computer && one.computer_starts == another.computer_starts;
}

// The answer of `one` at which two modes of one kind part, if that was a guess of ours.
const Answer* guess_between(const GameMode& one, const GameMode& another) {
  const auto is_alike = [](const Answer& a, const Answer& b) { return a.input == b.input; };
  const auto parting = std::mismatch(one.answers.begin(), one.answers.end(),
                                     another.answers.begin(), another.answers.end(), is_alike)
                           .first;
  return is_same_kind(one, another) && parting != one.answers.end() && parting->is_guess ? &*parting
                                                                                         : nullptr;
}

bool differ_by_blind_guess(const GameMode& one, const GameMode& another) {
  const Answer* guess = guess_between(one, another);
  return guess != nullptr && guess->is_blind;
}

std::string title_of(const PlayedGame& game, const Seats& seats) {
  const std::optional<Mark> winner = game.ending.winner;
  if (game.ending.kind == Ending::Kind::Tie) return "A tie";
  if (game.ending.kind == Ending::Kind::NinthMoveWin) return "A win on the ninth move";
  if (!winner) return "A game that broke off";
  if (!seats.has_computer) return seats.name_of(*winner) + " wins";
  return winner == game.turns[0].mark ? "The person wins" : "The computer wins";
}

// One with each kind of ending.
std::vector<Replay> sample_games(const Evidence& evidence) {
  std::map<std::string, const PlayedGame*> games;
  for (const PlayedGame& game : evidence.clean_games()) {
    games.emplace(title_of(game, evidence.seats()), &game);
  }
  std::vector<Replay> samples;
  for (auto each = games.rbegin(); each != games.rend(); ++each) {
    const auto& [title, game] = *each;
    const bool has_ended = game->ending.kind != Ending::Kind::None;
    const std::size_t inputs = has_ended ? game->last_turn().step->so_far : SIZE_MAX;
    samples.push_back({title, replay_of(*game->transcript, evidence.seats(), inputs).frames,
                       game->ending.said.empty() ? game->ending.news : game->ending.said});
  }
  return samples;
}

// None for a further choice with other boards. That is another game, such as one with vanishing
// marks.
std::optional<JudgedMode> judge_mode(const GameMode& mode, bool is_thorough, const Limits& limits,
                                     std::uint64_t seed) {
  Planner planner(mode, is_thorough, limits, seed);
  planner.play_clean_games();
  if (!is_thorough && !judge_board(planner.evidence()).has_passed() &&
      !judge_computer(planner.evidence()).has_failed()) {
    return std::nullopt;
  }
  planner.play_special_games();
  JudgedMode judged{&mode, {}, sample_games(planner.evidence())};
  for (const Criterion& criterion : all_criteria()) {
    const Verdict unjudged =
        criterion.name == "runs" ? Verdict::pass("It took our moves.") : Verdict::absent();
    judged.verdicts.push_back(criterion.judge != nullptr ? planner.confirmed(criterion.judge)
                                                         : unjudged);
  }
  return judged;
}

// A question that offers nothing may be for a size. Of our guesses there, only the best counts.
std::vector<JudgedMode> judge_each(const Menu& menu, const Limits& limits, std::uint64_t seed) {
  std::vector<JudgedMode> all;
  for (const GameMode& mode : menu.modes) {
    const bool is_new_kind = std::none_of(all.begin(), all.end(), [&](const JudgedMode& each) {
      return is_same_kind(*each.mode, mode);
    });
    const auto rival = std::find_if(all.begin(), all.end(), [&](const JudgedMode& each) {
      return differ_by_blind_guess(*each.mode, mode);
    });
    const bool is_blind =
        std::any_of(mode.answers.begin(), mode.answers.end(),
                    [](const Answer& answer) { return answer.is_blind && answer.is_guess; });
    const bool is_needless = !is_new_kind && (is_blind || all.size() >= most_modes_graded);
    if (rival != all.end() ? rival->seems_right() : is_needless) continue;
    std::optional<JudgedMode> judged =
        judge_mode(mode, is_new_kind || rival != all.end(), limits, seed);
    if (judged && rival == all.end()) {
      all.push_back(std::move(*judged));
    } else if (judged && judged->passes() > rival->passes()) {
      *rival = std::move(*judged);
    }
  }
  return all;
}

// A choice whose words we do not know may change the rules.
Verdict unless_due_to_a_guess(const JudgedMode& judged, std::size_t criterion,
                              const std::vector<JudgedMode>& all) {
  const Verdict& verdict = judged.verdicts[criterion];
  for (const JudgedMode& each : all) {
    const Answer* guess = guess_between(*judged.mode, *each.mode);
    if (verdict.has_failed() && guess != nullptr && each.verdicts[criterion].has_passed()) {
      return verdict.doubted(cat("It may be due to our guess ", quote(guess->input), " at ",
                                 quote(guess->question, 100), '.'));
    }
  }
  return verdict;
}

}  // namespace

Judgement judge_modes(const Menu& menu, const Limits& limits, std::uint64_t seed) {
  const std::vector<JudgedMode> all = judge_each(menu, limits, seed);
  Judgement judgement{std::vector(all_criteria().size(), Verdict::absent()), {}, {}};
  for (const JudgedMode& judged : all) {
    for (const Replay& sample : judged.samples) {
      const auto is_alike = [&](const Replay& each) { return each.title == sample.title; };
      if (std::none_of(judgement.samples.begin(), judgement.samples.end(), is_alike)) {
        judgement.samples.push_back(sample);
      }
    }
    judgement.modes.push_back(describe_mode(*judged.mode));
    for (std::size_t i = 0; i < judgement.verdicts.size(); ++i) {
      judgement.verdicts[i].merge(unless_due_to_a_guess(judged, i, all));
    }
  }
  return judgement;
}

}  // namespace ttt::classroom
