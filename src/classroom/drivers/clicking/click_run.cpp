#include "classroom/drivers/clicking/click_run.hpp"

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_restarts = 4;

// Milliseconds of the program's own time after a click, for a computer's move or a message.
constexpr int full_patience = 3500;
constexpr int hurried_patience = 300;

// Without the lines that `lines` has already, as often as it has them.
void add_new_lines(Lines& lines, const Lines& more) {
  for (const std::string& line : more) {
    if (std::count(lines.begin(), lines.end(), line) < std::count(more.begin(), more.end(), line)) {
      lines.push_back(line);
    }
  }
}

}  // namespace

ClickRun::ClickRun(std::shared_ptr<ViewerPool> program, std::vector<Answer> answers,
                   MarkFeatures marks, const Limits& limits)
    : program_(std::move(program)), answers_(std::move(answers)), marks_(std::move(marks)) {
  try {
    viewer_ = program_->open(limits);
  } catch (const Viewer::Hang&) {
    throw PlayerError(tr("It did not answer in time, and may be caught in a loop."));
  }
  act(nullptr, limits);
  for (const Answer& answer : answers_) enter({answer.input}, limits);
}

ClickRun::~ClickRun() {
  if (viewer_) program_->give_back(std::move(viewer_));
}

Output ClickRun::output() const { return output_; }

void ClickRun::enter(const Lines& inputs, const Limits& limits) {
  if (!viewer_) return;
  output_ = {};
  waited_ = patience();
  for (const std::string& input : inputs) {
    inputs_.push_back(input);
    const auto cell = std::find(cell_names.begin(), cell_names.end(), input) - cell_names.begin();
    act(cell < cell_count ? nlohmann::json(cell) : nlohmann::json(input), limits);
  }
}

bool ClickRun::wait_longer(const Limits& limits) {
  while (waited_ < 2 * full_patience) {
    waited_ += patience();
    if (act(nullptr, limits)) return true;
  }
  return false;
}

int ClickRun::patience() const { return is_hurried_ ? hurried_patience : full_patience; }

// Returns whether a cell has changed.
bool ClickRun::act(const nlohmann::json& target, const Limits& limits) {
  if (!viewer_) return false;
  const std::optional<CellFeatures> before = cells_;
  const Lines controls_before = controls_;
  try {
    const Viewer::Sight sight = viewer_->act(target, patience(), limits);
    for (const nlohmann::json& look : sight.looks) take_in(look);
    has_reloaded_ |= sight.has_reloaded;
  } catch (const Viewer::Hang&) {
    viewer_.reset();
    output_.state = Output::State::Hung;
    output_.trouble = "froze";
  } catch (const nlohmann::json::exception&) {
    throw CannotAsk("It has replaced something of the browser's that we need to look at it.");
  }
  if (!missing_.empty()) output_.doubt = lack_of_network();
  output_.prompt = cells_ ? Output::Prompt::Unclear : Output::Prompt::Other;
  if (cells_ != before) earlier_controls_ = controls_before;
  return cells_ != before;
}

void ClickRun::take_in(const nlohmann::json& look) {
  const nlohmann::json& cells = look.at("cells");
  cells_ = cells.is_null() ? std::nullopt : std::optional(cells.get<CellFeatures>());
  if (cells_) output_.boards.push_back(read(*cells_));
  add_new_lines(output_.text, look.at("text"));
  add_new_lines(output_.styles, look.at("styles"));
  add_new_lines(errors_, look.at("errors"));
  add_new_lines(missing_, look.at("missing"));
  output_.standing = look.at("text").get<Lines>();
  output_.controls = controls_ = look.at("controls").get<Lines>();
  has_asked_ = look.at("hasAsked");
  // The rest is a window's alone.
  output_.picture = look.value("picture", output_.picture);
  output_.doubt = look.value("doubt", "");
  if (look.value("hasEnded", false)) {
    output_.state = Output::State::Ended;
    output_.trouble = "ended";
  }
}

// A cell has the mark with which it shares more.
ShownBoard ClickRun::read(const CellFeatures& cells) const {
  ShownBoard grid;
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

Lines ClickRun::inputs_for(int cell) const { return {std::string(cell_names[cell])}; }

// Those of a message that has just come, which may have to be clicked away.
Lines ClickRun::new_controls() const {
  Lines controls = controls_;
  std::erase_if(controls, [&](const std::string& control) {
    return contains(earlier_controls_, control) && !mentions(control, "ok,okay,close");
  });
  return controls;
}

std::vector<Lines> ClickRun::ways_to_retry(int cell) const {
  std::vector<Lines> ways = {inputs_for(cell)};
  for (const std::string& control : new_controls()) ways.push_back({control, inputs_for(cell)[0]});
  return ways;
}

std::vector<Run::Restart> ClickRun::ways_to_restart() const {
  const bool has_restarted = cells_ && read(*cells_).marks() <= 1;
  Lines controls = has_restarted ? new_controls() : controls_;
  std::erase_if(controls, says_quit);
  std::stable_partition(controls.begin(), controls.end(), says_again);
  controls.resize(std::min(controls.size(), most_restarts));
  std::vector<Restart> ways;
  if (has_restarted) ways.emplace_back();
  for (const std::string& control : controls) ways.push_back({{control}, true});
  if (!has_restarted) ways.push_back({inputs_for(0)});
  return ways;
}

void ClickRun::restart(const Lines& way, const Limits& limits) {
  const Lines before = controls_;
  has_reloaded_ = false;
  enter(way, limits);
  act(nullptr, limits);
  for (const Answer& answer : answers_) {
    const auto is_in = [&](const Lines& controls) { return contains(controls, answer.input); };
    const bool may_be_needed =
        has_reloaded_ || !cells_ || !is_in(before) || says_start(answer.input);
    if (is_in(controls_) && may_be_needed && Lines{answer.input} != way) {
      enter({answer.input}, limits);
    }
  }
  const auto start = std::find_if(controls_.begin(), controls_.end(), says_start);
  if (!cells_ && start != controls_.end()) enter({*start}, limits);
  // What it showed on the way, such as the old board, is no part of the new game.
  output_ = {};
  act(nullptr, limits);
}

std::string ClickRun::lack_of_network() const {
  return cat("It needs ", quote(missing_[0], 120),
             ", which is not in the submission. We give it no network.");
}

std::string ClickRun::evidence() const {
  std::string text = "\nClicked: " + (inputs_.empty() ? "nothing" : as_keys(inputs_));
  text += "\nIt showed: " + quote(join(output_.text, " / "), 300);
  return errors_.empty() ? text : cat(text, "\nIt had an error: ", printable(errors_[0]));
}

}  // namespace ttt::classroom
