// The one controller under the dialogue, the full screen and the page. It has no I/O and no clock.
//
// A front end turns its input into the calls below. After each it draws snapshot(), starts or
// cancels a job so as to be running job(), and merges each store that has changed.
//
// An input that is refused throws an Error for the person to read, and changes nothing.
#pragma once

#include <map>

#include "records/saved_game.hpp"
#include "session/friend_game.hpp"
#include "session/practice/course.hpp"
#include "session/session_state.hpp"

namespace ttt {

enum class Store : std::uint8_t { Shelf, Progress };

// The fields of a link, or an element's attributes.
using LinkFields = std::map<std::string, std::string>;

class Controller {
 public:
  // Starts with a classic game, and you to move. `unique` is a fresh random number.
  Controller(std::uint64_t seed, std::uint64_t unique);

  [[nodiscard]] Snapshot snapshot() const;
  [[nodiscard]] const Record& current_game() const { return state_.current(); }
  [[nodiscard]] Record game_to_save() const { return state_.top()->record(); }
  std::vector<Event> take_events() { return state_.games.take_events(); }

  // A move is one pick, or two: a piece, and where it goes. Ignored while no move is wanted.
  void pick(int cell);
  void put_down();

  // An action that is offered, or that works anywhere.
  void act(const Request& request);

  // A move or a command, as typed. Returns a command that is for the front end to carry out.
  std::optional<Request> type(std::string_view line, bool numpad = false);

  // Shows the front end's own news, such as a refusal or "Saved.", as the remark.
  void say(std::string text, Tone tone = Tone::Plain) { state_.say(std::move(text), tone); }

  // A new game, whose score goes on from the last if the game and the kind of opponent do.
  void begin(const Settings& settings);

  // Changes one of set_by_name()'s settings. A level or a name leaves the game as it is. Any other
  // brings back the latest game that fits, or else starts one.
  void choose(std::string_view name, std::string_view value);

  // A game with a score of its own. Chance starts afresh from `seed`, if there is one.
  void start(Record record, std::optional<std::uint64_t> seed = {});

  // A game from a file. A file never starts a process, so a bot's seat goes to the present
  // opponent.
  void open(Opened opened);

  // A game or a puzzle from a link: the settings, and `seed`, `board`, `moves` or `puzzle`. Other
  // fields are passed over.
  void follow(const LinkFields& fields);

  void start_puzzles(PuzzleRun run);

  // The core has no clock. The date, as in 2030-01-31, chooses the puzzle called "today".
  void set_date(std::string date) { date_ = std::move(date); }

  // Closes whatever else is going on. Without a seat you watch.
  FriendGame& start_friend_game(FriendOptions options, std::optional<Mark> seat);
  void leave_friend_game();

  // Null once it has been left.
  [[nodiscard]] FriendGame* friend_game() const { return friend_game_.lock().get(); }

  [[nodiscard]] const std::optional<Job>& job() const { return state_.job(); }

  // Either is ignored unless `id` is still that of job().
  void finish(std::uint32_t id, const Result& result);
  void fail(std::uint32_t id, const std::string& cause);

  [[nodiscard]] bool has_changed(Store store);

  // Takes in what is stored now, which other programs may have changed, and returns what to store
  // in its place. Throws NewerStore, or InvalidInput if it is damaged; it can then be merged with
  // "".
  std::string merge(Store store, std::string_view stored);

  // The current game, for a tab to find its own again; and all games, the latest first.
  [[nodiscard]] std::string bookmark() const { return state_.games.bookmark(); }
  [[nodiscard]] std::vector<Shelved> stored_games() const { return state_.games.shelf().games(); }

  // Takes up a bookmark's game just as it was.
  void restore(std::string_view bookmark);

 private:
  void act_anywhere(const Request& request);
  void dismiss_until(const std::function<bool(const Activity&)>& can_take);
  [[nodiscard]] PuzzleRun puzzle_run(const std::string& game, std::string_view which,
                                     std::string_view board = {}) const;
  [[nodiscard]] std::optional<Action> button_called(std::string_view words) const;
  void type_move(std::string_view line, bool numpad);
  void submit(Move move);

  SessionState state_;
  std::weak_ptr<FriendGame> friend_game_;
  std::string date_;
};

}  // namespace ttt
