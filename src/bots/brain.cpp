// One of our players as a Gomocup brain.
#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "bots/responder.hpp"

namespace ttt {
namespace {

// A move gets at most this share of the time that is left for the game. What is left then never
// runs out, and half of it is there after 14 moves, by when most games are decided.
constexpr double share_of_time_left = 0.05;

// For "as fast as possible": enough to see a win or a block.
constexpr double least_seconds = 0.002;

// A line's first word in lower case, and the rest.
std::pair<std::string, std::string_view> split_keyword(std::string_view line) {
  const std::size_t end = std::min(line.find_first_of(blanks), line.size());
  return {lower(line.substr(0, end)), trim(line.substr(end))};
}

class Brain final : public Responder {
 public:
  Brain(Player& player, const Context& context, std::string version)
      : player_(&player),
        context_(context),
        version_(std::move(version)),
        turn_seconds_(context.limits.seconds) {}

  std::optional<std::string> hear(std::string_view line) override {
    const auto [keyword, rest] = split_keyword(trim(line));
    if (keyword == "end") return std::nullopt;
    try {
      if (keyword.empty()) return "";
      return list_ == List::None ? handle_command(keyword, rest)
                                 : continue_list(keyword, trim(line));
    } catch (const Error& error) {
      return cat("ERROR ", error.what());
    }
  }

 private:
  // The two commands that take more lines, up to DONE.
  enum class List : std::uint8_t { None, Board, Swap2 };

  // Who owns a stone, by the numbers of BOARD less 1.
  static constexpr int own = 0;
  static constexpr int theirs = 1;
  using Stones = std::array<std::vector<Move>, 2>;

  std::string handle_command(const std::string& keyword, std::string_view rest) {
    if (keyword == "about") return cat(R"(name="tictactoe", version=")", version_, '"');
    if (keyword == "start") return start(cat(rest, ',', rest));
    if (keyword == "rectstart") return start(rest);
    if (keyword == "takeback") return take_back(rest);
    if (keyword == "begin") return move(stones_);
    if (keyword == "turn") {
      Stones stones = stones_;
      stones[theirs].push_back(read_move(Protocol::Gomocup, empty_board(), rest));
      return move(stones);
    }
    if (keyword == "restart") {
      static_cast<void>(empty_board());
      return new_game();
    }
    if (keyword == "info") {
      take_info(rest);
    } else if (keyword == "board" || keyword == "swap2board") {
      list_ = keyword == "board" ? List::Board : List::Swap2;
      listed_ = {};
      list_error_.clear();
    } else {
      return cat("UNKNOWN ", quote(keyword), " is no command that this brain knows.");
    }
    return "";
  }

  std::string start(std::string_view size) {
    const std::vector<std::string_view> sides = split(size, ", ");
    empty_.reset();
    if (sides.size() != 2 || !read_number(sides[0]) || !read_number(sides[1])) {
      throw InvalidInput("A board is asked for as in START 20, or RECTSTART 20,15.");
    }
    empty_ = Game(cat(sides[1], ',', sides[0], ",5"));
    return new_game();
  }

  std::string new_game() {
    stones_ = {};
    seconds_left_ = match_seconds_;
    return "OK";
  }

  [[nodiscard]] const Game& empty_board() const {
    if (!empty_) throw InvalidInput("There is no board yet. Send START first.");
    return *empty_;
  }

  // The manager is not listening now, so a rule is refused only when we are asked to move.
  void take_info(std::string_view info) {
    const auto [key, text] = split_keyword(info);
    if (key == "rule") rule_ = text;
    long long value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc()) return;
    const double seconds = static_cast<double>(value) / 1000;
    if (key == "timeout_turn") turn_seconds_ = seconds;
    if (key == "time_left" && !has_no_match_limit_) seconds_left_ = seconds;
    if (key == "timeout_match") {
      has_no_match_limit_ = value <= 0;
      match_seconds_ = seconds_left_ = value > 0 ? std::optional(seconds) : std::nullopt;
    }
  }

