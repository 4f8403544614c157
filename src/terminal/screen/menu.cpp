#include "terminal/screen/menu.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "game/catalogue.hpp"
#include "session/fields.hpp"
#include "session/phrases.hpp"
#include "terminal/dialogue/console.hpp"
#include "terminal/screen/layout.hpp"

namespace ttt {
namespace {

constexpr int field_count = 5;  // At most.
constexpr int widest = 68;

int cycled(int value, int step, int count) { return (value + step + count) % count; }

// A remark at the end of a row. One that is too long ends after a whole word.
void write_remark(Page& page, int x, int y, const std::string& text, Ink ink) {
  const int room = page.canvas.size().width - x;
  if (room > 3) {
    page.canvas.write(x, y, text_width(text) <= room ? text : wrap(text, room - 3)[0] + "...", ink);
  }
}

bool is_wide(const Page& page) { return page.canvas.size().width >= widest; }

// The other ways on from the start screen.
struct Shortcut {
  char key;
  std::string_view meaning;
  MenuChoice::Kind kind;
};

constexpr std::array<Shortcut, 5> shortcuts = {
    {{'l', msgid("learn"), MenuChoice::Kind::Learn},
     {'p', msgid("puzzles"), MenuChoice::Kind::Puzzle},
     {'d', msgid("daily puzzle"), MenuChoice::Kind::Daily},
     {'y', msgid("your games"), MenuChoice::Kind::Games},
     {'f', msgid("invite a friend"), MenuChoice::Kind::Invite}}};

class Menu {
 public:
  Menu(Settings settings, const std::optional<Record>& latest)
      : settings_(std::move(settings)), games_(catalogue()) {
    choose_game(settings_.game);
    if (latest) {
      resume_hint_ =
          trn("Or g to go on: {game}, {count} move.", "Or g to go on: {game}, {count} moves.",
              game_title(*latest), latest->game.moves().size());
    }
  }

  MenuChoice run(Screen& screen) {
    for (;;) {
      const Keystroke event = screen.present(draw());
      if (event.key == Key::None) continue;
      message_.clear();
      // After the third comma come options, whose letters are no shortcuts.
      if (event.key == Key::Character && std::count(typed_.begin(), typed_.end(), ',') >= 3) {
        edit_line(typed_, event);
        continue;
      }
      if (event.is('q')) throw Quit();
      if (event.key == Key::Enter && take_typed_board()) return {MenuChoice::Kind::Play, settings_};
      const bool goes_on = event.is('g') || (event.key == Key::Escape && typed_.empty());
      if (goes_on && !resume_hint_.empty()) return {MenuChoice::Kind::Resume, settings_};
      for (const Shortcut& shortcut : shortcuts) {
        if (event.is(shortcut.key) && take_typed_board()) return {shortcut.kind, settings_};
      }
      handle(event);
    }
  }

 private:
  // The game, and the settings that are a choice.
  [[nodiscard]] std::vector<Field> fields() const {
    std::vector<Field> all = fields_of(settings_);
    std::erase_if(all, [](const Field& field) { return !field.applies || field.options.empty(); });
    Field game{"game", tr("Game"), settings_.game};
    for (const GameInfo& info : games_) game.options.push_back({info.name, info.title});
    all.insert(all.begin(), std::move(game));
    return all;
  }

  void choose_game(std::string_view name) {
    const GameInfo info = describe_game(name);
    const auto found = std::find_if(games_.begin(), games_.end(),
                                    [&](const GameInfo& each) { return each.name == info.name; });
    game_ = static_cast<int>(found - games_.begin());
    if (found == games_.end()) games_.push_back(info);
    settings_.game = info.name;
  }

  bool take_typed_board() {
    try {
      if (!typed_.empty()) choose_game(std::exchange(typed_, ""));
      return true;
    } catch (const InvalidInput& error) {
      message_ = error.what();
      return false;
    }
  }

  void handle(const Keystroke& event) {
    if (event.key == Key::Up || event.key == Key::Down) {
      field_ = cycled(field_, event.key == Key::Up ? -1 : 1, static_cast<int>(fields().size()));
    } else if (event.key == Key::Left || event.key == Key::Right || event.is(' ')) {
      change(event.key == Key::Left ? -1 : 1);
    } else if (event.key == Key::Click && event.target < field_count) {
      field_ = event.target;
      change(1);
    } else if (event.key == Key::Click || event.is('c')) {
      choose_game(games_[std::max(event.target - field_count, 0)].name);
    } else if (event.key == Key::Escape) {
      typed_.clear();
    } else if (event.key == Key::Backspace || event.is(',') ||
               is_digit(letter_on_key(event.character))) {
      edit_line(typed_, event);
    }
  }

