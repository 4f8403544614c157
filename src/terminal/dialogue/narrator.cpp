#include "terminal/dialogue/narrator.hpp"

#include <algorithm>
#include <utility>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"
#include "terminal/drawing/reports.hpp"
#include "terminal/drawing/speech.hpp"
#include "terminal/drawing/values.hpp"

namespace ttt {
namespace {

std::string buttons_text(const Snapshot& snapshot) {
  if (snapshot.mode == Mode::Confirm) return {};
  std::vector<std::string> parts;
  for (const Button& button : snapshot.buttons) {
    const ActionInfo& info = info_of(button.action);
    if (!button.enabled || button.rank <= Rank::Usual) continue;
    const std::string label = lower_case(button.label);
    const bool is_plain = label == info.word || label == cat(info.word, '?');
    parts.push_back(is_plain ? usage_of(info) : cat(info.word, " (", label, ')'));
  }
  if (!snapshot.items.empty()) parts.insert(parts.begin(), tr("a number"));
  return parts.empty() ? "" : tr("Type {commands}.", either_of(parts));
}

std::string score_text(const Snapshot& snapshot) {
  const SeatScore& one = snapshot.standings[0];
  const SeatScore& two = snapshot.standings[1];
  return tr("Score: {name} {wins}, {other_name} {other_wins}, Ties {ties}", one.name, one.wins,
            two.name, two.wins, snapshot.ties);
}

std::string words_of(const Snapshot& snapshot, const Invitation& invitation) {
  std::vector<std::string> lines;
  if (snapshot.mode != Mode::Play) {
    lines = {snapshot.news, snapshot.status};
    if (snapshot.mode == Mode::Friend && is_available(Action::Review, snapshot)) {
      lines.push_back(score_text(snapshot));
    }
  } else if (snapshot.outcome) {
    // The five endings of the dialogue are fixed, for the scripts that read them.
    const bool you_win = snapshot.opponent.kind != Seat::Kind::Person &&
                         snapshot.outcome == win_for(snapshot.standings[0].mark);
    lines = {you_win ? tr("Player wins!") : snapshot.status, score_text(snapshot)};
  }
  for (const Paragraph& paragraph : snapshot.text) lines.push_back(paragraph.text);
  if (snapshot.mode == Mode::Friend) lines.push_back(snapshot.match->presence);
  if (awaits_friend(snapshot)) {
    lines.insert(lines.end(), {invitation.note, translate(send_this_link), invitation.link});
  }
  for (std::size_t i = 0; i < snapshot.items.size(); ++i) {
    const ListItem& item = snapshot.items[i];
    lines.push_back(cat(i + 1, ". ", trim(tr("{title}. {text}", item.title, item.detail))));
  }
  if (snapshot.mode == Mode::Play && snapshot.outcome) {
    lines.emplace_back(tr("Type review to go through the moves with the coach."));
  }
  lines.push_back(buttons_text(snapshot));
  std::erase(lines, "");
  return lines.empty() ? "" : join(lines, "\n") + '\n';
}

std::string coach_text(const Snapshot& snapshot) {
  std::string text;
  for (const Paragraph& paragraph : snapshot.text) text += paragraph.text + '\n';
  return text;
}

// The lines of `now` that are not in `before`. In a game with a friend, only changes are printed.
std::string new_lines(std::string_view before, std::string_view now) {
  const std::vector<std::string_view> old = split(before, "\n");
  std::string text;
  for (const std::string_view line : split(now, "\n")) {
    if (!contains(old, line)) text += cat(line, '\n');
  }
  return text;
}

}  // namespace

void Narrator::tell(Controller& controller) {
  const Snapshot snapshot = controller.snapshot();
  const std::vector<Event> events = controller.take_events();
  if (game_name_ != snapshot.info.name && !is_list(snapshot.mode) &&
      snapshot.mode != Mode::Confirm) {
    introduce(snapshot);
  }
  if (std::exchange(remark_number_, snapshot.remark_number) != snapshot.remark_number &&
      !snapshot.remark.text.empty()) {
    console_->say(snapshot.remark.text);
  }
  if (!events.empty() && snapshot.mode != Mode::Friend) board_.clear();
  const bool is_new_scene = title_ != snapshot.title && snapshot.mode == Mode::Practice;
  for (const Event& event : events) {
    if (snapshot.mode == Mode::Play) tell_event(snapshot, event);
  }
  if (std::exchange(title_, snapshot.title) != snapshot.title && !title_.empty()) {
    console_->say('\n', title_);
  }
  const std::string board = board_text(snapshot);
  if (std::exchange(board_, board) != board) {
    explain_signs(snapshot.annotations);
    console_->write(speak_ ? spoken_change(snapshot, is_new_scene) : board);
    words_.clear();
  }
  // While something is being shown, there is nothing to choose from.
  const bool is_showing_moves = controller.job() && snapshot.mode == Mode::Practice;
  const std::string words =
      is_showing_moves ? coach_text(snapshot) : words_of(snapshot, *invitation_);
  // A listener has heard the verdict on a move already, while it was being punished.
  const std::string heard =
      std::exchange(verdicts_, is_showing_moves && speak_ ? verdicts_ + words : "");
  const std::string before =
      std::exchange(with_friend_, snapshot.mode == Mode::Friend ? words : "");
  if (std::exchange(words_, words) == words) return;
  const std::string said = snapshot.mode == Mode::Friend ? before : heard;
  console_->write(snapshot.mode == Mode::Friend || !said.empty() ? new_lines(said, words) : words);
}

void Narrator::tell_event(const Snapshot& snapshot, const Event& event) {
  if (event.kind == Event::Kind::Began || event.kind == Event::Kind::Opened) {
    announce(snapshot, event.kind == Event::Kind::Began);
  }
  if (event.kind != Event::Kind::Moved) return;
  told_moves_.push_back(event.move);
  if (event.by_computer) return console_->say(tr("Computer's move: {move}", event.move));
  const SeatScore& mover = snapshot.standings[snapshot.standings[0].mark == event.mark ? 0 : 1];
  const bool is_you = snapshot.opponent.kind != Seat::Kind::Person && event.mark == snapshot.mark;
  if (speak_) console_->say(played_text({mover.name, is_you}, event.move));
}

void Narrator::explain_signs(const Annotations& annotations) {
  const bool has_signs =
      !annotations.threats.empty() || !annotations.cells.empty() || annotations.better;
  if (has_signs && !speak_ && !std::exchange(has_explained_signs_, true)) {
    console_->say(
        tr("The coach's signs: :X: a line to watch, ! ! a cell to watch, + + a good move."));
  }
}

void Narrator::show_board(const Snapshot& snapshot, std::string_view row) {
  console_->write(row.empty() ? board_text(snapshot) : speak_row(snapshot.view, row) + '\n');
}

void Narrator::show_help(const Snapshot& snapshot) {
  console_->write(paragraph(rules_text(snapshot.game)));
  for (const ActionInfo& info : all_actions()) {
    if (!is_available(info.action, snapshot)) continue;
    std::string usage = usage_of(info) + ' ';
    for (const std::string& line : wrap(translate(info.help), speak_ ? 200 : 60)) {
      console_->say("  ", padded(std::exchange(usage, ""), 16), line);
    }
  }
}

void Narrator::introduce(const Snapshot& snapshot) {
  const Game& game = snapshot.game;
  console_->write(
      paragraph(traits_of(game).is_classic ? typing_help(shape_of(game)) : rules_text(game)));
  console_->write(speak_ ? speak_legend(snapshot.view.shape, numpad_) + '\n'
                         : legend_text(game, numpad_));
  if (game_name_.empty()) {
    console_->say(
        tr("Type help for the rules and the commands, or menu for other games such as ultimate and "
           "gomoku."));
  }
  if (speak_ && game_name_.empty()) console_->say(tr("Type board to hear the board."));
  game_name_ = game.name();
}

void Narrator::announce(const Snapshot& snapshot, bool is_new) {
  const std::string_view stars = speak_ ? "" : "*****";
  console_->say('\n',
                trim(cat(stars, ' ', is_new ? tr("New Game") : tr("Saved Game"), ' ', stars)));
  const SeatScore& one = snapshot.standings[0];
  const SeatScore& two = snapshot.standings[1];
  console_->say(snapshot.opponent.is_computer()
                    ? tr("You are player {side}.", one.mark)
                    : tr("{name} is {side} and {other_name} is {other_side}.", one.name, one.mark,
                         two.name, two.mark));
  console_->say(snapshot.news);
}

// The board is read out only if it is another one, which the listener cannot know.
std::string Narrator::spoken_change(const Snapshot& snapshot, bool is_new_scene) {
  const std::vector<std::string> told = std::exchange(told_moves_, {});
  if (is_list(snapshot.mode)) return {};
  const std::optional<View> before = std::exchange(spoken_view_, snapshot.view);
  const std::optional<std::string> change =
      is_new_scene ? std::nullopt : speak_change(before, snapshot.view, told);
  return change ? *change + notes_text(snapshot) : board_text(snapshot);
}

std::string Narrator::board_text(const Snapshot& snapshot) const {
  if (is_list(snapshot.mode)) return {};
  if (awaits_friend(snapshot) && !speak_) {
    // The code must be light on dark, whatever the terminal's own colours.
    std::string code;
    for (const std::string& row : invitation_->qr_code) code += cat("\033[97;40m", row, "\033[m\n");
    return can_colour_ && locale_is_utf8() ? code : "";
  }
  return cat(speak_ ? speak_board(snapshot.view) : plain_board(snapshot.view, overlay_of(snapshot)),
             notes_text(snapshot), '\n');
}

// What goes under the board.
std::string Narrator::notes_text(const Snapshot& snapshot) const {
  const View& view = snapshot.view;
  std::vector<std::string> lines = {view.note, speak_ ? speak_forced_board(view) : ""};
  for (const Line& line : view.lines) {
    if (view.groups.empty()) {
      lines.push_back(tr("The line is {line}.", line_name(view.shape, line)));
    }
  }
  for (const Badge& badge : snapshot.badges) {
    if (speak_) {
      lines.push_back(cat(badge.cell < view.shape.cells() ? view.cells[badge.cell].name
                                                          : label_of(view, badge.cell),
                          ": ", badge.claim));
    }
  }
  if (!speak_) lines.push_back(snapshot.legend);
  std::erase(lines, "");
  return lines.empty() ? "" : join(lines, "\n") + '\n';
}

}  // namespace ttt
