#include "classroom/drivers/clicking/click_menu.hpp"

#include <deque>
#include <map>

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/drivers/search_log.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_clicks = 5;
constexpr std::size_t most_controls = 12;  // On one screen.

Features without(Features features, const Features& others) {
  std::erase_if(features, [&](const std::string& feature) { return others.contains(feature); });
  return features;
}

bool may_start(const std::string& control) { return says_start(control) || says_again(control); }

bool is_text(const std::string& feature) { return feature.starts_with("text "); }

// What sets two marks apart, given what each adds to a cell. Where text or a picture does, colours
// and classes are left out, since they change when a line is won.
MarkFeatures telling_features(const Features& first, const Features& second) {
  MarkFeatures marks = {without(first, second), without(second, first)};
  for (const std::string_view kind : {"text ", "image ", "shape ", "class "}) {
    MarkFeatures kept = marks;
    for (Features& mark : kept) {
      std::erase_if(mark, [&](const std::string& feature) { return !feature.starts_with(kind); });
    }
    if (!kept[0].empty() && !kept[1].empty()) return kept;
  }
  return marks;
}

// "X" or "O" if its features say so, or else `otherwise`.
std::string name_of(const Features& mark, const std::string& otherwise) {
  const auto text = std::find_if(mark.begin(), mark.end(), is_text);
  const std::string all = join({mark.begin(), mark.end()}, " ");
  if (mentions(all, "x,cross,times,close,xmark") || all == "text ×" || all == "text ❌") return "X";
  if (mentions(all, "o,circle,ring,nought,zero") || all == "text ⭕") return "O";
  return text == mark.end() ? otherwise : text->substr(text->find(' ') + 1);
}

// What two clicks on the board leave there.
struct TwoClicks {
  std::array<int, 2> cells{};
  std::array<CellFeatures, 3> boards;

  [[nodiscard]] Features added(int click, int cell) const {
    return without(boards[click + 1][cell], boards[click][cell]);
  }

  // A cell that one click has changed, though it was not clicked, and unlike the others.
  [[nodiscard]] std::optional<int> reply(int click) const {
    std::map<Features, std::vector<int>> changed;
    for (int cell = 0; cell < cell_count; ++cell) {
      const bool is_ours = cell == cells[0] || cell == cells[click];
      if (!is_ours && !added(click, cell).empty()) changed[added(click, cell)].push_back(cell);
    }
    for (const auto& [features, where] : changed) {
      if (where.size() <= 2) return where[0];
    }
    return std::nullopt;
  }
};

class ButtonSearch {
 public:
  ButtonSearch(std::shared_ptr<ViewerPool> program, const MenuOptions& options,
               const Limits& limits)
      : program_(std::move(program)), log_(options, limits) {
    for (const std::string& input : options.answers) queue_.front().push_back({"", input});
  }

  Menu run() {
    try {
      for (; !queue_.empty(); queue_.pop_front()) visit(queue_.front());
    } catch (const SearchLog::OutOfTime&) {
      log_.note_unfinished();
    }
    if (log_.menu().modes.empty() && !failure_.empty()) throw PlayerError(failure_);
    if (!computer_button_.empty() && !log_.menu().has_computer()) {
      log_.note_unread_computer(computer_button_, "its menu");
    }
    return log_.conclude("");
  }

 private:
  void visit(const std::vector<Answer>& answers) {
    ClickRun run(program_, answers, {}, log_.next_limits());
    Lines controls = run.controls();
    std::stable_partition(controls.begin(), controls.end(), may_start);
    const auto [screen, is_new_screen] = screens_.emplace(controls, answers.size());
    const bool is_one_click_on = answers.size() == screen->second + 1;
    // An error after a click or an answer may be due to what we did.
    const bool fails_unaided = !run.errors().empty() && !run.has_asked();
    const std::optional<GameMode> mode = try_moves(run, answers);
    if (mode && is_new_kind(*mode)) log_.add(*mode);
    if (!mode && answers.empty()) note_failure(run, fails_unaided);
    if (answers.size() >= most_clicks) return;
    for (std::size_t i = 0; i < std::min(controls.size(), most_controls); ++i) {
      const std::string& control = controls[i];
      const auto is_it = [&](const Answer& answer) { return answer.input == control; };
      const int priority = priority_of(control);
      // One button may take each player's name in turn.
      const bool may_repeat = !mode && answers.size() == 1;
      if (priority == starts_no_game ||
          (!may_repeat && std::any_of(answers.begin(), answers.end(), is_it))) {
        continue;
      }
      if (!is_worth_clicking(control, answers, mode, is_new_screen, is_one_click_on)) continue;
      std::vector<Answer> next = answers;
      next.push_back({"", control, priority, false, false, says_computer(control)});
      if (says_computer(control)) computer_button_ = control;
      queue_.push_back(std::move(next));
    }
  }

  // `mode` is the game that has begun after `answers`, if one has. `is_one_click_on` is whether
  // this screen was first seen one click earlier.
  bool is_worth_clicking(const std::string& control, const std::vector<Answer>& answers,
                         const std::optional<GameMode>& mode, bool is_new_screen,
                         bool is_one_click_on) {
    if (is_new_screen && !(mode && may_start(control))) return true;
    // A click that leaves the screen as it was has set an option. The game may still need a start.
    const bool follows_option = !answers.empty() && !may_start(answers.back().input);
    const bool follows_first = follows_option && answers.size() == 1;
    if (!mode) return follows_first || (follows_option && is_one_click_on) || may_start(control);
    if (!mode->has_computer) return follows_first && may_start(control);
    return priority_of(control) != unknown_priority && priority_of(control) != 0 &&
           levels_.insert(control).second;
  }

