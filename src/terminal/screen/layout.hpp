// The parts that the pages share: a board with text beside it, and the keys at the foot.
#pragma once

#include <functional>

#include "session/snapshot.hpp"
#include "terminal/drawing/picture.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

struct KeyHint {
  std::string key;
  std::string meaning;
  Keystroke event{};  // What a click on it does.
};

Keystroke key_event(char letter);

// Returns the number of rows that they take.
int draw_keys(Page& page, const std::vector<KeyHint>& keys);

// Fills the page above the keys. A click on a cell is a Click with its number. Each of the `panel`
// labels is a paragraph, and an empty one is a gap. `prompt` goes on a row of its own.
void draw_scene(Page& page, const std::function<Picture(Size room)>& draw_picture,
                const std::vector<Label>& panel, const Label& prompt,
                const std::vector<KeyHint>& keys);

// The same for a list, of which `chosen` stays in sight. A click on an entry has its number.
void draw_list(Page& page, const std::vector<Label>& heading, const std::vector<ListItem>& items,
               int chosen, const Label& prompt, const std::vector<KeyHint>& keys);

// Shows a long text until a key other than up or down is pressed.
void show_text(Screen& screen, const std::string& title, const std::string& text);

}  // namespace ttt
