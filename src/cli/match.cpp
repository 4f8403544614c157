#include <algorithm>
#include <filesystem>
#include <iostream>

#include "base/text.hpp"
#include "bots/bot.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "host/files.hpp"
#include "session/saved_game.hpp"
#include "terminal/drawing/canvas.hpp"
#include "tictactoe/arena.hpp"

namespace ttt {
namespace {

Json tally_json(const Tally& tally) {
  return {{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
}

void print_json(const MatchResult& result) {
  Json json = {{"games", result.total().games()}};
  json.update(tally_json(result.total()));
  json.update({{"forfeits", {{"a", result.forfeits_a}, {"b", result.forfeits_b}}},
               {"score", result.score()},
               {"interval", result.interval()},
               {"as_first", tally_json(result.as_first)},
               {"as_second", tally_json(result.as_second)}});
  print_line(json);
}

// Writes game-00001.txt and so on. The numbers go on from any that the folder holds already.
class Recorder {
 public:
  Recorder(const std::string& folder, std::vector<std::string> names)
      : folder_(folder), names_(std::move(names)) {
    try {
      std::filesystem::create_directories(folder_);
      for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
        const std::string stem = entry.path().stem().string();
        if (stem.starts_with("game-")) {
          last_ = std::max(last_, read_number(stem.substr(5)).value_or(0));
        }
      }
    } catch (const std::filesystem::filesystem_error& error) {
      throw InvalidInput(
          cat("Cannot record in ", quote(folder, 200), ". ", error.code().message(), '.'));
    }
  }

  void save(const MatchGame& played) const {
    Record record;
    record.game = played.game;
    record.settings.players = 2;
    record.settings.first = First::You;
    std::string text = cat(write_saved_game(record), "# X: ", printable(names_[played.index % 2]),
                           "\n# O: ", printable(names_[1 - (played.index % 2)]), '\n');
    if (!played.forfeit.empty()) text += cat("# ", played.game.to_move(), " forfeits.\n");
    for (const std::string_view line : split(played.forfeit, "\n")) text += cat("# ", line, '\n');
    std::string number = cat(last_ + played.index + 1);
    number.insert(0, 5 - std::min<std::size_t>(number.size(), 5), '0');
    write_file((folder_ / cat("game-", number, ".txt")).string(), text);
  }

 private:
  std::filesystem::path folder_;
  std::vector<std::string> names_;
  int last_ = 0;
};

MatchResult play_match(const Game& game, const Options& options) {
  std::optional<Recorder> recorder;
  if (options.text("--record")) recorder.emplace(*options.text("--record"), options.arguments);
  ProgressLine progress;
  MatchOptions settings{options.number("--games", 500, 1, 2'000'000'000),
                        options.number("--threads", 1, 1, 256), options.seed, options.limits()};
  if (recorder) settings.on_game = [&](const MatchGame& played) { recorder->save(played); };
  settings.on_progress = [&](std::int64_t games) {
    if (progress.due()) progress.show_bar(games, settings.games, "game");
  };
  const auto factory = [&](int side) {
    return [&, side] { return make_player(options.arguments[side], game); };
  };
  return match(game, factory(0), factory(1), settings);
}

std::string row(std::string_view name, const Tally& tally) {
  return cat(padded(name, 12), padded(cat(tally.wins), 11), padded(cat(tally.draws), 11),
             tally.losses, '\n');
}

void print_result(const Game& game, const Options& options, const MatchResult& result) {
  const auto [low, high] = result.interval();
  print(cat("A: ", printable(options.arguments[0]), "\nB: ", printable(options.arguments[1]), '\n',
            counted(result.total().games(), "game"), " of ", game.name(), "\n\n",
            "            A wins     Draws      A loses\n", row("A starts", result.as_first),
            row("B starts", result.as_second), row("Total", result.total()), "\nA scores ",
            percent(result.score()), " (95% interval: ", percent(low), " to ", percent(high),
            ").\n"));
}

void report_forfeits(std::string_view side, std::int64_t count, const std::string& first) {
  if (count == 0) return;
  std::cout.flush();
  std::cerr << localised(
      cat('\n', side, " forfeited ", counted(count, "game"), ". The first:\n", first, '\n'));
}

int run_match(const Options& options) {
  if (options.arguments.size() != 2) {
    throw InvalidInput("match takes two players, as in: tictactoe match \"python3 bot.py\" hard");
  }
  const Game game(options.game_name());
  const MatchResult result = play_match(game, options);
  if (options.has("--json")) {
    print_json(result);
  } else {
    print_result(game, options, result);
  }
  report_forfeits("A", result.forfeits_a, result.first_forfeit_a);
  report_forfeits("B", result.forfeits_b, result.first_forfeit_b);
  return exit_done;
}

}  // namespace

std::vector<Command> match_commands() {
  return {{"match",
           "Play two levels or bots against each other",
           run_match,
           {{"--games", "N", "How many games (default: 500)"},
            {"--threads", "N", "How many games at once (default: 1)"},
            {"--record", "FOLDER", "Save each game there"}},
           {"PLAYER", "A and B: each a level, COMMAND or codingame:COMMAND"}}};
}

}  // namespace ttt
