#include "classroom/gradebook/feedback.hpp"

#include <cmath>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/gradebook/points.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt::classroom {
namespace {

std::string indented(const std::string& text) {
  return text.empty() ? "" : "    " + replaced(text, "\n", "\n    ") + '\n';
}

std::string drawn(const Statement& statement) {
  int width = 1;
  for (const std::string& cell : statement.board) width = std::max(width, text_width(cell));
  const std::string dashes(width + 2, '-');
  std::string text = statement.text;
  for (std::size_t cell = 0; cell < statement.board.size(); ++cell) {
    if (cell == 3 || cell == 6) text += cat("\n    ", dashes, '+', dashes, '+', dashes);
    text += cat(cell % 3 == 0 ? "\n     " : " | ", padded(statement.board[cell], width));
  }
  return text;
}

// The lines that make one move, or the things that are clicked for it.
std::string as_entered(const Lines& inputs, const Marks& marks) {
  std::string text;
  for (const std::string& input : inputs) {
    std::string word = input.empty() ? tr("(Enter alone)") : printable(input);
    if (marks.is_clicked()) word = contains(cell_names, input) ? translate(input) : quote(input);
    // Ultimate's "centre" is an adjective in some languages.
    if (marks.is_clicked() && input == "centre") word = tr("the centre");
    text = text.empty() ? word : tr("{first}, then {second}", text, word);
  }
  return text;
}

std::string how_to_see(const Finding& finding, const Marks& marks) {
  if (marks.is_cs50() && !finding.inputs.empty()) {
    return cat(tr("Call this:"), "\n    ", finding.inputs[0], '\n');
  }
  if (finding.game.frames.size() < 2) return "";
  std::string text = marks.is_clicked() ? tr("To see it, click these in turn:")
                                        : tr("To see it, type these, with Enter after each:");
  for (const Frame& frame : finding.game.frames) {
    if (!frame.inputs.empty()) text += "\n    " + as_entered(frame.inputs, marks);
  }
  return text + '\n';
}

// Why points were lost or given. Empty where the points say it all.
std::string reasons_for(const ScoreItem& item, const Marks& marks) {
  const Finding& finding = item.finding;
  Lines parts;
  if (finding.result == Result::Fail && item.result() == Result::Fail) {
    parts.push_back(cat(how_to_see(finding, marks), tr("Expected: {what}", drawn(finding.expected)),
                        '\n', tr("Instead: {what}", drawn(finding.got))));
  }
  if (finding.result == Result::Unknown && item.is_lost() && finding.game.frames.size() > 1) {
    parts.push_back(how_to_see(finding, marks) + drawn({"", finding.game.frames.back().board}));
  }
  if (item.result() == Result::Absent && item.worth) {
    parts.push_back(item.is_lost()
                        ? tr("The program has no such part.")
                        : tr("Nothing is typed into this program, so this costs nothing."));
  }
  if (!item.correction.comment.empty()) {
    parts.push_back(tr("Your teacher says: {comment}", item.correction.comment));
  }
  return join(parts, "\n");
}

std::string heading_of(const Score& score) {
  const std::string& name = score.submission->name;
  std::string text = score.title.empty() ? "" : printable(score.title) + '\n';
  if (name != ".") text += printable(name) + '\n';
  text += tr("Points: {points} of {total}", points_text(score.points), points_text(score.total()));
  if (!score.is_decided()) {
    text += '\n' + tr("Still to be decided: {points}", points_text(score.undecided));
  }
  if (!score.comment.empty()) text += "\n\n" + tr("Your teacher says: {comment}", score.comment);
  return text + '\n';
}

std::string share_of(const ScoreItem& item) {
  if (!item.worth) return "";
  return cat(item.earned ? points_text(*item.earned) : "?", '/', points_text(*item.worth));
}

bool has_share(const ScoreItem& item) {
  return item.finding.result == Result::Unknown && item.worth && item.earned > 0 &&
         item.earned < item.worth && !item.demand.empty();
}

// One mark for a whole program is stored as equal shares, which say nothing of any one criterion.
// Their sum, if there are such.
std::optional<ScoreItem> whole_mark(const Score& score) {
  ScoreItem whole{{}, msgid("Your teacher has marked the rest as a whole"), 0.0};
  whole.earned = 0;
  std::vector<ScoreItem> shares;
  std::copy_if(score.items.begin(), score.items.end(), std::back_inserter(shares), has_share);
  for (const ScoreItem& item : shares) {
    *whole.worth += *item.worth;
    *whole.earned += *item.earned;
  }
  const auto is_equal_share = [&](const ScoreItem& item) {
    return std::abs(*item.earned - (*item.worth * *whole.earned / *whole.worth)) < 0.011 &&
           item.correction.comment.empty();
  };
  const bool is_one =
      shares.size() > 3 && std::all_of(shares.begin(), shares.end(), is_equal_share);
  return is_one ? std::optional(whole) : std::nullopt;
}

}  // namespace

std::string feedback_text(const Score& score) {
  std::string text = heading_of(score) + '\n';
  const Finding& runs = score.marks->findings[0];
  const std::optional<ScoreItem> whole = whole_mark(score);
  if (runs.result == Result::Unknown && !score.marks->was_played() && score.points < score.out_of &&
      !whole) {
    for (const std::string_view line : split(runs.text, "\n")) {
      if (line.find(" --") == std::string_view::npos) text += cat(line, '\n');  // Not our flags.
    }
    text += '\n';
  }
  for (const ScoreItem& item : score.items) {
    // That it does not run explains the rest, whether it counts or not.
    if (!item.worth && (score.marks->was_played() || item.result() != Result::Fail)) continue;
    if (whole && has_share(item)) continue;
    std::string what = translate(item.demand);
    if (score.marks->is_cs50() || what.empty()) what = sentences({printable(item.name()), what});
    const std::string reasons = reasons_for(item, *score.marks);
    text += cat(padded(share_of(item), 9), ' ', what, '\n', indented(reasons),
                reasons.empty() ? "" : "\n");
  }
  return whole ? cat(text, padded(share_of(*whole), 9), ' ', translate(whole->demand), '\n') : text;
}

std::string details_of(const ScoreItem& item, const Score& score) {
  const std::string reasons = reasons_for(item, *score.marks);
  const bool has_own_words = !item.is_corrected() && !item.finding.text.empty();
  return std::string(trim(cat(has_own_words ? item.finding.text : "", '\n', reasons)));
}

std::string report_text(const Score& score) {
  const Marks& marks = *score.marks;
  std::string text = heading_of(score);
  if (!marks.entry.empty()) text += cat("The program is ", printable(marks.entry), ".\n");
  for (const std::string& mode : marks.modes) text += cat("We played it ", mode, ".\n");
  for (const Lines& remarks : {marks.remarks.warnings, marks.remarks.notes}) {
    for (const std::string& remark : remarks) text += remark + '\n';
  }
  text += '\n';
  for (const ScoreItem& item : score.items) {
    text += cat(padded(item.result() == Result::Fail ? "FAIL" : cat(item.result()), 9),
                padded(printable(item.name()), 13), ' ', padded(share_of(item), 7), ' ',
                translate(item.demand), '\n', indented(details_of(item, score)));
    if (!marks.was_played()) return text + "Nothing else could be tried.\n";
  }
  return text;
}

}  // namespace ttt::classroom
