#include "classroom/judges/evidence.hpp"

#include "base/message.hpp"

namespace ttt::classroom {
namespace {

using Kind = Ending::Kind;

// A computer may always choose the same few cells, so there each mark must be seen only in so many.
constexpr int cells_against_a_computer = 2;

std::size_t restart_in(const Transcript& transcript) {
  const auto is_restart = [](const Step& step) { return step.kind == Step::Kind::Restart; };
  return std::find_if(transcript.steps.begin(), transcript.steps.end(), is_restart) -
         transcript.steps.begin();
}

// How many of the first turns are known to lie in mid-game, since a later move was taken.
std::size_t turns_in_mid_game(const GameLog& game) {
  std::size_t count = game.turns.size();
  while (count > 0 && !game.turns[count - 1].is_shown) --count;
  return count > 0 ? count - 1 : 0;
}

// A last move that it did not show may have gone to another question, or been refused.
bool was_taken(const GameLog& game, const Seats& seats) {
  const Turn& last = game.turns.back();
  if (last.is_shown) return true;
  if (game.turns.size() < 2 || (last.odd && (*last.odd)[last.step->cell] == other(last.mark))) {
    return false;
  }
  const Turn& before = game.turns.end()[-2];
  const Output::Prompt prompt = (last.step - 1)->output.prompt;
  const std::vector<ShownBoard>& boards = (last.step - 1)->output.boards;
  const bool was_in_sight = seats.is_clicked && !boards.empty() && boards.back() == last.before;
  const bool was_asked_for =
      was_in_sight || prompt == Output::Prompt::ForMove ||
      (prompt == Output::Prompt::Unclear && before.is_shown && before.step + 1 == last.step);
  return was_asked_for && last.odd != last.before;
}

}  // namespace

std::string wording_of(const std::string& line) {
  Lines words = words_of(line);
  for (std::string& word : words) {
    if (std::any_of(word.begin(), word.end(), is_digit)) word = cat('#');
  }
  return words.empty() ? line : join(words, " ");  // It may be part of a picture of words.
}

Witness::Account PlayedGame::account(const Step& step, Statement expected, Statement got) const {
  const auto first = transcript->inputs.begin();
  return {{first, first + static_cast<std::ptrdiff_t>(step.so_far)},
          std::move(expected),
          std::move(got),
          transcript};
}

Evidence::Evidence(Seats seats, std::span<const Transcript> transcripts)
    : seats_(std::move(seats)), transcripts_(transcripts) {
  for (const Transcript* transcript : this->transcripts(Purpose::Clean)) {
    learn_from(clean_.emplace_back(
        PlayedGame{follow(seats_, transcript->opening, transcript->steps), transcript}));
  }
  std::erase_if(clean_, [&](const PlayedGame& game) { return is_ambiguous(game); });
  for (PlayedGame& game : clean_) {
    game.ending = ending_of(game);
    std::set<std::string> wordings;
    for (const std::string& line : game.ending.said) wordings.insert(wording_of(line));
    for (const std::string& wording : wordings) ++announced_[{game.ending.kind, wording}];
  }
}

bool Evidence::is_ambiguous(const GameLog& game) const {
  return !game.turns.empty() && game.turns.back().is_ambiguous && !shows_last_reply_;
}

void Evidence::learn_from(const GameLog& game) {
  learn_from(*game.opening);
  // Then we may be typing another cell than we think.
  if (!game.turns.empty() && !game.turns[0].is_shown) {
    const Turn& first = game.turns[0];
    if (first.odd && !(*first.odd)[first.step->cell]) missed_cell_ = first.step->cell;
  }
  for (std::size_t i = 0; i < turns_in_mid_game(game); ++i) learn_from(game.turns[i].output());
  for (const Turn& turn : game.turns) {
    if (!turn.is_shown) continue;
    const ShownBoard shown = turn.is_deduced ? turn.with_ours() : turn.after;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (shown[cell]) seen_[static_cast<std::size_t>(*shown[cell])][cell] = true;
    }
    shows_last_reply_ |= turn.reply && !turn.is_deduced && turn.after.winner();
  }
}

void Evidence::learn_from(const Output& output) {
  for (const std::string& line : output.text) {
    int& most = usual_lines_[line];
    if (most == 0) usual_wordings_.insert(wording_of(line));
    most =
        std::max(most, static_cast<int>(std::count(output.text.begin(), output.text.end(), line)));
  }
  usual_styles_.insert(output.styles.begin(), output.styles.end());
}

Ending Evidence::announcement_in(const Output& output) const {
  Ending ending;
  std::map<std::string, int> times;
  for (const std::string& line : output.text) {
    const auto usual = usual_lines_.find(line);
    // A page may announce a tie by the very word that stands over its count of ties.
    const bool is_repeated =
        usual != usual_lines_.end() && seats_.is_clicked && ++times[line] > usual->second;
    if (usual != usual_lines_.end() && !is_repeated) continue;
    ending.news.push_back(line);
    if (!is_usual(line) || (is_repeated && wording_of(line) != "#")) ending.said.push_back(line);
  }
  std::copy_if(output.styles.begin(), output.styles.end(), std::back_inserter(ending.styles),
               [&](const std::string& style) { return !usual_styles_.contains(style); });
  return ending;
}

