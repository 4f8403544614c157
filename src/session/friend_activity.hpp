// A game with a friend who is somewhere else. With a server, a FriendClient hands in what that
// says, and sends what take_requests() gives out. By links, requests are applied here. Either way
// the match is on the shelf whenever you have a seat.
#pragma once

#include "records/stored_match.hpp"
#include "session/activity.hpp"
#include "session/phrases.hpp"

namespace ttt {

class FriendActivity final : public Activity {
 public:
  // Until the server has answered, a match that was never stored has no names.
  FriendActivity(SessionState& state, StoredMatch stored);

  [[nodiscard]] const StoredMatch& stored() const { return stored_; }
  [[nodiscard]] FriendInfo info() const;

  // For that client.

  // A client does this first.
  void sit(std::optional<Mark> seat);
  [[nodiscard]] bool needs_client() const { return !match().by_links && !has_client_; }

  // For a front end that shows the invitation in place of the board.
  void start_only_when_joined() { starts_when_joined_ = true; }

  void receive(const FriendMatch& match, BySide<bool> present);

  // A request or the stream has failed. The next receive() ends that, and repeats what is unsent.
  void lose_contact(std::string_view cause);

  void refused(const MatchRequest& request, std::string_view cause);

  // The server will not tell of this game again.
  void close(std::string_view cause);

  std::vector<MatchRequest> take_requests();

  // Asks the friend for another game.
  void offer(const std::string& game);

  // Whether the server has yet to say what came of the last request.
  [[nodiscard]] bool is_busy() const { return offline_.empty() && (has_asked_ || stored_.unsent); }

  // By links: one that has been opened, and what another tab has stored.
  void take_link(const FriendMatch& linked);
  void follow_shelf();

  [[nodiscard]] const Game& position() const override { return shown_; }
  [[nodiscard]] bool is_game() const override { return true; }
  void leave() override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::string own_link() const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool wants_move() const override;
  void play(Move move) override;

 private:
  void update(const FriendMatch& match);
  void send(MatchRequest request);
  void send_what_waits();
  void resign();
  void show();
  void save();
  void uncover();

  [[nodiscard]] const FriendMatch& match() const { return stored_.match; }
  [[nodiscard]] bool is_known() const { return match().names[Mark::X].has_value(); }
  [[nodiscard]] bool is_connected() const {
    return match().by_links || (has_heard_ && offline_.empty());
  }
  [[nodiscard]] bool awaits_friend() const {
    return is_known() && stored_.seat && !match().names[other(*stored_.seat)];
  }
  [[nodiscard]] bool can_join() const {
    return is_known() && !stored_.seat && !match().names[Mark::O];
  }
  [[nodiscard]] bool may(const MatchRequest& request) const;
  [[nodiscard]] std::string presence() const;
  [[nodiscard]] std::string name_of(Mark mark) const;
  [[nodiscard]] Subject subject(Mark mark) const { return {name_of(mark), mark == stored_.seat}; }
  [[nodiscard]] std::string status() const;
  [[nodiscard]] std::string request_text() const;
  void add_notices(Snapshot& snapshot) const;

  StoredMatch stored_;
  std::optional<StoredMatch> saved_;  // As we last stored or read it.
  Game shown_;                        // With your move that is on its way.
  BySide<bool> present_;
  std::string offline_;  // What to say, if we are.
  bool has_client_ = false;
  bool has_heard_ = false;
  bool has_asked_ = false;
  bool starts_when_joined_ = false;
  std::vector<MatchRequest> requests_;
};

}  // namespace ttt
