#include "env/actions.hpp"
#include "env/batch.hpp"
#include "env/position_table.hpp"
#include "env/rollouts.hpp"
#include "env/symmetries.hpp"
#include "python/bindings.hpp"
#include "python/thinking.hpp"
#include "reports/arena_reports.hpp"

namespace ttt {
namespace {

using Dimensions = std::vector<py::ssize_t>;

template <class T>
using Input = py::array_t<T, py::array::c_style | py::array::forcecast>;

py::array_t<std::int8_t> observations_for(const Game& game, py::ssize_t rows,
                                          const std::int8_t* bytes = nullptr) {
  return py::array_t<std::int8_t>(Dimensions{rows, game.rows(), game.columns(), plane_count(game)},
                                  bytes);
}

// Each answer is in new arrays, since a learner keeps the earlier ones.
class VectorEnv {
 public:
  VectorEnv(const std::vector<const Game*>& games, bool restarts, std::uint64_t seed)
      : VectorEnv(*games[0], make_batch(games, restarts), seed) {}

  [[nodiscard]] py::ssize_t size() const { return size_; }

  // It has chance of its own, or every copy would play the same random games.
  VectorEnv take(const Input<std::int64_t>& rows) {
    return {game_, batch_->take({rows.data(), static_cast<std::size_t>(rows.size())}),
            random_.next()};
  }

  void reset() { (*batch_).reset(); }
  [[nodiscard]] py::tuple observe() const { return py::make_tuple(observations(), masks()); }

  py::tuple step(const Input<std::int64_t>& actions) {
    py::array_t<float> rewards(size_);
    py::array_t<bool> done(size_);
    batch_->step(actions.data(), rewards.mutable_data(), done.mutable_data());
    return py::make_tuple(observations(), masks(), rewards, done);
  }

  py::array_t<std::int64_t> sample() {
    py::array_t<std::int64_t> actions(size_);
    batch_->sample(random_, actions.mutable_data());
    return actions;
  }

 private:
  VectorEnv(Game game, std::unique_ptr<Batch> batch, std::uint64_t seed)
      : game_(std::move(game)),
        size_(std::ssize(*batch)),
        batch_(std::move(batch)),
        random_(seed) {}

  [[nodiscard]] py::array_t<std::int8_t> observations() const {
    py::array_t<std::int8_t> array = observations_for(game_, size_);
    batch_->observe({array.mutable_data(), static_cast<std::size_t>(array.size())});
    return array;
  }

  [[nodiscard]] py::array masks() const {
    return {py::dtype::of<bool>(), Dimensions{size_, action_count(game_)}, batch_->masks().data()};
  }

  Game game_;
  py::ssize_t size_;
  std::unique_ptr<Batch> batch_;
  Random random_;
};

// A row for each position and a column for each action, with `illegal` where it cannot be played.
py::array_t<std::int16_t> by_action(const PositionTable& table, int PositionTable::Edge::* member,
                                    std::int16_t illegal) {
  std::vector<std::int16_t> numbers(table.edges.size() * table.actions, illegal);
  for (std::size_t row = 0; row < table.edges.size(); ++row) {
    for (const PositionTable::Edge& edge : table.edges[row]) {
      numbers[(row * table.actions) + edge.action] = edge.*member;
    }
  }
  return py::array_t<std::int16_t>(Dimensions{std::ssize(table.edges), table.actions},
                                   numbers.data());
}

py::tuple table_arrays(const PositionTable& table, const Game& game) {
  const py::ssize_t rows = std::ssize(table.edges);
  return py::make_tuple(observations_for(game, rows, table.observations.data()),
                        py::array_t<std::int8_t>(rows, table.values.data()),
                        by_action(table, &PositionTable::Edge::value, -2),
                        by_action(table, &PositionTable::Edge::plies, 0), table.boards);
}

py::tuple policy_report(const PositionTable& table, const Input<double>& policy) {
  const std::span<const double> chances(policy.data(), policy.size());
  const PolicyReport report =
      interruptibly({}, [&](const Limits&) { return evaluate(table, chances); });
  return py::make_tuple(report.accuracy, report.exploitability,
                        odds_object<py::dict>(report.against_random.as_first),
                        odds_object<py::dict>(report.against_random.as_second));
}

py::tuple rollouts_tuple(const Game& game, std::int64_t count, std::uint64_t seed) {
  // A tree search asks for a few at a time, which take less time than starting a thread.
  constexpr int few = 1000;
  const auto play = [&](const Limits& limits) {
    return rollouts(game, count, Random(seed), limits);
  };
  const Tally tally = count <= few ? play({}) : interruptibly({}, play);
  return py::make_tuple(tally.wins, tally.draws, tally.losses);
}

py::list symmetry_list(const Game& game) {
  py::list all;
  for (const auto& [cells, actions] : symmetries_of(game)) {
    all.append(py::make_tuple(cells, actions));
  }
  return all;
}

}  // namespace

void bind_env(py::module_& module) {
  py::class_<VectorEnv>(module, "VectorEnv")
      .def(py::init<const std::vector<const Game*>&, bool, std::uint64_t>())
      .def("size", &VectorEnv::size)
      .def("take", &VectorEnv::take)
      .def("observe", &VectorEnv::observe)
      .def("reset", &VectorEnv::reset)
      .def("step", &VectorEnv::step)
      .def("sample", &VectorEnv::sample);
  py::class_<PositionTable>(module, "Table")
      .def(py::init(&make_table))
      .def("arrays", &table_arrays)
      .def("evaluate", &policy_report);
  module.def("rollouts", &rollouts_tuple);
  module.def("symmetries", &symmetry_list);
}

}  // namespace ttt
