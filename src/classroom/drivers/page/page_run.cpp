#include "classroom/drivers/page/page_run.hpp"

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "classroom/drivers/page/browser.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_restarts = 4;

// Without the lines that `lines` has already, as often as it has them.
void add_new_lines(Lines& lines, const Lines& more) {
  for (const std::string& line : more) {
    if (std::count(lines.begin(), lines.end(), line) < std::count(more.begin(), more.end(), line)) {
      lines.push_back(line);
    }
  }
}

}  // namespace

PageProgram::PageProgram(std::string browser_command, std::string script, std::string url)
    : command_(std::move(browser_command)), script_(std::move(script)), url_(std::move(url)) {}

PageProgram::~PageProgram() = default;

std::unique_ptr<Browser> PageProgram::open(const Limits& limits) {
  std::unique_ptr<Browser> browser;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    browser = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!browser) browser = std::make_unique<Browser>(command_, script_, limits);
  const Limits loading{std::max(limits.seconds, seconds_for_a_guess), limits.cancel};
  browser->evaluate("localStorage.clear(), sessionStorage.clear()", loading);
  browser->open(url_, loading);
  return browser;
}

void PageProgram::give_back(std::unique_ptr<Browser> browser) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(browser));
}

void PageProgram::note_doubt(std::string doubt) {
  const std::lock_guard lock(mutex_);
  doubt_ = std::move(doubt);
}

std::string PageProgram::doubt() {
  const std::lock_guard lock(mutex_);
  return doubt_;
}

PageRun::PageRun(std::shared_ptr<PageProgram> program, std::vector<Answer> answers, PageMarks marks,
                 const Limits& limits)
    : program_(std::move(program)), answers_(std::move(answers)), marks_(std::move(marks)) {
  try {
    browser_ = program_->open(limits);
  } catch (const Browser::Hang&) {
    throw PlayerError("It never finishes loading: a script is caught in a loop.");
  }
  act("tictactoeDriver.settle()", limits);
  for (const Answer& answer : answers_) enter({answer.input}, limits);
}

PageRun::~PageRun() {
  if (browser_) program_->give_back(std::move(browser_));
}

View PageRun::view() const { return view_; }

void PageRun::enter(const Lines& inputs, const Limits& limits) {
  if (!browser_) return;
  view_ = {};
  has_waited_ = false;
  for (const std::string& input : inputs) {
    inputs_.push_back(input);
    const auto cell = std::find(cell_names.begin(), cell_names.end(), input) - cell_names.begin();
    act(cell < cell_count ? cat("tictactoeDriver.clickCell(", cell, ')')
                          : cat("tictactoeDriver.use(", nlohmann::json(input).dump(), ')'),
        limits);
  }
}

bool PageRun::wait_longer(const Limits& limits) {
  return !std::exchange(has_waited_, true) && act("tictactoeDriver.settle()", limits);
}

// Returns whether a cell has changed.
bool PageRun::act(const std::string& expression, const Limits& limits) {
  if (!browser_) return false;
  const std::optional<CellFeatures> before = cells_;
  const Lines controls_before = controls_;
  try {
    nlohmann::json seen = browser_->evaluate(expression, limits);
    for (int page = 0; page < 3; ++page) {
      for (const nlohmann::json& look : seen.is_array() ? seen : nlohmann::json::array()) {
        cells_ = look.at("cells").is_null() ? std::nullopt
                                            : std::optional(look.at("cells").get<CellFeatures>());
        if (cells_) view_.boards.push_back(read(*cells_));
        add_new_lines(view_.text, look.at("text"));
        add_new_lines(view_.styles, look.at("styles"));
        add_new_lines(errors_, look.at("errors"));
        add_new_lines(missing_, look.at("missing"));
        controls_ = look.at("controls").get<Lines>();
        has_asked_ = look.at("hasAsked");
      }
      if (!browser_->follow_navigation(limits)) break;
      seen = browser_->evaluate("tictactoeDriver.settle()", limits);
    }
  } catch (const Browser::Hang&) {
    browser_.reset();
    view_.state = View::State::Hung;
    view_.trouble = "froze, with a script caught in a loop";
  } catch (const nlohmann::json::exception&) {
    throw CannotAsk("It has replaced something of the browser's that we need to look at it.");
  }
  if (!missing_.empty() && !errors_.empty()) program_->note_doubt(lack_of_network());
  view_.prompt = cells_ ? View::Prompt::Unclear : View::Prompt::Other;
  if (cells_ != before) earlier_controls_ = controls_before;
  return cells_ != before;
}

