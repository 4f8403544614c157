#include "coach/themes.hpp"

#include "base/contains.hpp"
#include "base/message.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

constexpr std::array names_of_themes = {"win",
                                        "block",
                                        "threat",
                                        "fork",
                                        "sets-up-fork",
                                        "stops-fork",
                                        "misses-win",
                                        "allows-win",
                                        "allows-fork",
                                        "four",
                                        "open-four",
                                        "open-three",
                                        "double-three",
                                        "four-three",
                                        "blocks-three",
                                        "wins-board",
                                        "gives-board",
                                        "gives-free-move",
                                        "makes-board-useless",
                                        "threatens-large-line",
                                        "blocks-large-line"};

}  // namespace

std::string to_string(Theme theme) { return names_of_themes[static_cast<std::size_t>(theme)]; }

std::vector<std::string> theme_names(const std::vector<Theme>& themes) {
  std::vector<std::string> names;
  names.reserve(themes.size());
  for (const Theme theme : themes) names.push_back(to_string(theme));
  return names;
}

Theme parse_theme(std::string_view name) {
  for (std::size_t i = 0; i < names_of_themes.size(); ++i) {
    if (lower(trim(name)) == names_of_themes[i]) return static_cast<Theme>(i);
  }
  throw InvalidInput(tr("{text} is not a theme. Choose {themes}.", quote(name),
                        either_of({names_of_themes.begin(), names_of_themes.end()})));
}

bool has_theme(const std::vector<Theme>& themes, Theme theme) { return contains(themes, theme); }

std::vector<Theme> immediate_themes(const Facts& facts) {
  std::vector<Theme> themes;
  const auto add = [&themes](Theme theme, bool applies) {
    if (applies) themes.push_back(theme);
  };
  const std::size_t threats = facts.threats().size();
  const std::size_t threes = facts.new_threes().size();
  add(Theme::Win, facts.wins());
  add(Theme::Block, facts.blocked() != nullptr);
  add(Theme::Threat, threats == 1);
  add(Theme::Fork, threats > 1);
  add(Theme::MissesWin, facts.misses_win());
  add(Theme::AllowsWin, !facts.left().wins.empty());
  add(Theme::AllowsFork, !facts.left().forks.empty());

  add(Theme::Four, facts.five_in_a_row && threats > 0);
  add(Theme::OpenFour, facts.is_open_four());
  add(Theme::OpenThree, threes > 0);
  add(Theme::DoubleThree, threes > 1 && threats == 0);
  add(Theme::FourThree, threes > 0 && threats == 1);
  add(Theme::BlocksThree, !facts.blocked_threes().empty());

  if (const std::optional<BoardFacts>& boards = facts.boards) {
    add(Theme::WinsBoard, !boards->made.empty());
    add(Theme::GivesBoard, boards->gives.has_value());
    add(Theme::GivesFreeMove, !facts.outcome && !boards->sends_to);
    add(Theme::MakesBoardUseless, boards->spoils || !boards->useless.empty());
    add(Theme::ThreatensLargeLine, !boards->threatened.empty());
    add(Theme::BlocksLargeLine, !boards->stopped.empty());
  }
  return themes;
}

std::vector<Theme> immediate_themes(const Game& game, Move legal_move) {
  return immediate_themes(game.state().facts(legal_move));
}

}  // namespace ttt