  // Buttons for sound or colours lead to the same game again.
  bool is_new_kind(const GameMode& mode) {
    return kinds_.emplace(mode.has_computer, mode.computer_starts, mode.our_mark, mode.level())
        .second;
  }

  std::optional<GameMode> try_moves(ClickRun& run, const std::vector<Answer>& answers) {
    if (!run.cells()) {
      note(run, SearchLog::started, "We found no board of nine cells on it.");
      return std::nullopt;
    }
    TwoClicks clicks{{1, 6}, {*run.cells()}};
    for (int click = 0; click < 2; ++click) {
      const double start = now();
      // The computer may have taken the cell.
      for (int tries = 0; tries < 3; ++tries) {
        run.enter(run.inputs_for(clicks.cells[click]), log_.next_limits());
        clicks.boards[click + 1] = run.cells().value_or(clicks.boards[click]);
        if (!clicks.added(click, clicks.cells[click]).empty() || tries == 2) break;
        clicks.cells[click] =
            click == 0 ? (clicks.cells[0] + 1) % 3 : 6 + ((clicks.cells[1] + 1) % 3);
      }
      log_.note_time(now() - start);
      if (click == 0 && clicks.added(0, clicks.cells[0]).empty()) {
        note(run, SearchLog::saw_a_drawing,
             "A click on a cell changed nothing, so it may be unfinished.");
        return std::nullopt;
      }
      if (clicks.reply(0) == clicks.cells[1]) clicks.cells[1] = 7;
    }
    if (!run.missing().empty() && !run.errors().empty()) {
      note(run, SearchLog::saw_a_move, run.lack_of_network());
      return std::nullopt;
    }
    return make_mode(clicks, answers, run);
  }

  std::optional<GameMode> make_mode(const TwoClicks& clicks, const std::vector<Answer>& answers,
                                    const ClickRun& run) {
    // A faulty computer may miss its first move.
    const int answered = clicks.reply(0) ? 0 : 1;
    const std::optional<int> reply = clicks.reply(answered);
    const Features ours = clicks.added(0, clicks.cells[0]);
    const Features theirs =
        reply ? clicks.added(answered, *reply) : clicks.added(1, clicks.cells[1]);
    MarkFeatures marks = telling_features(ours, theirs);
    const bool is_written = std::any_of(ours.begin(), ours.end(), is_text) ||
                            without(ours, {"shape cross", "shape ring"}) == ours;
    if (ours == theirs && is_written && name_of(ours, "").size() == 1) {
      marks = {ours, {}};  // Turns never change.
    }
    if (marks[0].empty() || (marks[1].empty() && ours != theirs)) {
      note(run, SearchLog::saw_a_move, "We could not tell its two marks apart.");
      return std::nullopt;
    }
    GameMode mode;
    mode.is_clicked = true;
    mode.answers = answers;
    mode.has_computer = reply.has_value();
    mode.marks = {name_of(marks[0], "the first mark"), name_of(marks[1], "the second mark")};
    if (mode.marks[1] == "X" || mode.marks[0] == "O") {
      std::swap(marks[0], marks[1]);
      std::swap(mode.marks[0], mode.marks[1]);
      mode.our_mark = Mark::O;
    }
    const auto& start = clicks.boards[0];
    const auto shows = [&](Mark mark, const Features& cell) {
      const Features& features = marks[mark == Mark::X ? 0 : 1];
      return without(features, cell) != features;
    };
    const auto is_marked = [&](const Features& cell) {
      return shows(Mark::X, cell) || shows(Mark::O, cell);
    };
    if (std::count_if(start.begin(), start.end(), is_marked) > 1) {
      note(run, SearchLog::saw_a_move, "Its board has marks before our first move.");
      return std::nullopt;
    }
    mode.computer_starts = std::any_of(start.begin(), start.end(), [&](const Features& cell) {
      return shows(other(mode.our_mark), cell);
    });
    mode.start = [program = program_, answers, marks](const Limits& limits) {
      return std::make_unique<ClickRun>(program, answers, marks, limits);
    };
    return mode;
  }

  void note(const ClickRun& run, int nearness, const std::string& what) {
    const Transcript seen{
        .opening = run.output(), .inputs = run.inputs(), .answers = run.inputs().size()};
    log_.note(nearness, what + run.evidence(), replay_of(seen, {.is_clicked = true}));
  }

  void note_failure(const ClickRun& run, bool fails_unaided) {
    if (!run.missing().empty()) {
      return note(run, SearchLog::saw_a_move, run.lack_of_network());
    }
    if (run.cells() && fails_unaided && run.output().doubt.empty()) {
      failure_ = "A click on a cell does nothing, and its script fails." + run.evidence();
    }
  }

  std::shared_ptr<ViewerPool> program_;
  SearchLog log_;
  std::deque<std::vector<Answer>> queue_{1};
  std::map<Lines, std::size_t> screens_;  // After how many clicks each was first seen.
  std::set<std::string> levels_;
  std::set<std::tuple<bool, bool, Mark, int>> kinds_;
  std::string computer_button_;
  std::string failure_;
};

}  // namespace

Menu find_click_modes(const std::shared_ptr<ViewerPool>& program, const MenuOptions& options,
                      const Limits& limits) {
  return ButtonSearch(program, options, limits).run();
}

}  // namespace ttt::classroom
