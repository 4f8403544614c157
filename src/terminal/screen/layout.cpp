#include "terminal/screen/layout.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace ttt {
namespace {

constexpr int narrowest_panel = 24;
constexpr int widest_panel = 44;
constexpr int gap = 3;

void draw_panel(Canvas& canvas, const Rect& area, const std::vector<Label>& panel) {
  std::vector<Label> lines;
  for (const Label& paragraph : panel) {
    if (paragraph.text.empty() && !lines.empty() && !lines.back().text.empty()) {
      lines.emplace_back();
    }
    for (std::string& line : wrap(localised(paragraph.text), area.width)) {
      lines.push_back({std::move(line), paragraph.ink});
    }
  }
  // The newest text is at the bottom, so lines are dropped from the top.
  const int hidden = std::max(static_cast<int>(lines.size()) - area.height, 0);
  for (int i = hidden; i < std::ssize(lines); ++i) {
    canvas.write(area.x, area.y + i - hidden, lines[i].text, lines[i].ink);
  }
}

// The end of a long prompt is where the typing is.
void draw_prompt(Canvas& canvas, int y, const Label& prompt) {
  const int overflow = std::max(text_width(prompt.text) + 2 - canvas.size().width, 0);
  canvas.write(1 - overflow, y, prompt.text, prompt.ink);
}

}  // namespace

Keystroke key_event(char letter) { return {Key::Character, static_cast<char32_t>(letter)}; }

int draw_keys(Page& page, const std::vector<KeyHint>& keys) {
  const Size window = page.canvas.size();
  std::vector<Rect> places;
  Rect place{1, 0, 0, 1};
  for (const KeyHint& hint : keys) {
    place.width = text_width(hint.key) + 1 + text_width(hint.meaning);
    if (place.x > 1 && place.x + place.width > window.width) {
      place = {1, place.y + 1, place.width, 1};
    }
    places.push_back(place);
    place.x += place.width + 2;
  }
  const int rows = place.y + 1;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Rect& area = places[i];
    area.y += window.height - rows;
    const int after = page.canvas.write(area.x, area.y, keys[i].key, Ink::Strong);
    page.canvas.write(after + 1, area.y, keys[i].meaning, Ink::Faint);
    page.click_areas.push_back({area, keys[i].event});
  }
  return rows;
}

void draw_scene(Page& page, const std::function<Picture(Size room)>& draw_picture,
                const std::vector<Label>& panel, const Label& prompt,
                const std::vector<KeyHint>& keys) {
  const Size window = page.canvas.size();
  // Two rows are kept for the keys even if they need one, so that the board does not move.
  const int foot = std::max(draw_keys(page, keys), 2) + 1;
  const int height = window.height - foot;
  const int beside = 2 + gap + narrowest_panel;
  const Picture picture = draw_picture({window.width - beside, height});
  const Size board = picture.canvas.size();
  page.needs = {board.width + beside, std::max(board.height + foot, 14)};

  const int panel_width = std::min(window.width - board.width - gap - 2, widest_panel);
  const int left = (window.width - board.width - gap - panel_width) / 2;
  const int top = std::max((height - board.height) / 2, 0);
  page.canvas.paste(left, top, picture.canvas);
  for (int cell = 0; cell < std::ssize(picture.cells); ++cell) {
    Rect area = picture.cells[cell];
    area.x += left;
    area.y += top;
    page.click_areas.push_back({area, {Key::Click, 0, cell}});
  }
  const int panel_top = std::min(top, std::max((height - 18) / 2, 0));
  draw_panel(page.canvas, {left + board.width + gap, panel_top, panel_width, height - panel_top},
             panel);
  draw_prompt(page.canvas, height, prompt);
}

void draw_list(Page& page, const std::vector<Label>& heading, const std::vector<ListItem>& items,
               int chosen, const Label& prompt, const std::vector<KeyHint>& keys) {
  constexpr int heading_rows = 4;
  const Size window = page.canvas.size();
  const int height = window.height - draw_keys(page, keys) - 1;
  page.needs = {44, 14};
  draw_panel(page.canvas, {2, 0, window.width - 4, heading_rows}, heading);
  int column = 0;
  for (const ListItem& entry : items) column = std::max(column, text_width(entry.title));
  const int first = std::max(chosen - (height - heading_rows) + 1, 0);
  for (int index = first, y = heading_rows; index < std::ssize(items) && y < height; ++index, ++y) {
    const ListItem& entry = items[index];
    page.canvas.write(0, y,
                      cat(index == chosen ? "> " : "  ", index < 9 ? " " : "", index + 1, ". ",
                          localised(entry.title)),
                      index == chosen ? Ink::Accent : Ink::Plain);
    page.canvas.write(std::min(column, window.width / 2) + 6, y, localised("  " + entry.detail),
                      entry.done ? Ink::Good : Ink::Faint);
    page.click_areas.push_back({{0, y, window.width, 1}, {Key::Click, 0, index}});
  }
  draw_prompt(page.canvas, height, prompt);
}

void show_text(Screen& screen, const std::string& title, const std::string& text) {
  for (int top = 0;;) {
    Page page = Screen::blank_page();
    const Size window = page.canvas.size();
    const std::vector<std::string> lines = wrap(localised(text), std::min(window.width - 2, 78));
    const int room = window.height - 2;
    const int last_top = std::max(static_cast<int>(lines.size()) - room, 0);
    top = std::clamp(top, 0, last_top);
    page.canvas.write(1, 0, title, Ink::Strong);
    for (int y = 0; y < room && top + y < std::ssize(lines); ++y) {
      page.canvas.write(1, y + 1, lines[top + y]);
    }
    // TRANSLATORS: The names of keys, and what they do, for the foot of the terminal. Keep them
    // short.
    std::vector<KeyHint> keys = {{tr("Enter"), tr("back"), {Key::Enter}}};
    if (last_top > 0) keys.push_back({tr("Up/Down"), tr("scroll"), {Key::Down}});
    draw_keys(page, keys);
    const Key key = screen.present(page).key;
    if (key != Key::Up && key != Key::Down && key != Key::None) return;
    top += (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0);
  }
}

}  // namespace ttt
