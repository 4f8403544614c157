#include "classroom/cli/contest.hpp"

#include <cerrno>
#include <cmath>
#include <fstream>
#include <iostream>
#include <thread>

#include "arena/match_tally.hpp"
#include "arena/openings.hpp"
#include "arena/statistics.hpp"
#include "base/text.hpp"
#include "host/input.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

constexpr int usual_games = 500;
constexpr int games_for_a_test = 100'000;
constexpr int most_openings = 1'000'000;

std::array<double, 2> read_hypotheses(const std::string& text) {
  char* comma = nullptr;
  const double low = std::strtod(text.c_str(), &comma);
  if (comma != text.c_str() && *comma == ',') {
    char* end = nullptr;
    const double high = std::strtod(comma + 1, &end);
    if (end != comma + 1 && *end == '\0' && low < high) return {low, high};
  }
  throw InvalidInput(
      cat("--sprt takes two leads in Elo, the lower first, such as 0,10, not ", quote(text), '.'));
}

std::vector<Opening> read_openings(const Game& game, const std::string& path) {
  std::vector<Opening> openings;
  std::string place;
  try {
    std::filebuf file;
    if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
      throw std::system_error(errno, std::generic_category());
    }
    LineReader lines(file, LineReader::Origin::File);
    for (int number = 1; number <= most_openings; ++number) {
      place = cat("Line ", number, ": ");
      const std::optional<std::string> line = lines.next();
      if (!line) place.clear();
      if (!line && openings.empty()) throw InvalidInput("It has none.");
      if (!line) return openings;
      if (Opening opening = read_opening(game, *line); !opening.empty()) {
        openings.push_back(std::move(opening));
      }
    }
    throw InvalidInput("That is too many lines.");
  } catch (const std::system_error& error) {
    place = error.code().message() + '.';
  } catch (const Error& error) {
    place += error.what();
  }
  throw InvalidInput(cat("Cannot read openings from ", quote(path, 200), ". ", place));
}

std::vector<Opening> openings_for(const Game& game, const Options& options) {
  const std::string text = *options.text("--openings");
  if (text.find_first_not_of("-0123456789") != std::string::npos) return read_openings(game, text);
  const int count = options.number("--openings", 0, 1, most_openings);
  ProgressLine progress;
  return even_openings(game, count, options.seed, options.limits(), [&](int found) {
    if (progress.due()) progress.show_bar(found, count, "opening");
  });
}

}  // namespace

Contest::Contest(const Options& options, std::vector<Bot> bots)
    : game_(options.game_name()),
      bots_(std::move(bots)),
      settings_{options.number("--games", usual_games, 1, 2'000'000'000),
                options.number("--threads", 1, 1, 256), options.seed, options.limits()},
      violations_(bots_.size()) {
  if (const auto text = options.text("--sprt")) settings_.sprt = read_hypotheses(*text);
  if (const auto folder = options.text("--record")) recorder_.emplace(*folder);
  if (options.has("--openings")) settings_.openings = openings_for(game_, options);
  if (!options.has("--games") && settings_.sprt) {
    settings_.games = games_for_a_test;
  } else if (!options.has("--games") && options.has("--openings")) {
    settings_.games = 2 * std::ssize(settings_.openings);
  }
  if (options.has("--openings") || settings_.sprt) settings_.games += settings_.games % 2;
}

MatchResult Contest::play(int a, int b, ProgressLine& progress,
                          const std::function<void(const MatchGame&)>& on_game) {
  MatchOptions settings = settings_;
  // In a tournament each match has chance of its own.
  if (bots_.size() > 2) settings.seed = Random(settings.seed, (a * bots_.size()) + b).next();
  if (recorder_) recorder_->begin_match(name(a), name(b));

  MatchTally so_far(game_.to_move(), settings);
  std::atomic<double> ratio = 0;
  const bool shows_test = settings.sprt && progress.wanted();
  if (recorder_ || shows_test || on_game) {
    settings.on_game = [&](const MatchGame& played) {
      if (recorder_) recorder_->save(played);
      if (on_game) on_game(played);
      if (!shows_test) return;
      so_far.add(played);
      ratio = log_likelihood_ratio(so_far.result(), *settings.sprt);
    };
  }
  const std::int64_t all = settings.games * std::ssize(bots_) * (std::ssize(bots_) - 1) / 2;
  settings.on_progress = [&](std::int64_t games) {
    if (!progress.due()) return;
    if (!shows_test) return progress.show_bar(games_before_ + games, all, "game");
    progress.show(cat(counted(games_before_ + games, "game"), "; log-likelihood ratio ",
                      fixed(ratio, 2), " of +-", fixed(sprt_bound, 2)));
  };

  const auto factory = [&](int player) {
    return [&, player] {
      std::unique_ptr<Player> made = bots_[player].player();
      imitate_codingame(*made, violations_[player]);
      return made;
    };
  };
  MatchResult result = match(game_, factory(a), factory(b), settings);
  games_before_ += result.total().games();
  return result;
}

void Contest::report_faults(int player, std::string_view label, std::int64_t forfeits,
                            const std::string& first_forfeit) const {
  std::string text;
  if (forfeits > 0) {
    text = cat('\n', label, " forfeited ", counted(forfeits, "game"), ". The first:\n",
               first_forfeit, '\n');
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    if (cores > 0 && settings_.threads > cores) {
      text += cat(settings_.threads, " games shared ", counted(cores, "core"),
                  ", so if it was only late, try fewer --threads.\n");
    }
  }
  for (const std::string& objection :
       {violations_[player].too_slow, violations_[player].extra_spaces}) {
    if (objection.empty()) continue;
    text += cat("Warning: CodinGame would disqualify ", label, ": ", objection, ".\n");
  }
  std::cout.flush();
  std::cerr << localised(text);
}

std::string signed_elo(double elo) {
  const long long whole = std::llround(elo);
  return cat(whole > 0 ? "+" : "", whole);
}

}  // namespace ttt
