#include "classroom/criteria/endings.hpp"

#include "base/text.hpp"

namespace ttt::classroom {
namespace {

// A line without its numbers and signs.
std::string wording_of(const std::string& line) {
  Lines words = words_of(line);
  std::erase_if(words, has_number);
  return join(words, " ");
}

std::ptrdiff_t times_shown(const View& view, const std::string& wording) {
  return std::count_if(view.text.begin(), view.text.end(),
                       [&](const std::string& line) { return wording_of(line) == wording; });
}

// Whether a later board shows that the game went on after this turn.
bool is_followed(const GameLog& game, const Turn& turn) {
  return std::any_of(&turn + 1, game.turns.data() + game.turns.size(), [&](const Turn& later) {
    return later.shown && later.shown->marks() >= turn.after.marks() && later.shown != turn.after &&
           (*later.shown)[later.cell];
  });
}

bool shows_only_old_board(const Turn& turn) {
  return !turn.shown &&
         std::count(turn.view.boards.begin(), turn.view.boards.end(), turn.before) > 0;
}

}  // namespace

bool Ending::is_noticed() const {
  if (!said.empty() || turn->view.state == View::State::Ended || only_pauses) return true;
  // A page may simply stop, where a console program would have to say so.
  return turn->view.is_waiting() && !goes_on &&
         (turn->view.is_page() || turn->view.prompt == View::Prompt::Other);
}

std::string Ending::words() const { return join(said, " "); }

bool Ending::says(const std::string& line) const {
  return std::any_of(said.begin(), said.end(),
                     [&](const std::string& own) { return wording_of(own) == wording_of(line); });
}

std::size_t count_saying(const Endings& endings, const std::string& line) {
  return std::count_if(endings.begin(), endings.end(),
                       [&](const Ending* ending) { return ending->says(line); });
}

bool any_said(const Endings& endings, const Lines& said) {
  return std::any_of(endings.begin(), endings.end(),
                     [&](const Ending* ending) { return ending->said == said; });
}

bool has_number(const std::string& line) { return std::any_of(line.begin(), line.end(), is_digit); }

EndingReader::EndingReader(const std::deque<GameLog>& games) {
  const auto learn_view = [&](const View& view) {
    for (const std::string& line : view.text) {
      std::ptrdiff_t& most = usual_wordings_[wording_of(line)];
      most = std::max(most, times_shown(view, wording_of(line)));
    }
    usual_looks_.insert(view.text.begin(), view.text.end());
    usual_looks_.insert(view.styles.begin(), view.styles.end());
  };
  for (const GameLog& game : games) {
    learn_view(game.opening);
    for (const Turn& turn : game.turns) {
      if (is_followed(game, turn)) learn_view(turn.view);
    }
  }
  for (const GameLog& game : games) {
    const bool is_short_win = game.grid().winner() && !game.grid().is_full();
    if (is_short_win && !announcement_in(game.view()).empty()) {
      prompt_winners_.insert(*game.grid().winner());
    }
  }
}

Lines EndingReader::announcement_in(const View& view) const {
  Lines said;
  for (const std::string& line : view.text) {
    const bool is_new = std::count(said.begin(), said.end(), line) == 0;
    const std::string wording = wording_of(line);
    const auto usual = usual_wordings_.find(wording);
    // A page may announce a tie by the very word that stands over its count of ties.
    const bool is_unusual = usual == usual_wordings_.end() ||
                            (view.is_page() && times_shown(view, wording) > usual->second);
    if (is_new && is_unusual && !wording.empty()) said.push_back(line);
  }
  return said;
}

// A page may tell the result by nothing but a score. That goes up to 1, or to 2 in a second game.
Lines EndingReader::new_scores(const View& view, const View& opening) const {
  Lines scores = view.is_page() ? view.text : Lines();
  std::erase_if(scores, [&](const std::string& line) {
    const auto times = [&](const Lines& text) {
      return std::count(text.begin(), text.end(), line);
    };
    return usual_looks_.contains(line) || !mentions(line, "1,2") ||
           times(view.text) <= times(opening.text);
  });
  return scores;
}

const Turn* EndingReader::early_end(const GameLog& game) const {
  for (const Turn& turn : game.turns) {
    if (turn.after.is_over() || is_followed(game, turn)) continue;
    if (turn.view.state == View::State::Ended && turn.fault == Fault::Stopped) return &turn;
    const bool is_last = &turn == &game.turns.back();
    // Without a board, what it says before its next question is more likely a refusal.
    const bool takes_next = turn.view.prompt == View::Prompt::ForMove &&
                            (is_last || !turn.shown || (&turn + 1)->fault == Fault::None);
    const bool is_sound = turn.fault == Fault::None || turn.fault == Fault::NoReply ||
                          (turn.fault == Fault::WrongBoard && !turn.shown);
    if (is_sound && !takes_next && turn.view.is_waiting() && !announcement_in(turn.view).empty()) {
      return &turn;
    }
  }
  return nullptr;
}

Ending EndingReader::read(const GameLog& game) const {
  using Kind = Ending::Kind;
  if (game.turns.empty()) return {};
  const Turn* early = early_end(game);
  const Turn& turn = early != nullptr ? *early : game.turns.back();
  Ending ending{Kind::BrokenOff, &turn, turn.after.winner(), announcement_in(turn.view)};
  const auto is_unusual = [&](const std::string& look) { return !usual_looks_.contains(look); };
  ending.looks_different =
      turn.view.is_page() &&
      (std::any_of(turn.view.styles.begin(), turn.view.styles.end(), is_unusual) ||
       std::any_of(turn.view.text.begin(), turn.view.text.end(), is_unusual));
  if (ending.said.empty()) ending.said = new_scores(turn.view, game.opening);
  if (early != nullptr) {
    const Mark next = turn.reply ? turn.mark : other(turn.mark);
    ending.kind = turn.after.can_be_won(next) ? Kind::Early : Kind::Tie;
    // It may play the last cell by itself, without showing that.
    if (ending.kind == Kind::Early && turn.after.marks() == cell_count - 1) {
      ending.kind = Kind::NinthMoveWin;
      ending.winner = next;
    }
    return ending;
  }
  const bool was_refused = shows_only_old_board(turn) && ending.said.empty();
  const bool is_sound =
      turn.fault == Fault::None || turn.fault == Fault::WrongMark || turn.fault == Fault::PlayedOn;
  if (!turn.after.is_over() || !is_sound || was_refused) return ending;
  const Kind win = turn.after.is_full() ? Kind::NinthMoveWin : Kind::Win;
  ending.kind = ending.winner ? win : Kind::Tie;
  const bool has_asked_on =
      ending.said.empty() && turn.view.prompt == View::Prompt::ForMove && !turn.after.is_full();
  ending.goes_on = game.went_on() || (has_asked_on && game.encore && game.encore->boards.empty());
  ending.only_pauses = turn.view.prompt != View::Prompt::ForMove && game.encore &&
                       game.encore->state == View::State::Ended && game.encore->text.empty() &&
                       game.encore->boards.empty();
  // It may look for a win only when both have moved. But the last cell would end the game anew.
  const bool is_late = ending.goes_on && ending.said.empty() && game.encore &&
                       turn.after.marks() < 8 && !prompt_winners_.contains(*ending.winner);
  if (is_late) ending.said = announcement_in(*game.encore);
  return ending;
}

}  // namespace ttt::classroom
