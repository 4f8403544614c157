#include "arena/check.hpp"

#include <algorithm>

#include "arena/ask.hpp"
#include "arena/survey.hpp"
#include "base/text.hpp"
#include "coach/verdicts.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// The first positions, and some of the rest, are asked twice to notice answers that vary.
constexpr int first_asked_twice = 40;
constexpr int ask_twice_one_in = 4;

bool answers_differ(const std::vector<Choice>& answers) {
  return std::any_of(answers.begin(), answers.end(),
                     [&](const Choice& answer) { return answer.move != answers.front().move; });
}

// Asks the player for its move in each position, until it fails.
class Examiner {
 public:
  Examiner(Player& player, const CheckOptions& options, const OnPosition& on_position)
      : player_(&player),
        computer_(dynamic_cast<Computer*>(&player)),
        repeat_(options.repeat),
        context_{Random(options.seed), options.limits},
        on_position_(&on_position) {}

  std::vector<Choice> ask(const Game& game, const std::vector<Rating>& ratings) {
    if (!error_ && context_.limits.cancelled()) error_ = "The check was cancelled.";
    if (error_) return {};
    std::vector<Choice> answers;
    try {
      // A built-in level can list every move it might play, so its check is exhaustive.
      answers = computer_ != nullptr ? computer_->choices(game) : sample(game, ratings);
    } catch (const CannotAsk&) {
      throw;
    } catch (const std::exception& error) {
      if (is_resource_shortage(error)) throw;
      error_ = error.what();
    }
    varies_ |= answers_differ(answers);
    if (answers.empty()) return {};
    ++positions_;
    if (*on_position_) (*on_position_)();
    return answers;
  }

  [[nodiscard]] const std::optional<std::string>& error() const { return error_; }
  [[nodiscard]] bool varies() const { return varies_; }
  [[nodiscard]] bool is_sample() const { return varies_ && computer_ == nullptr; }

 private:
  std::vector<Choice> sample(const Game& game, const std::vector<Rating>& ratings) {
    const bool twice = positions_ < first_asked_twice || positions_ % ask_twice_one_in == 0;
    std::vector<Choice> answers;
    for (int time = 0, times = std::max(repeat_, twice ? 2 : 1); time < times; ++time) {
      try {
        const Move move = player_->choose(game, context_);
        Game after = game;
        play_answer(after, move);
        answers.push_back({move});
        if (varies_ && !keeps_value(ratings, move)) times = std::max(times, tries_per_mistake);
      } catch (const CannotReplay&) {
        varies_ = true;
      }
    }
    for (Choice& answer : answers) answer.chance = 1.0 / static_cast<double>(answers.size());
    return answers;
  }

  Player* player_;
  Computer* computer_;
  int repeat_;
  Context context_;
  const OnPosition* on_position_;
  std::int64_t positions_ = 0;
  bool varies_ = false;
  std::optional<std::string> error_;
};

// Turns surveys into findings.
class Judge {
 public:
  explicit Judge(bool is_sample) { findings_.result.sampled = is_sample; }

  void judge(const Survey& survey) {
    for (int index = 0; index < std::ssize(survey.nodes()); ++index) {
      const Survey::Node& node = survey.nodes()[index];
      if (!node.players_turn || node.edges.empty()) continue;
      ++findings_.result.positions;
      findings_.result.varies |= node.edges.size() > 1;
      bool is_correct = true;
      for (const Survey::Edge& edge : node.edges) {
        if (edge.worth.value == node.value) continue;
        is_correct = false;
        note_mistake(survey, index, edge);
      }
      findings_.correct += is_correct ? 1 : 0;
    }
    if (const auto circle = survey.find_cycle()) {
      consistent_mistakes_.push_back(
          describe(survey.game_at(circle->node), circle->move,
                   "Goes round in a circle: the opponent can bring this position "
                   "back until it is a draw. "));
      grade_ = std::max(grade_, Grade::MissesWins);
      --findings_.correct;
    }
  }

  Findings conclude() {
    CheckResult& result = findings_.result;
    result.grade = grade_;
    for (std::vector<Mistake>* mistakes : {&consistent_mistakes_, &flukes_}) {
      std::stable_sort(mistakes->begin(), mistakes->end(), [](const Mistake& a, const Mistake& b) {
        return a.moves.size() < b.moves.size();
      });
      result.mistakes.insert(result.mistakes.end(), mistakes->begin(), mistakes->end());
    }
    findings_.flukes = flukes_.size();
    return findings_;
  }

 private:
  static Mistake describe(const Game& game, Move played, std::string_view remark = "") {
    const MoveReview review = review_move(game, played, {});
    return {{game.moves().begin(), game.moves().end()},
            played,
            review.better,
            cat(remark, review.reason)};
  }