  // A bad line is answered only at the end of the list, so that one command gets one answer.
  std::string continue_list(const std::string& keyword, std::string_view line) {
    if (keyword == "done") {
      if (std::exchange(list_, List::None) == List::Swap2) return "UNKNOWN Swap2 is not played.";
      if (!list_error_.empty()) throw InvalidInput(list_error_);
      return move(listed_);
    }
    try {
      if (list_ == List::Board && list_error_.empty()) list_stone(line);
    } catch (const Error& error) {
      list_error_ = error.what();
    }
    return "";
  }

  void list_stone(std::string_view line) {
    const std::size_t comma = line.rfind(',');
    const int field = read_number(trim(line.substr(comma + 1))).value_or(0);
    if (field != 1 && field != 2) {
      throw InvalidInput(cat(quote(line), " is not a stone such as 7,7,1 or 7,8,2."));
    }
    std::vector<Move>& stones = listed_[field - 1];
    stones.push_back(read_move(Protocol::Gomocup, empty_board(), line.substr(0, comma)));
    if (stones.size() > empty_board().legal_moves().size()) {
      throw InvalidInput("There are more stones than cells.");
    }
  }

  std::string take_back(std::string_view text) {
    const Move stone = read_move(Protocol::Gomocup, empty_board(), text);
    if (std::erase(stones_[own], stone) + std::erase(stones_[theirs], stone) == 0) {
      throw InvalidInput(cat("There is no stone on ", quote(text), '.'));
    }
    return "OK";
  }

  // The stones may come in any order, so they are set up and not played.
  [[nodiscard]] Game game_with(const Stones& stones) const {
    const std::ptrdiff_t lead = std::ssize(stones[theirs]) - std::ssize(stones[own]);
    if (lead != 0 && lead != 1) {
      throw InvalidInput(cat("It cannot be my turn with ",
                             counted(std::ssize(stones[own]), "stone"), " against ",
                             stones[theirs].size(), '.'));
    }
    std::string cells(empty_board().legal_moves().size(), '.');
    for (const int owner : {own, theirs}) {
      for (const Move stone : stones[owner]) {
        if (std::exchange(cells[stone.to()], owner == lead ? 'X' : 'O') == '.') continue;
        throw InvalidInput(
            cat(write_move(Protocol::Gomocup, empty_board(), stone), " is already occupied."));
      }
    }
    Game game = Game::from_board(empty_board().name() + (rule_ == "1" ? ",exact" : ""), cells);
    if (game.outcome()) throw InvalidInput("The game is over.");
    return game;
  }

  // The board changes only if there is an answer.
  std::string move(Stones stones) {
    const double asked = now();
    if (rule_ != "0" && rule_ != "1") {
      throw InvalidInput(cat(
          "Rule ", quote(rule_),
          " is not played, only rule 0 (five or more in a row win) and rule 1 (exactly five)."));
    }
    const Game game = game_with(stones);
    double seconds = turn_seconds_;
    if (seconds_left_) seconds = std::min(seconds, *seconds_left_ * share_of_time_left);
    context_.limits.seconds = std::max(seconds * thinking_share, least_seconds);
    stones[own].push_back(player_->choose(game, context_));
    if (context_.limits.cancelled()) return "";
    if (seconds_left_) *seconds_left_ -= now() - asked;
    stones_ = std::move(stones);
    return write_move(Protocol::Gomocup, game, stones_[own].back());
  }

  Player* player_;
  Context context_;
  std::string version_;
  std::string rule_ = "0";

  double turn_seconds_;
  bool has_no_match_limit_ = false;
  std::optional<double> match_seconds_;
  std::optional<double> seconds_left_;

  std::optional<Game> empty_;
  Stones stones_;

  List list_ = List::None;
  Stones listed_;
  std::string list_error_;
};

}  // namespace

std::unique_ptr<Responder> make_brain(Player& player, const Context& context, std::string version) {
  return std::make_unique<Brain>(player, context, std::move(version));
}

}  // namespace ttt