Ending Evidence::ending_of(const GameLog& game) const {
  if (game.turns.empty() || game.fault) return {};
  const Turn& last = game.turns.back();
  const bool is_guessed = last.is_deduced && shows_last_reply_ && !last.after.is_full();
  if (last.after.is_over() && was_taken(game, seats_) && !is_guessed) {
    Ending ending = announcement_in(last.output());
    ending.turn = game.turns.size() - 1;
    ending.winner = last.after.winner();
    ending.kind = last.after.is_full() ? Kind::NinthMoveWin : Kind::Win;
    if (!ending.winner) ending.kind = Kind::Tie;
    return ending;
  }
  // Our further moves may have gone to its question for another game.
  for (std::size_t i = turns_in_mid_game(game); i < game.turns.size(); ++i) {
    const Turn& turn = game.turns[i];
    Ending ending = announcement_in(turn.output());
    const bool has_stopped = turn.output().state == Output::State::Ended ||
                             (turn.output().is_waiting() && !ending.said.empty());
    if (!has_stopped || (!turn.is_shown && turn.odd)) continue;
    const ShownBoard grid = turn.is_deduced ? turn.with_ours() : turn.after;
    if (grid.is_over()) break;
    ending.turn = i;
    const bool can_be_won = grid.can_be_won(turn.is_deduced ? other(turn.mark) : turn.next_mover());
    ending.kind = can_be_won ? Kind::Early : Kind::Tie;
    return ending;
  }
  return {};
}

std::vector<const Transcript*> Evidence::transcripts(Purpose purpose) const {
  std::vector<const Transcript*> found;
  for (const Transcript& transcript : transcripts_) {
    if (transcript.purpose == purpose) found.push_back(&transcript);
  }
  return found;
}

PlayedGame Evidence::first_game(const Transcript& transcript) const {
  const std::span<const Step> steps = std::span(transcript.steps).first(restart_in(transcript));
  PlayedGame game{follow(seats_, transcript.opening, steps), &transcript};
  game.ending = ending_of(game);
  return game;
}

PlayedGame Evidence::second_game(const Transcript& transcript) const {
  const std::span<const Step> steps = std::span(transcript.steps).subspan(restart_in(transcript));
  PlayedGame game{follow(seats_, steps.front().output, steps.subspan(1)), &transcript};
  game.ending = ending_of(game);
  return game;
}

int Evidence::cells_read(Mark mark) const {
  const std::array<bool, cell_count>& cells = seen_[static_cast<std::size_t>(mark)];
  return static_cast<int>(std::count(cells.begin(), cells.end(), true));
}

bool Evidence::has_read_enough(Mark mark) const {
  return cells_read(mark) >= (seats_.has_computer ? cells_against_a_computer : cell_count);
}

std::optional<Calibration> Evidence::calibration_for_only(Mark mark) const {
  if (!has_read_enough(mark) || cells_read(other(mark)) > 0) return std::nullopt;
  return Calibration();
}

std::optional<Calibration> Evidence::calibration() const {
  if (missed_cell_) return std::nullopt;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!has_read(cell)) return std::nullopt;
  }
  if (!has_read_enough(Mark::X) || !has_read_enough(Mark::O)) return std::nullopt;
  return Calibration();
}

std::string Evidence::unread_cell() const {
  const Mark mark = has_read_enough(Mark::X) ? Mark::O : Mark::X;
  const std::array<bool, cell_count>& cells = seen_[static_cast<std::size_t>(mark)];
  auto cell = std::find(cells.begin(), cells.end(), false) - cells.begin();
  for (int each = cell_count - 1; each >= 0; --each) {
    if (!has_read(each)) cell = each;
  }
  if (missed_cell_) {
    return cat("Our first move did not show in the ", cell_names.at(*missed_cell_),
               " cell. Either it does not, or we misread its board.");
  }
  return cat("We never saw ", name_of(mark), " arrive rightly in the ", cell_names.at(cell),
             " cell. Either it does not, or we misread its board.");
}

int Evidence::count(Kind kind) const {
  return static_cast<int>(std::count_if(clean_.begin(), clean_.end(), [&](const PlayedGame& game) {
    return game.ending.kind == kind;
  }));
}

int Evidence::count(Kind kind, const std::string& line) const {
  const auto found = announced_.find({kind, wording_of(line)});
  return found == announced_.end() ? 0 : found->second;
}

std::set<std::pair<Mark, int>> Evidence::won_lines() const {
  std::set<std::pair<Mark, int>> lines;
  for (const PlayedGame& game : clean_) {
    const std::optional<Mark> winner = game.ending.winner;
    if (game.ending.kind == Kind::Win) lines.emplace(*winner, *game.grid().line_of(winner));
  }
  return lines;
}

bool Evidence::is_win_line(const std::string& line) const {
  return count(Kind::Win, line) > 0 && count(Kind::Tie, line) == 0;
}

bool Evidence::is_tie_line(const std::string& line) const {
  return count(Kind::Tie, line) > 0 && count(Kind::Win, line) == 0;
}

bool Evidence::is_usual(const std::string& line) const {
  return usual_wordings_.contains(wording_of(line));
}

std::string what_it_did(const Lines& said, const Output& output) {
  std::string words = said.empty() ? "" : tr("It said {text}.", quote(join(said, " / "), 160));
  switch (output.state) {
    case Output::State::Crashed:
      return sentences({words, tr("It crashed ({error}).", output.error)});
    case Output::State::Flooded: return sentences({words, tr("It printed without end.")});
    case Output::State::Hung:
      return sentences({words, tr("It did not answer in time, and may be caught in a loop.")});
    case Output::State::Ended: return said.empty() ? tr("It ended without a word.") : words;
    case Output::State::Waiting: break;
  }
  if (!said.empty()) return words;
  return output.prompt == Output::Prompt::ForMove
             ? tr("It said nothing of it, and asked for another move.")
             : tr("It said nothing of it.");
}

}  // namespace ttt::classroom
