// The one controller under the dialogue, the full screen and the page. It has no I/O and reads no
// clock of its own.
//
// A front end turns its input into the calls below. After each it draws snapshot(), starts or
// cancels a job so as to be running job(), and merges each store that has changed.
//
// An input that is refused throws an Error for the person to read, and changes nothing.
#pragma once

#include "records/saved_game.hpp"
#include "session/friend_activity.hpp"
#include "session/practice/course.hpp"
#include "session/session_state.hpp"

namespace ttt {

enum class Store : std::uint8_t { Shelf, Progress };

class Controller {
 public:
  // Starts with a classic game, and you to move. `unique` is a fresh random number.
  Controller(std::uint64_t seed, std::uint64_t unique);

  [[nodiscard]] Snapshot snapshot() const;

  // The fields that lead to what is on the board, as in "game=misere&moves=B2". Empty while a
  // position that is being set up is impossible.
  [[nodiscard]] std::string link() const;

  [[nodiscard]] const Record& current_game() const { return state_.current(); }
  [[nodiscard]] const Settings& settings() const { return state_.games.settings(); }
  [[nodiscard]] Settings own_settings() const { return state_.games.own_settings(); }
  [[nodiscard]] const Shelf& shelf() const { return state_.games.shelf(); }
  [[nodiscard]] SavedGame game_to_save() const;
  void set_clock(Clock clock) { state_.games.clock = std::move(clock); }
  std::vector<Event> take_events() { return state_.games.take_events(); }

  // A move is one pick, or two: a piece, and where it goes. Ignored while no move is wanted.
  void pick(int place);
  void put_down();

  // An action that is offered, or that works anywhere.
  void act(const Request& request);

  // A move or a command, as typed. Returns a command that is for the front end to carry out.
  std::optional<Request> type(std::string_view line, bool numpad = false);

  // Shows the front end's own news, such as a refusal or "Saved.", as the remark.
  void say(std::string text, Tone tone = Tone::Plain) { state_.say(std::move(text), tone); }

  // A new game of your own.
  void begin(const Settings& settings);

  // The same, or a guest from `board` if there is one. Chance starts from `seed`.
  void start(const Settings& settings, std::string_view board, std::uint64_t seed);

  // Changes some of set_by_name()'s settings, but not the game. Choosing a level closes them.
  void choose(const LinkFields& changes);

  // Your own game of that kind, where you left it. A friend on the board is offered it instead.
  void choose_game(const std::string& name);

  // Opens "Make your own", whose fields choose() then changes.
  void make_own_game();

  // For an element's attribute, which leaves even a finished game on the board.
  void set_level(Level level);

  // A guest from a file, with the present players if it names none. A file never starts a process,
  // so a bot's seat goes to the present computer. `opponent` takes the other seat in any case.
  void open(Opened opened, const std::optional<Seat>& opponent = {});

  // The same for a text, which is read by the rules of the game on the board.
  void paste(std::string_view text);

  // A game of the shelf. One with a friend leads back into its match.
  void take_up(GameId id);

  // Your own game, as you left it.
  void go_home();

  // A guest or a puzzle from a link: the settings, and `seed`, `board`, `moves` or `puzzle`. Other
  // fields are passed over. The game is a visit: it is stored only once a person plays on in it.
  void visit(const LinkFields& fields);

  // Back to your own game, from such a visit or from a friend.
  void end_visit();

  // The same for an element's attributes, whose game is yours at once.
  void follow(const LinkFields& fields);

  void start_puzzles(PuzzleRun run);

  // Games with a friend. Each closes whatever else is going on.

  // A match on a server, which a transport must then connect to.
  FriendActivity& open_match(const std::string& id, const std::string& server);

  // A link by turns. `seat` is yours, if the tab is sure of it. Throws an Error if the link is
  // damaged.
  void open_turn_link(const LinkFields& fields, std::optional<Mark> seat = {});

  // Null once it has been left.
  [[nodiscard]] FriendActivity* friend_game() const { return friend_game_.lock().get(); }

  // The stored matches on a server that are not on the board, and news of one of them: none
  // if the server no longer has it.
  [[nodiscard]] std::vector<std::string> other_matches() const;
  void update_match(const std::string& id, const std::optional<FriendMatch>& match);

  [[nodiscard]] const std::optional<Job>& job() const { return state_.job(); }

  // Either is ignored unless `id` is still that of job().
  void finish(std::uint32_t id, const Result& result);
  void fail(std::uint32_t id, const std::string& cause);

  [[nodiscard]] bool has_changed(Store store) const;

  // Takes in what is stored now, which other programs may have changed, and returns what to store
  // in its place. Throws NewerStore, or InvalidInput if it is damaged; it can then be merged with
  // "". Our changes go into every merge until mark_saved() says that they have been stored.
  std::string merge(Store store, std::string_view stored);
  void mark_saved(Store store);

  // Adds what another device has stored. Throws as merge() does.
  void absorb(Store store, std::string_view stored);

  // For a tab to find its game and its settings again. Empty while that is a link's.
  [[nodiscard]] std::string bookmark() const { return state_.games.bookmark(); }
  void restore(std::string_view bookmark);

  // The same for the lesson, the exam, the puzzle or the set-up that is under way. Empty if there
  // is none.
  [[nodiscard]] std::string practice_bookmark() const;
  void restore_practice(std::string_view bookmark);

 private:
  void act_anywhere(const Request& request);
  [[nodiscard]] Record shown_record() const;
  [[nodiscard]] Record record_on_board() const;
  void dismiss_until(const std::function<bool(const Activity&)>& can_take);
  [[nodiscard]] PuzzleRun puzzle_run(const std::string& game, std::string_view which,
                                     std::string_view board = {}) const;
  [[nodiscard]] std::optional<Action> button_called(std::string_view words) const;
  void type_move(std::string_view line, bool numpad);
  void submit(Move move);
  void require_no_friend() const;
  [[nodiscard]] GameLibrary::Guest guest_in(const LinkFields& fields);
  FriendActivity& show_match(StoredMatch stored);

  SessionState state_;
  std::weak_ptr<FriendActivity> friend_game_;
};

}  // namespace ttt