  void note_mistake(const Survey& survey, int node, const Survey::Edge& edge) {
    const bool is_fluke = findings_.result.sampled && survey.nodes()[node].edges.size() > 1;
    (is_fluke ? flukes_ : consistent_mistakes_)
        .push_back(describe(survey.game_at(node), edge.move));
    const bool loses = edge.worth.value == Value::Loss;
    grade_ = std::max(grade_, loses ? Grade::Beatable : Grade::MissesWins);
    if (!loses) return;
    // The game to show is one that was followed to its end, that will work again, and is short.
    const Game lost = survey.losing_game_after(node, edge);
    const auto drawbacks = std::tuple(!lost.outcome(), is_fluke, lost.moves().size());
    if (losing_game_rank_ && *losing_game_rank_ <= drawbacks) return;
    losing_game_rank_ = drawbacks;
    findings_.result.losing_game.assign(lost.moves().begin(), lost.moves().end());
  }

  Findings findings_;
  Grade grade_ = Grade::Flawless;
  std::vector<Mistake> consistent_mistakes_;
  std::vector<Mistake> flukes_;
  std::optional<std::tuple<bool, bool, std::size_t>> losing_game_rank_;
};

Mark mark_in(const Game& game, CheckSeat seat) {
  return seat == CheckSeat::First ? game.to_move() : other(game.to_move());
}

Findings findings_of(const Game& game, const std::vector<Survey>& surveys, bool is_sample) {
  Judge judge(is_sample);
  for (const Survey& survey : surveys) judge.judge(survey);
  Findings findings = judge.conclude();
  for (const Survey& survey : surveys) {
    findings.seats.push_back(both_seats[survey.player() == game.to_move() ? 0 : 1]);
    if (game.state().kind().can_repeat) continue;
    findings.odds.push_back(survey.odds());
    findings.best_odds.push_back(best_odds(game, survey.player()));
  }
  if (findings.odds.size() == 2) {
    const auto& odds = findings.odds;
    if (odds[0] && odds[1]) findings.result.against_random = {*odds[0], *odds[1]};
    findings.result.best_against_random = {findings.best_odds[0], findings.best_odds[1]};
  }
  return findings;
}

}  // namespace

std::string to_string(Grade grade) {
  constexpr std::array names = {"flawless", "misses-wins", "beatable", "failed"};
  return names[static_cast<std::size_t>(grade)];
}

std::string to_string(CheckSeat seat) { return seat == CheckSeat::First ? "first" : "second"; }

std::string only_plays(CheckSeat seat) { return cat("It only ever plays ", seat, '.'); }

std::vector<std::string> Findings::seat_names() const {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const CheckSeat seat : seats) names.push_back(to_string(seat));
  return names;
}

std::optional<Odds> Findings::odds_in(CheckSeat seat, bool best) const {
  for (std::size_t i = 0; i < odds.size(); ++i) {
    if (seats[i] == seat) return best ? best_odds[i] : odds[i];
  }
  return std::nullopt;
}

void Findings::fail(std::string error) {
  result.grade = Grade::Failed;
  result.error = std::move(error);
  result.against_random.reset();
  result.best_against_random.reset();
  odds.clear();
  best_odds.clear();
}

Findings check_seats(const Game& game, Player& player, const std::vector<CheckSeat>& seats,
                     const CheckOptions& options, const OnPosition& on_position) {
  require_solved(game);
  if (game.outcome()) throw InvalidInput("The game is over, so there is nothing to check.");
  if (options.repeat < 1) throw InvalidInput("Each position must be asked at least once.");
  Examiner examiner(player, options, on_position);
  std::vector<Survey> surveys;
  for (const CheckSeat seat : seats) {
    if (examiner.error()) break;
    surveys.emplace_back(game, mark_in(game, seat),
                         [&](const Game& position, const std::vector<Rating>& ratings) {
                           return examiner.ask(position, ratings);
                         });
  }
  Findings findings = findings_of(game, surveys, examiner.is_sample());
  findings.result.varies = examiner.varies();
  if (examiner.error()) findings.fail(*examiner.error());
  return findings;
}

Findings judge_answers(const Game& game, const std::vector<CheckSeat>& seats, bool is_sample,
                       const std::function<std::vector<Choice>(const Game&)>& answers) {
  std::vector<Survey> surveys;
  surveys.reserve(seats.size());
  for (const CheckSeat seat : seats) {
    surveys.emplace_back(
        game, mark_in(game, seat),
        [&](const Game& position, const std::vector<Rating>&) { return answers(position); });
  }
  return findings_of(game, surveys, is_sample);
}

std::int64_t usual_positions(const Game& game, CheckSeat seat) {
  std::int64_t positions = 0;
  const Survey survey(game, mark_in(game, seat),
                      [&](const Game&, const std::vector<Rating>& ratings) {
                        ++positions;
                        return std::vector<Choice>{{ratings.front().move, 1}};
                      });
  return positions;
}

CheckResult check(const Game& game, Player& player, const CheckOptions& options) {
  return check_seats(game, player, {both_seats.begin(), both_seats.end()}, options).result;
}

}  // namespace ttt