  void change(int step) {
    const Field field = fields()[field_];
    set_by_name(settings_, field.name, field.option(step).value);
    choose_game(settings_.game);
  }

  void draw_fields(Page& page, int x, int y) const {
    const std::vector<Field> all = fields();
    int values_x = x + 14;
    for (const Field& field : all) values_x = std::max(values_x, x + 3 + text_width(field.label));
    for (int index = 0; index < std::ssize(all); ++index, ++y) {
      const Option& chosen = all[index].option();
      page.canvas.write(x + 2, y, all[index].label);
      const int after =
          page.canvas.write(values_x, y, localised(cat("< ", chosen.label, " >")), Ink::Strong);
      if (is_wide(page)) {
        write_remark(page, std::max(after + 1, values_x + 14), y, chosen.note, Ink::Faint);
      }
      if (index == field_) page.canvas.invert({values_x, y, after - values_x, 1});
      page.click_areas.push_back({{x, y, widest, 1}, {Key::Click, 0, index}});
    }
  }

  // Shows a part of the list if it has only `room` rows, with dots where it goes on.
  void draw_games(Page& page, int x, int y, int room) const {
    const int count = static_cast<int>(games_.size());
    const int first = std::max(std::min(game_ - (room / 2), count - room), 0);
    for (const int hidden : {first - 1, first + room}) {
      if (hidden < 0 || hidden >= count) continue;
      page.canvas.write(x + 2, y + hidden - first, "...");
      page.click_areas.push_back(
          {{x, y + hidden - first, widest, 1}, {Key::Click, 0, field_count + hidden}});
    }
    int widest_title = 0;
    for (const GameInfo& game : games_) {
      widest_title = std::max(widest_title, text_width(game.title));
    }
    for (int index = first; index < std::min(first + room, count); ++index, ++y) {
      const bool chosen = index == game_;
      page.canvas.write(x, y, localised(cat(chosen ? "> " : "  ", games_[index].title)),
                        chosen ? Ink::Accent : Ink::Plain);
      if (is_wide(page)) {
        write_remark(page, x + widest_title + 4, y, games_[index].summary,
                     chosen ? Ink::Plain : Ink::Faint);
      }
      page.click_areas.push_back({{x, y, widest, 1}, {Key::Click, 0, field_count + index}});
    }
  }

  [[nodiscard]] Page draw() const {
    Page page = Screen::blank_page();
    page.needs = {44, 14};
    std::vector<KeyHint> keys = {{tr("Enter"), tr("play"), {Key::Enter}},
                                 {tr("Arrows"), tr("choose"), {Key::Right}},
                                 {"c", tr("classic"), key_event('c')},
                                 {"7,7,5", tr("any board")}};
    for (const Shortcut& shortcut : shortcuts) {
      keys.push_back({cat(shortcut.key), translate(shortcut.meaning), key_event(shortcut.key)});
    }
    keys.push_back({"q", tr("quit"), key_event('q')});
    const Size window = page.canvas.size();
    const int height = window.height - draw_keys(page, keys);
    const int x = std::max((window.width - widest) / 2, 0);
    const int top = std::max((height - 22) / 2, 0);
    const int bottom = std::min(top + 22, height);

    const int after = page.canvas.write(x + 2, top, tr("Tic Tac Toe"), Ink::Strong);
    page.canvas.write(after + 3, top, tr("Press Enter to play."), Ink::Accent);
    page.click_areas.push_back({{x, top, widest, 1}, {Key::Enter}});
    page.canvas.write(after + 3, top + 1, localised(resume_hint_));
    page.click_areas.push_back({{x, top + 1, widest, 1}, key_event('g')});
    draw_fields(page, x, top + 3);
    draw_games(page, x, top + 9, bottom - top - 12);
    std::string note = tr("With a screen reader, start with: tictactoe --speak");
    if (!typed_.empty()) note = tr("Rows, columns, line length and options: {typed}", typed_ + '_');
    int y = bottom - 3 + (message_.empty() ? 1 : 0);
    for (const std::string& line : wrap(message_.empty() ? note : message_, window.width - x - 2)) {
      page.canvas.write(x + 2, y++, line, message_.empty() ? Ink::Plain : Ink::Bad);
    }
    return page;
  }

  Settings settings_;
  std::vector<GameInfo> games_;
  int game_ = 0;
  int field_ = 0;
  std::string resume_hint_;
  std::string typed_;
  std::string message_;
};

}  // namespace

MenuChoice run_menu(Screen& screen, Settings settings, const std::optional<Record>& latest) {
  return Menu(std::move(settings), latest).run(screen);
}

}  // namespace ttt
