// A page as a Run. adapters/page.js does the clicking and the looking.
#pragma once

#include <mutex>
#include <set>

#include "classroom/drivers/driver.hpp"
#include "classroom/drivers/page/site.hpp"

namespace ttt::classroom {

class Browser;

// What all runs of a page share.
class PageProgram {
 public:
  PageProgram(std::string browser_command, std::string script, Site site);
  PageProgram(const PageProgram&) = delete;
  PageProgram& operator=(const PageProgram&) = delete;
  ~PageProgram();

  // A browser takes a second to start, so it serves one run after another.
  std::unique_ptr<Browser> open(const Limits& limits);
  void give_back(std::unique_ptr<Browser> browser);

 private:
  std::string command_;
  std::string script_;
  Site site_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Browser>> idle_;
};

// What can be seen in a cell, such as "text X", "image cross.png" and "class red".
using Features = std::set<std::string>;
using CellFeatures = std::array<Features, cell_count>;

// The features by which each mark is known.
using PageMarks = std::array<Features, 2>;

class PageRun final : public Run {
 public:
  PageRun(std::shared_ptr<PageProgram> program, std::vector<Answer> answers, PageMarks marks,
          const Limits& limits);
  PageRun(const PageRun&) = delete;
  PageRun& operator=(const PageRun&) = delete;
  ~PageRun() override;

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
  bool act(const std::string& expression, const Limits& limits);
  [[nodiscard]] int patience() const;
  [[nodiscard]] std::string settling() const;
  [[nodiscard]] Lines new_controls() const;
  [[nodiscard]] ShownBoard read(const CellFeatures& cells) const;

  std::shared_ptr<PageProgram> program_;
  std::vector<Answer> answers_;
  PageMarks marks_;
  std::unique_ptr<Browser> browser_;  // None after a hang.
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
