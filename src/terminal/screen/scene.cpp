#include "terminal/screen/scene.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "session/phrases.hpp"
#include "terminal/drawing/reports.hpp"
#include "terminal/drawing/values.hpp"
#include "terminal/screen/input_line.hpp"

namespace ttt {
namespace {

Label label_of(const Paragraph& paragraph) {
  constexpr std::array inks = {Ink::Plain, Ink::Strong, Ink::Good, Ink::Bad,
                               Ink::Accent};  // By Tone.
  return {paragraph.text, inks[static_cast<std::size_t>(paragraph.tone)]};
}

// What to press or type for an action.
std::string key_name(Action action, const Snapshot& snapshot) {
  const ActionInfo& info = info_of(action);
  if (action == Action::Back || action == Action::Forward) {
    if (snapshot.open.empty() && snapshot.items.empty()) {
      return action == Action::Back ? tr("Left") : tr("Right");
    }
  }
  if (snapshot.mode == Mode::Confirm && action == Action::Next) return cat("y+", tr("Enter"));
  if (action == Action::Leave && snapshot.mode != Mode::Friend) return tr("Esc");
  if (action == Action::Delete) return "delete N";
  const std::optional<KeyBinding> binding =
      info.key == 0 ? std::nullopt : binding_of(cat(info.key), snapshot);
  if (!binding || binding->action != action) return cat(info.word);
  return cat(info.key, binding->needs_enter ? cat('+', tr("Enter")) : "");
}

// The foot has room for the commonest commands only; the help has the rest.
std::vector<KeyHint> footer_keys(const Snapshot& snapshot) {
  const bool in_play = snapshot.mode == Mode::Play;
  std::vector<KeyHint> keys;
  const auto add = [&](Action action, std::string key, const std::string& meaning) {
    if (key == meaning) key = tr("type");
    keys.push_back({std::move(key), meaning, {Key::Click, 0, -1 - static_cast<int>(action)}});
  };
  const bool chooses = !snapshot.open.empty() || !snapshot.items.empty();
  const bool has_default = std::any_of(snapshot.buttons.begin(), snapshot.buttons.end(),
                                       [](const Button& button) { return button.primary; });
  if (chooses || (in_play && !has_default)) {
    keys = {{tr("Arrows"), tr("move")},
            {tr("Enter"), snapshot.items.empty() ? tr("play") : tr("choose"), {Key::Enter}}};
  }
  for (const Button& button : snapshot.buttons) {
    const Action action = button.action;
    if (!button.is_in_sight() || (!button.enabled && button.rank != Rank::Usual)) continue;
    const bool by_enter = button.primary && !chooses && action != Action::Leave;
    add(action, by_enter ? tr("Enter") : key_name(action, snapshot), lower_case(button.label));
  }
  for (const Action action : {Action::Save, Action::Menu, Action::Help, Action::Quit}) {
    if (action != Action::Save || in_play) {
      add(action, key_name(action, snapshot), lower_case(translate(info_of(action).label)));
    }
  }
  return keys;
}

void add_score(std::vector<Label>& panel, const Snapshot& snapshot) {
  const Seat& opponent = snapshot.opponent;
  if (snapshot.mode == Mode::Play && opponent.is_computer()) {
    panel.push_back({tr("Level: {level}", computer_name(opponent))});
  }
  panel.emplace_back();
  for (const auto& [name, mark, wins] : snapshot.standings) {
    panel.push_back(
        {tr("{name} ({side}): {wins}", name, mark, wins), mark == Mark::X ? Ink::X : Ink::O});
  }
  if (!snapshot.standings.empty()) panel.push_back({tr("Ties: {ties}", snapshot.ties)});
}

bool link_fits_below(const Invitation& invitation, int window_width) {
  return text_width(invitation.link) + 2 <= window_width;
}

std::vector<Label> panel_of(const Snapshot& snapshot, const Invitation& invitation,
                            int window_width) {
  const bool is_game = snapshot.mode == Mode::Play || snapshot.mode == Mode::Friend;
  std::vector<Label> panel = {
      {snapshot.title.empty() ? snapshot.info.title : snapshot.title, Ink::Strong}};
  if (is_game && snapshot.is_guest) panel.push_back({tr("Guest game.")});
  if (is_game) add_score(panel, snapshot);
  const bool is_over = is_game && snapshot.outcome;
  panel.emplace_back();
  for (const Label& line : {Label{snapshot.news},
                            {snapshot.status, is_over ? Ink::Accent : Ink::Strong},
                            {snapshot.view.note},
                            {snapshot.mode == Mode::Friend ? snapshot.match->presence : ""}}) {
    if (!line.text.empty()) panel.push_back(line);
  }
  if (is_over && snapshot.mode == Mode::Play) {
    panel.insert(panel.end(),
                 {{}, {tr("Press Enter to play again, or review the game with the coach.")}});
  }
  for (const Paragraph& paragraph : snapshot.text) {
    panel.insert(panel.end(), {{}, label_of(paragraph)});
  }
  if (awaits_friend(snapshot)) {
    if (!invitation.note.empty()) panel.insert(panel.end(), {{}, {invitation.note}});
    panel.insert(panel.end(), {{}, {translate(send_this_link)}});
    if (!link_fits_below(invitation, window_width)) panel.push_back({invitation.link, Ink::Accent});
  }
  if (!snapshot.remark.text.empty()) panel.insert(panel.end(), {{}, label_of(snapshot.remark)});
  if (!snapshot.goal.empty() && snapshot.text.empty()) {
    panel.insert(panel.end(), {{}, {snapshot.goal, Ink::Faint}});
  }
  if (!snapshot.legend.empty()) panel.insert(panel.end(), {{}, {snapshot.legend, Ink::Faint}});
  return panel;
}

Picture board_picture(const Snapshot& snapshot, const SceneOptions& options, Size room) {
  const View& view = snapshot.view;
  Overlay overlay = overlay_of(snapshot);
  overlay.highlights = true;
  if (!snapshot.open.empty()) overlay.cursor = options.cursor;
  // The coach calls cells by name, so a small board shows them.
  for (int cell = 0;
       view.shape.is_3x3() && view.layout == BoardLayout::Squares && cell < view.shape.cells();
       ++cell) {
    if (view.cells[cell].mark()) continue;
    overlay.labels.try_emplace(cell, Label{view.cells[cell].name, Ink::Faint});
    if (options.numpad) overlay.boxes[cell] = box_number(view.shape, cell, true);
  }
  return draw_board(view, overlay, room, options.unicode);
}

Picture block_picture(const std::vector<std::string>& block) {
  Picture picture{Canvas({text_width(block.front()), static_cast<int>(block.size())}), {}};
  for (int y = 0; y < std::ssize(block); ++y) picture.canvas.write(0, y, block[y], Ink::Code);
  return picture;
}

}  // namespace

Page draw_snapshot(const Snapshot& snapshot, const SceneOptions& options) {
  Page page = Screen::blank_page();
  if (is_list(snapshot.mode)) {
    draw_list(page, {{snapshot.title, Ink::Strong}, {snapshot.status}, label_of(snapshot.remark)},
              snapshot.items, options.cursor, options.prompt, footer_keys(snapshot));
    return page;
  }
  const auto picture = [&](Size room) {
    if (awaits_friend(snapshot) && options.unicode && options.colour &&
        !options.invitation.qr_code.empty()) {
      Picture code = block_picture(options.invitation.qr_code);
      if (code.canvas.size().fits(room)) return code;
    }
    return board_picture(snapshot, options, room);
  };
  const bool shows_link = options.prompt.text.empty() && awaits_friend(snapshot) &&
                          link_fits_below(options.invitation, page.canvas.size().width);
  draw_scene(page, picture, panel_of(snapshot, options.invitation, page.canvas.size().width),
             shows_link ? Label{options.invitation.link, Ink::Accent} : options.prompt,
             footer_keys(snapshot));
  return page;
}

std::optional<Action> clicked_action(const Keystroke& key) {
  if (key.key != Key::Click || key.target >= 0) return std::nullopt;
  return static_cast<Action>(-1 - key.target);
}

std::string help_text(const Snapshot& snapshot) {
  std::string text =
      sentences({rules_text(snapshot.game), tr("Or click a cell, or use the arrows and Enter.")}) +
      "\n\n";
  for (const ActionInfo& info : all_actions()) {
    if (!is_available(info.action, snapshot) || info.action == Action::Board) continue;
    const std::string key = key_name(info.action, snapshot);
    std::string start = cat(padded(key == info.word ? "" : key + ' ', 9), usage_of(info), ' ');
    for (const std::string& line : wrap(translate(info.help), 50)) {
      text += cat("  ", padded(std::exchange(start, ""), 25), line, '\n');
    }
  }
  return cat(text, '\n', tr("[X] last move, *X* winning line, (X) about to vanish, <X> picked up."),
             '\n',
             tr("From the coach: + + a good move, ! ! look here, dots a line that is threatened."));
}

}  // namespace ttt
