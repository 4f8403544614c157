// A game with a friend who is somewhere else. The front end carries the messages: it hands in what
// the server says, and sends what take_requests() gives out.
#pragma once

#include "base/marks.hpp"
#include "session/activity.hpp"

namespace ttt {

// The game as a server, or a link, tells it. None of it is trusted: the moves are played through
// the rules, which alone say whose turn it is and who has won.
struct FriendState {
  std::string game;
  std::string first;
  std::string moves;
  std::string resigned;                      // A mark, or empty.
  std::string asking;                        // The same: for a take-back, or else a rematch.
  BySide<std::optional<std::string>> names;  // None for a free seat.
  BySide<bool> present;
  BySide<int> wins;  // A server counts this game once it is over; a link does not.
  int draws = 0;
};

struct FriendRequest {
  std::string route;  // "moves", or the word of an action, such as "resign".
  std::string move{};
  std::size_t ply = 0;
};

struct FriendOptions {
  std::string id;                   // Tells this game from others on the shelf.
  bool by_links = false;            // There is no server: each move is sent by hand, as a link.
  bool starts_when_joined = false;  // Otherwise the inviter may move before the friend has come.
  bool can_leave = true;
};

class FriendGame final : public Activity {
 public:
  // Without a seat you watch.
  FriendGame(SessionState& state, FriendOptions options, std::optional<Mark> seat)
      : Activity(state), options_(std::move(options)), seat_(seat) {}

  void sit(std::optional<Mark> seat) { seat_ = seat; }

  // Throws an Error, and changes nothing, if it is not a possible game.
  void receive(FriendState remote);

  // A request or the stream has failed. The next receive() ends that, and repeats an unsent move.
  void lose_contact(std::string_view cause);

  // The server has said no to a request.
  void refused(std::string_view cause);

  // The server will not tell of this game again.
  void close(std::string_view cause);

  std::vector<FriendRequest> take_requests();

  // Whether the server has yet to say what came of the last request.
  [[nodiscard]] bool is_busy() const {
    return offline_.empty() && (has_asked_ || has_unsent_move());
  }

  [[nodiscard]] const Game& position() const override { return shown_; }
  [[nodiscard]] Record record() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool wants_move() const override;
  void play(Move move) override;

 private:
  void show(Game game);
  void send_move();
  void come_to_top();
  void shelve();
  [[nodiscard]] bool has_unsent_move() const {
    return shown_.moves().size() > agreed_.moves().size();
  }
  [[nodiscard]] bool awaits_friend() const { return seat_ && !remote_.names[other(*seat_)]; }
  [[nodiscard]] bool can_join() const {
    return !seat_ && !remote_.game.empty() && !remote_.names[Mark::O];
  }
  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] std::string name_of(Mark mark) const;
  [[nodiscard]] int wins_of(Mark mark) const;
  [[nodiscard]] int draws() const;
  [[nodiscard]] std::string status() const;
  void add_notices(Snapshot& snapshot) const;

  FriendOptions options_;
  std::optional<Mark> seat_;
  FriendState remote_;
  Game agreed_;          // As the server last told it.
  Game shown_;           // The same, or with your move that is on its way.
  std::string offline_;  // What to say, if we are.
  bool has_asked_ = false;
  std::vector<FriendRequest> requests_;
};

}  // namespace ttt
