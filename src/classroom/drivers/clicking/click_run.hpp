// A page or a window as a Run.
#pragma once

#include <set>

#include "classroom/drivers/clicking/viewer.hpp"
#include "classroom/drivers/driver.hpp"

namespace ttt::classroom {

// What can be seen in a cell, such as "text X", "image cross.png" and "class red".
using Features = std::set<std::string>;
using CellFeatures = std::array<Features, cell_count>;

// The features by which each mark is known.
using MarkFeatures = std::array<Features, 2>;

class ClickRun final : public Run {
 public:
  ClickRun(std::shared_ptr<ViewerPool> program, std::vector<Answer> answers, MarkFeatures marks,
           const Limits& limits);
  ClickRun(const ClickRun&) = delete;
  ClickRun& operator=(const ClickRun&) = delete;
  ~ClickRun() override;

  [[nodiscard]] Output output() const override;
  void enter(const Lines& inputs, const Limits& limits) override;
  bool wait_longer(const Limits& limits) override;
  void set_hurry(bool is_hurried) override { is_hurried_ = is_hurried; }
  [[nodiscard]] Lines inputs_for(int cell) const override;
  [[nodiscard]] std::vector<Lines> ways_to_retry(int cell) const override;
  [[nodiscard]] std::vector<Restart> ways_to_restart() const override;
  void restart(const Lines& way, const Limits& limits) override;
  [[nodiscard]] const Lines& inputs() const override { return inputs_; }
  [[nodiscard]] std::string evidence() const override;

  // As things stand. There are no cells if no board is in sight.
  [[nodiscard]] const std::optional<CellFeatures>& cells() const { return cells_; }
  [[nodiscard]] const Lines& controls() const { return controls_; }
  [[nodiscard]] const Lines& errors() const { return errors_; }
  [[nodiscard]] const Lines& missing() const { return missing_; }  // Scripts and styles from afar.
  // Why it cannot be judged, if it has missed one of those.
  [[nodiscard]] std::string lack_of_network() const;
  [[nodiscard]] bool has_asked() const { return has_asked_; }  // In a dialog, for text.

 private:
  bool act(const nlohmann::json& target, const Limits& limits);
  [[nodiscard]] int patience() const;
  void take_in(const nlohmann::json& look);
  [[nodiscard]] Lines new_controls() const;
  [[nodiscard]] ShownBoard read(const CellFeatures& cells) const;

  std::shared_ptr<ViewerPool> program_;
  std::vector<Answer> answers_;
  MarkFeatures marks_;
  std::unique_ptr<Viewer> viewer_;  // None after a hang.
  Output output_;
  std::optional<CellFeatures> cells_;
  Lines controls_;
  Lines earlier_controls_;  // Before the board last changed.
  Lines errors_;
  Lines missing_;
  Lines inputs_;
  int waited_ = 0;  // Since the last click.
  bool has_reloaded_ = false;
  bool is_hurried_ = false;
  bool has_asked_ = false;
};

}  // namespace ttt::classroom
