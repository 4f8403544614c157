#include <algorithm>

#include "arena/ask.hpp"
#include "arena/survey.hpp"
#include "base/text.hpp"
#include "coach/verdicts.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// The first positions, and some of the rest, are asked twice to notice answers that vary.
constexpr int always_twice = 40;
constexpr int one_in = 4;

// Puts the questions, and notes in the result how that went.
class Examiner {
 public:
  Examiner(Player& player, const CheckOptions& options, CheckResult& result)
      : player_(&player),
        repeat_(options.repeat),
        context_{Random(options.seed), options.limits},
        result_(&result) {}

  std::vector<Choice> ask(const Game& game) {
    if (context_.limits.cancelled()) throw PlayerError("The check was cancelled.");
    // A built-in level can list all that it might do, which makes a proof of a varying player.
    auto* computer = dynamic_cast<Computer*>(player_);
    const std::vector<Choice> answers =
        computer != nullptr ? computer->choices(game) : sample(game);
    const auto differs = [&](const Choice& answer) { return answer.move != answers.front().move; };
    result_->varies |= answers.empty() || std::any_of(answers.begin(), answers.end(), differs);
    result_->sampled = result_->varies && computer == nullptr;
    result_->positions += answers.empty() ? 0 : 1;
    return answers;
  }

 private:
  std::vector<Choice> sample(const Game& game) {
    const bool twice = result_->positions < always_twice || result_->positions % one_in == 0;
    std::vector<Choice> answers;
    for (int time = 0; time < std::max(repeat_, twice ? 2 : 1); ++time) {
      try {
        const Move move = player_->choose(game, context_);
        Game after = game;
        play_answer(after, move);
        answers.push_back({move});
      } catch (const CannotReplay&) {
        result_->varies = true;
      }
    }
    for (Choice& answer : answers) answer.chance = 1.0 / static_cast<double>(answers.size());
    return answers;
  }

  Player* player_;
  int repeat_;
  Context context_;
  CheckResult* result_;
};

Mistake describe_mistake(const Game& game, Move played, std::string_view remark = "") {
  const MoveReview review = review_move(game, played, {});
  return {{game.moves().begin(), game.moves().end()},
          played,
          review.better,
          cat(remark, review.reason)};
}

void judge(const Survey& survey, CheckResult& result) {
  for (int index = 0; index < std::ssize(survey.nodes()); ++index) {
    const Survey::Node& node = survey.nodes()[index];
    for (const Survey::Edge& edge : node.edges) {
      if (!node.players_turn || edge.worth.value == node.value) continue;
      result.mistakes.push_back(describe_mistake(survey.game_at(index), edge.move));
      const bool loses = edge.worth.value == Value::Loss;
      result.grade = std::max(result.grade, loses ? Grade::Beatable : Grade::MissesWins);
      const std::size_t plies = result.mistakes.back().moves.size() + edge.worth.plies.value_or(0);
      if (!loses || (!result.losing_game.empty() && result.losing_game.size() <= plies)) continue;
      const Game lost = survey.beat(index, edge);
      result.losing_game.assign(lost.moves().begin(), lost.moves().end());
    }
  }
  if (const auto circle = survey.find_circle()) {
    result.mistakes.push_back(describe_mistake(
        survey.game_at(circle->node), circle->move,
        "Goes round in a circle: the opponent can bring this position back until it is a draw. "));
    result.grade = std::max(result.grade, Grade::MissesWins);
  }
}

}  // namespace

std::string to_string(Grade grade) {
  constexpr std::array names = {"flawless", "misses-wins", "beatable", "failed"};
  return names[static_cast<std::size_t>(grade)];
}

CheckResult check(const Game& game, Player& player, const CheckOptions& options) {
  if (!is_solved(game)) {
    throw InvalidInput(cat("The game ", game.name(),
                           " has too many positions to check them all. Use a match instead."));
  }
  if (game.outcome()) throw InvalidInput("The game is over, so there is nothing to check.");
  if (options.repeat < 1) throw InvalidInput("Each position must be asked at least once.");
  CheckResult result;
  Examiner examiner(player, options, result);
  const Mark starter = game.to_move();
  std::vector<Survey> surveys;
  try {
    for (const Mark mark : {starter, other(starter)}) {
      surveys.emplace_back(game, mark,
                           [&](const Game& position) { return examiner.ask(position); });
    }
  } catch (const std::exception& error) {
    result.error = error.what();
    return result;
  }

  result.grade = Grade::Flawless;
  for (const Survey& survey : surveys) judge(survey, result);
  std::stable_sort(
      result.mistakes.begin(), result.mistakes.end(),
      [](const Mistake& a, const Mistake& b) { return a.moves.size() < b.moves.size(); });
  if (game.state().kind().can_repeat) return result;
  const std::optional<Odds> first = surveys[0].odds();
  const std::optional<Odds> second = surveys[1].odds();
  if (first && second) result.against_random = {*first, *second};
  result.best_against_random = {best_odds(game, starter), best_odds(game, other(starter))};
  return result;
}

}  // namespace ttt