// A cell has the mark with which it shares more.
Grid PageRun::read(const CellFeatures& cells) const {
  Grid grid;
  for (int cell = 0; cell < cell_count; ++cell) {
    const auto shared = [&](const Features& mark) {
      return std::count_if(mark.begin(), mark.end(), [&](const std::string& feature) {
        return cells[cell].contains(feature);
      });
    };
    const auto lead = shared(marks_[0]) - shared(marks_[1]);
    if (lead != 0) grid = grid.with(cell, lead > 0 ? Mark::X : Mark::O);
  }
  return grid;
}

Lines PageRun::inputs_for(int cell) const { return {std::string(cell_names[cell])}; }

// Those of a message that has just come, which may have to be clicked away.
Lines PageRun::new_controls() const {
  Lines controls = controls_;
  std::erase_if(controls, [&](const std::string& control) {
    return std::count(earlier_controls_.begin(), earlier_controls_.end(), control) > 0 &&
           !mentions(control, "ok,okay,close");
  });
  return controls;
}

std::vector<Lines> PageRun::ways_to_retry(int cell) const {
  std::vector<Lines> ways = {inputs_for(cell)};
  for (const std::string& control : new_controls()) ways.push_back({control, inputs_for(cell)[0]});
  return ways;
}

std::vector<Lines> PageRun::ways_to_restart() const {
  const bool has_restarted = cells_ && read(*cells_).marks() <= 1;
  Lines controls = has_restarted ? new_controls() : controls_;
  std::erase_if(controls, says_quit);
  std::stable_partition(controls.begin(), controls.end(), says_again);
  controls.resize(std::min(controls.size(), most_restarts));
  std::vector<Lines> ways;
  for (const std::string& control : controls) ways.push_back({control});
  ways.insert(has_restarted ? ways.begin() : ways.end(), has_restarted ? Lines() : inputs_for(0));
  return ways;
}

void PageRun::restart(const Lines& way, const Limits& limits) {
  const Lines before = controls_;
  enter(way, limits);
  act("tictactoeDriver.settle()", limits);
  for (const Answer& answer : answers_) {
    const auto is_in = [&](const Lines& controls) {
      return std::count(controls.begin(), controls.end(), answer.input) > 0;
    };
    const bool may_be_needed = !cells_ || !is_in(before) || says_start(answer.input);
    if (is_in(controls_) && may_be_needed && Lines{answer.input} != way) {
      enter({answer.input}, limits);
    }
  }
  const auto start = std::find_if(controls_.begin(), controls_.end(), says_start);
  if (!cells_ && start != controls_.end()) enter({*start}, limits);
  // What it showed on the way, such as the old board, is no part of the new game.
  view_ = {};
  act("tictactoeDriver.settle()", limits);
}

std::string PageRun::lack_of_network() const {
  return cat("It needs ", quote(missing_[0], 120),
             ", which is not in the submission. We give it no network.", evidence());
}

std::string PageRun::evidence() const {
  std::string text = "\nClicked: " + (inputs_.empty() ? "nothing" : as_keys(inputs_));
  text += "\nIt showed: " + quote(join(view_.text, " / "), 300);
  return errors_.empty() ? text : cat(text, "\nIts script failed: ", printable(errors_[0]));
}

}  // namespace ttt::classroom
