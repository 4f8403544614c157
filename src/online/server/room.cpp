#include "online/server/room.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "online/server/limits.hpp"
#include "online/server/message.hpp"

namespace ttt::online {
namespace {

void refuse_if(bool fault, const char* cause) {
  if (fault) throw Refusal(Conflict, cause);
}

template <class T>
nlohmann::json name_or_null(std::optional<T> value) {
  return value ? nlohmann::json(to_string(*value)) : nlohmann::json();
}

}  // namespace

std::optional<Outcome> Room::outcome() const {
  return resigned ? win_for(other(*resigned)) : game.outcome();
}

Mark Room::seat_of(std::string_view token_hash) const {
  // This need not take constant time: timing could leak only the hash, which is no use as a token.
  for (const Mark mark : both_marks) {
    if (seats[mark].token_hash == token_hash) return mark;
  }
  throw Refusal(NoSuchToken, "That token holds no seat in this game.");
}

void Room::join(RoomSeat guest, const std::string& hash_of_key) {
  RoomSeat& seat = seats[Mark::O];
  const bool is_repeat = !key_hash.empty() && key_hash == hash_of_key;
  refuse_if(!seat.token_hash.empty() && !is_repeat, "Both seats are taken.");
  guest.wins = seat.wins;
  seat = std::move(guest);
  key_hash = hash_of_key;
}

bool Room::play(Mark mark, std::string_view move_name, std::size_t ply) {
  const Move move = game.parse(move_name);
  const std::size_t played = game.moves().size();
  const Mark mover = ply % 2 == 0 ? game.first() : other(game.first());
  if (ply < played && mover == mark && game.moves()[ply] == move) return false;
  refuse_if(outcome().has_value(), "The game is over.");
  refuse_if(game.to_move() != mark, "It is not your turn.");
  refuse_if(ply != played, "The game has changed since that move was made.");
  refuse_if(played == max_moves, "This game is too long to go on. Resign, or take a move back.");
  game.play(move);
  asking.reset();  // Making a move declines any pending request.
  return true;
}

void Room::resign(Mark mark) {
  if (resigned == mark) return;
  refuse_if(outcome().has_value(), "The game is over.");
  resigned = mark;
  asking.reset();
}

void Room::ask_to_take_back(Mark mark) {
  refuse_if(outcome().has_value(), "The game is over.");
  refuse_if(game.moves().empty(), "There is no move to take back.");
  if (asking != other(mark)) {
    asking = mark;
    return;
  }
  // The one who asked first gets their last move back, so a reply to it goes too.
  game.undo();
  if (game.to_move() != asking) game.undo();
  asking.reset();
}

void Room::ask_for_rematch(Mark mark) {
  refuse_if(!outcome(), "The game is not over yet.");
  if (asking != other(mark)) {
    asking = mark;
    return;
  }
  for (const Mark side : both_marks) seats[side].wins += outcome() == win_for(side) ? 1 : 0;
  draws += outcome() == Outcome::Draw ? 1 : 0;
  game = Game(game.name(), other(game.first()));
  resigned.reset();
  asking.reset();
}

std::string Room::describe(BySide<bool> present) const {
  const std::optional<Outcome> result = outcome();
  nlohmann::json json;
  json["game"] = game.name();
  json["first"] = to_string(game.first());
  nlohmann::json& moves = json["moves"] = nlohmann::json::array();
  for (const Move move : game.moves()) moves.push_back(game.to_string(move));
  json["to_move"] = result ? nlohmann::json() : nlohmann::json(to_string(game.to_move()));
  json["outcome"] = name_or_null(result);
  json["resigned"] = name_or_null(resigned);
  json["asking"] = name_or_null(asking);
  for (const Mark mark : both_marks) {
    const RoomSeat& seat = seats[mark];
    const std::string side = to_string(mark);
    json["names"][side] = seat.token_hash.empty() ? nlohmann::json() : nlohmann::json(seat.name);
    json["present"][side] = present[mark];
    json["score"][side] = seat.wins + (result == win_for(mark) ? 1 : 0);
  }
  json["score"]["draw"] = draws + (result == Outcome::Draw ? 1 : 0);
  return json.dump();
}

}  // namespace ttt::online
