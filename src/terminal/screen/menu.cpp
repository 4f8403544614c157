#include "terminal/screen/menu.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "computer/computer.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"
#include "terminal/dialogue/console.hpp"
#include "terminal/screen/layout.hpp"

namespace ttt {
namespace {

enum class Field : std::uint8_t { Game, Players, Level, First, Mark };

constexpr int field_count = 5;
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
  [[nodiscard]] bool applies(Field field) const {
    return settings_.opponent.is_computer() || (field != Field::Level && field != Field::First);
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
      do {
        field_ =
            Field(cycled(static_cast<int>(field_), event.key == Key::Up ? -1 : 1, field_count));
      } while (!applies(field_));
    } else if (event.key == Key::Left || event.key == Key::Right || event.is(' ')) {
      change(event.key == Key::Left ? -1 : 1);
    } else if (event.key == Key::Click && event.target < field_count) {
      field_ = Field(event.target);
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
    Seat& opponent = settings_.opponent;
    switch (field_) {
      case Field::Game:
        return choose_game(games_[cycled(game_, step, static_cast<int>(games_.size()))].name);
      case Field::Players:
        set_by_name(settings_, "players", opponent.is_computer() ? "2" : "1");
        settings_.first = opponent.is_computer() ? First::Toss : First::You;
        return;
      case Field::Level:
        opponent = {Seat::Kind::Level,
                    Level(cycled(static_cast<int>(opponent.level), step, all_levels.size()))};
        return;
      case Field::First:
        settings_.first = First(cycled(static_cast<int>(settings_.first), step, 3));
        return;
      case Field::Mark:
        const int choice = cycled(settings_.mark ? static_cast<int>(*settings_.mark) : 2, step, 3);
        settings_.mark = choice == 2 ? std::nullopt : std::optional(Mark(choice));
    }
  }

  // The field's name, its value, and a remark.
  [[nodiscard]] std::array<std::string, 3> row(Field field) const {
    const Seat& opponent = settings_.opponent;
    const bool alone = opponent.is_computer();
    switch (field) {
      case Field::Game: return {tr("Game"), games_[game_].title, ""};
      case Field::Players:
        return {tr("Players"), players_text(opponent),
                alone ? tr("You against the computer.") : tr("Two people.")};
      case Field::Level:
        return {tr("Level"), computer_name(opponent),
                opponent.kind == Seat::Kind::Level
                    ? describe(opponent.level, is_solved(Game(settings_.game)))
                    : ""};
      case Field::First: return {tr("Who starts"), first_title(settings_.first), ""};
      default:
        return {alone ? tr("Your mark") : tr("Player {number}", 1),
                settings_.mark ? cat(*settings_.mark) : tr("either"),
                settings_.mark ? "" : tr("Whoever starts is X.")};
    }
  }

  void draw_fields(Page& page, int x, int y) const {
    int values_x = x + 14;
    for (int index = 0; index < field_count; ++index) {
      values_x = std::max(values_x, x + 3 + text_width(row(Field(index))[0]));
    }
    for (int index = 0; index < field_count; ++index, ++y) {
      if (!applies(Field(index))) continue;
      const auto [name, value, remark] = row(Field(index));
      page.canvas.write(x + 2, y, name);
      const int after =
          page.canvas.write(values_x, y, localised(cat("< ", value, " >")), Ink::Strong);
      if (is_wide(page)) {
        write_remark(page, std::max(after + 1, values_x + 14), y, remark, Ink::Faint);
      }
      if (Field(index) == field_) page.canvas.invert({values_x, y, after - values_x, 1});
      page.click_areas.push_back({{x, y, widest, 1}, {Key::Click, 0, index}});
    }
  }

  // Shows a part of the list if it has only `room` rows.
  void draw_games(Page& page, int x, int y, int room) const {
    const int first = std::max(game_ - room + 1, 0);
    int widest_title = 0;
    for (const GameInfo& game : games_) {
      widest_title = std::max(widest_title, text_width(game.title));
    }
    for (int index = first; index < std::min(first + room, static_cast<int>(games_.size()));
         ++index, ++y) {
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
    if (!typed_.empty()) note = tr("Rows, columns and line length: {typed}", typed_ + '_');
    int y = bottom - 3 + (message_.empty() ? 1 : 0);
    for (const std::string& line : wrap(message_.empty() ? note : message_, window.width - x - 2)) {
      page.canvas.write(x + 2, y++, line, message_.empty() ? Ink::Plain : Ink::Bad);
    }
    return page;
  }

  Settings settings_;
  std::vector<GameInfo> games_;
  int game_ = 0;
  Field field_ = Field::Game;
  std::string resume_hint_;
  std::string typed_;
  std::string message_;
};

}  // namespace

MenuChoice run_menu(Screen& screen, Settings settings, const std::optional<Record>& latest) {
  return Menu(std::move(settings), latest).run(screen);
}

}  // namespace ttt
