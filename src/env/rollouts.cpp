#include "env/rollouts.hpp"

#include "env/encoding.hpp"
#include "game/model.hpp"

namespace ttt {

Tally rollouts(const Game& game, std::int64_t count, Random random, const Limits& limits) {
  return visit_model(game, [&]<class R>(const R& rules, auto line) {
    History<R> history = static_cast<const Model<R>&>(game.state()).history();
    Tally tally;
    while (tally.games() < count && !limits.cancelled()) {
      while (!history.back().outcome) {
        history.play(rules, random.pick(legal_moves(rules, history.back()).span()));
      }
      const int reward = reward_of(value_for(game.to_move(), *history.back().outcome));
      tally.wins += reward > 0 ? 1 : 0;
      tally.draws += reward == 0 ? 1 : 0;
      tally.losses += reward < 0 ? 1 : 0;
      history.truncate(line.size());
    }
    return tally;
  });
}

}  // namespace ttt
