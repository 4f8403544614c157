#include "env/actions.hpp"
#include "env/batch.hpp"
#include "env/position_table.hpp"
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
  VectorEnv(const Game& game, py::ssize_t size, std::uint64_t seed)
      : game_(game), size_(size), batch_(make_batch(game, size)), random_(seed) {}

  py::tuple reset() {
    batch_->reset();
    return py::make_tuple(observations(), masks());
  }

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
                        by_action(table, &PositionTable::Edge::plies, 0));
}

py::tuple policy_report(const PositionTable& table, const Input<double>& policy) {
  const std::span<const double> chances(policy.data(), policy.size());
  const PolicyReport report =
      interruptibly({}, [&](const Limits&) { return evaluate(table, chances); });
  return py::make_tuple(report.accuracy, report.exploitability,
                        odds_object<py::dict>(report.against_random.as_first),
                        odds_object<py::dict>(report.against_random.as_second));
}

}  // namespace

void bind_env(py::module_& module) {
  py::class_<VectorEnv>(module, "VectorEnv")
      .def(py::init<const Game&, py::ssize_t, std::uint64_t>())
      .def("reset", &VectorEnv::reset)
      .def("step", &VectorEnv::step)
      .def("sample", &VectorEnv::sample);
  py::class_<PositionTable>(module, "Table")
      .def(py::init(&make_table))
      .def("arrays", &table_arrays)
      .def("evaluate", &policy_report);
}

}  // namespace ttt
