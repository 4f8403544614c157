// Each sentence that the sceptic knows, and what must hold for it to be true.
#include "sceptic.hpp"

namespace ttt {

using testing::Contains;

Sceptic::Sceptic(const Game& game, const std::vector<Rating>& ratings, Move move,
                 const Reason& reason)
    : game_(game),
      reason_(reason),
      best_(ratings.front().evaluation.value),
      worth_(rating_of(move, ratings).evaluation),
      root_(naive::turned(twin_of(game), to_string(game.to_move())[0])),
      before_(root_),
      after_(root_) {
  for (const Rating& each : ratings) worths_[game.to_string(each.move)] = each.evaluation;
}

void Sceptic::check() {
  SCOPED_TRACE(cat(game_.name(), ' ', game_.board(), ": ", reason_.text()));
  const Explanation& main = reason_.explanation;
  hear(main.sentence, root_, &main.annotations);
  naive::Game now = root_;
  for (const NarratedMove& step : main.narration) {
    EXPECT_EQ(step.sentence.move, step.move);
    hear(step.sentence, now, &step.annotations);
    now = after_;
  }
  for (const Sentence& sentence : reason_.whole) {
    const auto is_same = [&](const NarratedMove& step) {
      return step.sentence.phrasing == sentence.phrasing && step.move == sentence.move;
    };
    if (std::none_of(main.narration.begin(), main.narration.end(), is_same)) {
      hear(sentence, root_, nullptr);
    }
  }
}

void Sceptic::hear(const Sentence& sentence, const naive::Game& before,
                   const Annotations* picture) {
  SCOPED_TRACE(sentence.text());
  said_ = sentence;
  picture_ = picture;
  has_checked_picture_ = false;
  before_ = before;
  if (hear_worth()) return;
  ASSERT_THAT(before_.moves(), Contains(move()));
  after_ = before_.after(move());
  const bool is_of_mover = hear_ending() || hear_effect() || hear_five_in_a_row() ||
                           hear_ultimate() || hear_defence() || hear_win() || hear_opening();
  if (is_of_mover) {
    EXPECT_EQ(side(), before_.turn);
  } else if (hear_handover() || hear_loss()) {
    EXPECT_EQ(side(), after_.turn);
  } else {
    EXPECT_TRUE(hear_estimate()) << "Nothing checks this sentence.";
  }
  if (!has_checked_picture_) expect_lines(0, 0);
  // A second cell that it names has a sign on the board.
  if (picture != nullptr && sentence.other != Move() && sentence.other.to() != sentence.move.to() &&
      !says(says::mark_vanishes)) {
    EXPECT_THAT(picture->cells, Contains(sentence.other.to()));
  }
}

void Sceptic::expect_lines(int movers, int opponents, int lacking) {
  has_checked_picture_ = true;
  if (picture_ == nullptr) return;
  std::map<char, int> lines;
  for (const Threat& line : picture_->threats) {
    const char mark = to_string(line.side)[0];
    ++lines[mark];
    // In ultimate a line of boards is drawn through their centres.
    const auto board = [](int cell) { return (cell / 27 * 3) + (cell % 9 / 3); };
    const bool is_of_boards = game_.rows() == 9 && board(line.cells[0]) != board(line.cells[1]);
    const auto is_lacking = [&](int cell) {
      if (after_.shares_lines()) return after_.cells.at(cell) == '.';
      if (after_.has("stacking")) {
        return after_.cells.at(cell) != mark && before_.cells.at(cell) != mark;
      }
      return (is_of_boards ? naive::owner(after_, board(cell)) : after_.cells.at(cell)) != mark;
    };
    EXPECT_LE(std::count_if(line.cells.begin(), line.cells.end(), is_lacking), lacking);
  }
  if (movers >= 0) {
    EXPECT_EQ(lines[before_.turn], movers);
  }
  if (opponents >= 0) {
    EXPECT_EQ(lines[after_.turn], opponents);
  }
}

void Sceptic::expect_block() {
  const Names dangers = naive::winning_cells(before_, after_.turn);
  EXPECT_THAT(naive::winning_cells(after_, after_.turn), Not(testing::IsSupersetOf(dangers)));
  if (!before_.has("stacking")) {
    EXPECT_THAT(dangers, Contains(naive::target(move())));
  }
}

void Sceptic::expect_threats(std::size_t least) {
  const std::size_t ways = naive::winning_cells(after_, before_.turn).size();
  EXPECT_TRUE(least == 1 ? ways == 1 : ways >= least) << ways;
  EXPECT_THAT(naive::wins(after_, after_.turn), IsEmpty());
}

void Sceptic::expect_gift(const naive::Game& after) const {
  const Names moves = after.moves();
  EXPECT_TRUE(std::any_of(moves.begin(), moves.end(), [&](const std::string& reply) {
    return naive::board_of(reply) == said_.board &&
           naive::owner(after.after(reply), said_.board) == after.turn;
  }));
}

Names Sceptic::narrated_moves() const {
  Names moves;
  for (const NarratedMove& step : reason_.explanation.narration) {
    moves.push_back(game_.to_string(step.move));
  }
  return moves;
}

std::vector<naive::Game> Sceptic::narrated_positions() const {
  std::vector<naive::Game> positions = {root_};
  for (const std::string& each : narrated_moves()) {
    positions.push_back(positions.back().after(each));
  }
  return positions;
}

// A line that is yet to be played may lack any of its marks.
constexpr int any_number = 5;

bool Sceptic::hear_ending() {
  if (says(says::wins)) {
    EXPECT_EQ(after_.outcome, std::string{before_.turn});
    expect_lines(after_.has_line(before_.turn) || after_.shares_lines() ? 1 : 0, 0, 0);
  } else if (says(says::makes_losing_line, says::has_fewer_boards)) {
    EXPECT_EQ(after_.outcome, std::string{after_.turn});
    EXPECT_EQ(after_.has_line('X') || after_.has_line('O'), says(says::makes_losing_line));
    expect_lines(says(says::makes_losing_line) ? 1 : 0, 0, 0);
  } else if (says(says::uncovers_line)) {
    EXPECT_TRUE(after_.outcome == std::string{after_.turn} && after_.has_line(after_.turn));
    expect_lines(0, 1, 0);
  } else if (says(says::draws)) {
    EXPECT_EQ(after_.outcome, "draw");
  } else if (says(says::nobody_can_win)) {
    EXPECT_FALSE(naive::anyone_can_win(after_));
  } else {
    return says(says::plays, says::tries, says::this_was_the_way, says::some_moves_later);
  }
  return true;
}

bool Sceptic::hear_effect() {
  if (says(says::blocks, says::blocks_and_threatens, says::blocks_and_forks)) {
    const int threats = (says(says::blocks) ? 0 : 1) + (says(says::blocks_and_forks) ? 1 : 0);
    expect_block();
    if (threats > 0) expect_threats(threats);
    expect_lines(threats, 1);
  } else if (says(says::forks, says::threatens)) {
    expect_threats(says(says::forks) ? 2 : 1);
    expect_lines(says(says::forks) ? 2 : 1, 0);
  } else if (says(says::threatens_fork)) {
    EXPECT_THAT(naive::forks(after_, before_.turn), Not(IsEmpty()));
    expect_lines(2, 0, 2);
  } else if (says(says::stops_fork, says::outruns_fork)) {
    EXPECT_THAT(naive::forks(before_, after_.turn), Not(IsEmpty()));
    EXPECT_THAT(naive::forks(after_, after_.turn), IsEmpty());
    EXPECT_NE(worth_.value, Value::Loss);
    if (says(says::outruns_fork)) expect_threats(1);
    says(says::stops_fork) ? expect_lines(0, 2, 2) : expect_lines(1, 0);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_five_in_a_row() {
  const auto loses_some = [this](Names (*shapes)(const naive::Game&, char)) {
    EXPECT_THAT(shapes(after_, after_.turn),
                Not(testing::IsSupersetOf(shapes(before_, after_.turn))));
    expect_lines(0, 1, 2);
  };
  if (says(says::makes_open_four, says::makes_four_and_three, says::makes_double_three)) {
    const char* name = says(says::makes_open_four) ? "an open four" : "a four and three";
    EXPECT_EQ(naive::double_threat(before_, move()),
              says(says::makes_double_three) ? "a double three" : name);
    expect_lines(2, 0);
  } else if (says(says::makes_four)) {
    expect_threats(1);
    expect_lines(1, 0);
  } else if (says(says::makes_three, says::attacks_with_three)) {
    EXPECT_EQ(naive::new_threes(before_, move()).size(), 1);
    EXPECT_TRUE(says(says::makes_three) || worth_.value == Value::Win);
    expect_lines(1, 0);
  } else if (says(says::makes_two)) {
    EXPECT_THAT(naive::open_twos(after_, side()),
                Not(testing::IsSubsetOf(naive::open_twos(before_, side()))));
    expect_lines(1, 0, 2);
  } else if (says(says::blocks_three, says::blocks_two)) {
    loses_some(says(says::blocks_three) ? naive::open_threes : naive::open_twos);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_ultimate() {
  const int board = said_.board;
  const auto takes_it = [&](const naive::Game& game, char mark) {
    naive::Game any = game;
    for (int spot = 0; spot < 9; ++spot) {
      char& cell = any.cells[(((board / 3 * 3) + (spot / 3)) * 9) + (board % 3 * 3) + (spot % 3)];
      if (cell != '.') continue;
      cell = mark;
      if (naive::owner(any, board) == mark) return true;
      cell = '.';
    }
    return false;
  };
  if (says(says::wins_board)) {
    EXPECT_TRUE(naive::board_of(move()) == board && naive::owner(after_, board) == side());
    expect_lines(1, 0, 0);
  } else if (says(says::pairs_in_board)) {
    EXPECT_TRUE(naive::board_of(move()) == board && takes_it(after_, side()));
    expect_lines(1, 0);
  } else if (says(says::blocks_in_board)) {
    EXPECT_EQ(naive::owner(naive::turned(before_, after_.turn).after(move()), board), after_.turn);
    expect_lines(0, 1);
  } else if (says(says::threatens_large_line)) {
    EXPECT_THAT(naive::needed_boards(after_, side()), Contains(board));
    expect_lines(1, 0, any_number);
  } else if (says(says::blocks_large_line)) {
    EXPECT_LT(naive::needed_boards(after_, after_.turn).size(),
              naive::needed_boards(before_, after_.turn).size());
    expect_lines(0, 1, any_number);
  } else if (says(says::spoils_board)) {
    EXPECT_FALSE(naive::can_take(after_, board, 'X') || naive::can_take(after_, board, 'O'));
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_handover() {
  if (says(says::sends)) {
    EXPECT_THAT(naive::playable_boards(after_), ElementsAre(said_.board));
  } else if (says(says::gives_free_move)) {
    EXPECT_GT(naive::playable_boards(after_).size(), 1);
  } else if (says(says::gives_board)) {
    expect_gift(after_);
    expect_lines(0, 1);
  } else if (says(says::makes_board_useless)) {
    EXPECT_EQ(naive::owner(after_, said_.board), side());
    EXPECT_TRUE(naive::is_useful(before_, said_.board, side()));
    EXPECT_FALSE(naive::is_useful(after_, said_.board, side()));
  } else if (says(says::leaves_safe_cells, says::leaves_no_safe_cell)) {
    Names moves = after_.moves();
    const int cells = static_cast<int>(naive::targets(moves).size());
    std::erase_if(moves, [&](const std::string& reply) {
      return after_.after(reply).outcome == std::string{before_.turn};
    });
    EXPECT_EQ(said_.count, naive::targets(moves).size());
    expect_lines(0, said_.count == 0 ? cells : 0);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_defence() {
  const auto dangers = [this] { return naive::winning_cells(before_, after_.turn); };
  if (says(says::must_block, says::can_block_only_one, says::block_opens_another)) {
    expect_block();
    EXPECT_EQ(other(), naive::target(move()));
    EXPECT_EQ(dangers().size() > 1, says(says::can_block_only_one));
    EXPECT_THAT(naive::wins(before_, side()), IsEmpty());
    const auto left = static_cast<int>(naive::winning_cells(after_, after_.turn).size());
    EXPECT_EQ(left == 0, says(says::must_block));
    expect_lines(0, 1 + left);
  } else if (says(says::cannot_block, says::must_give_way, says::mark_vanishes)) {
    EXPECT_THAT(naive::safe_moves(before_), IsEmpty());
    if (says(says::cannot_block)) {
      EXPECT_THAT(naive::targets(before_.moves()), Not(Contains(dangers().at(0))));
    }
    if (says(says::mark_vanishes)) {
      EXPECT_TRUE(naive::mark_at(before_, other()) == side() &&
                  naive::mark_at(after_, other()) == '.');
    }
    expect_lines(0, static_cast<int>(naive::winning_cells(after_, after_.turn).size()));
  } else if (says(says::must_play)) {
    EXPECT_THAT(naive::safe_moves(before_), ElementsAre(move()));
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_win() {
  if (says(says::forces_win)) {
    EXPECT_EQ(worths_[move()].value, Value::Win);
  } else if (says(says::sets_up_fork, says::attacks_with_threat)) {
    EXPECT_EQ(worth_.value, Value::Win);
    expect_threats(1);
    expect_lines(1, 0);
    if (says(says::sets_up_fork)) {
      EXPECT_NE(naive::forced_fork(root_, narrated_moves()), "(no fork)");
    }
  } else if (says(says::misses_win_in_one)) {
    EXPECT_THAT(naive::wins(before_, side()),
                testing::AllOf(Not(IsEmpty()), Not(Contains(move()))));
    expect_lines(-1, 0, 2);
  } else if (says(says::misses_fork, says::misses_win)) {
    EXPECT_TRUE(best_ == Value::Win && worth_.value != Value::Win);
    if (says(says::misses_win)) return true;
    EXPECT_NE(naive::forced_fork(root_, narrated_moves()), "(no fork)");
    expect_lines(2, 0, any_number);
  } else if (says(says::could_have_won)) {
    EXPECT_THAT(worth_.value, testing::AnyOf(Value::Draw, Value::Loss));
    EXPECT_EQ(worths_[other()].value, Value::Win);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_loss() {
  const auto dangers = [this] { return naive::winning_cells(before_, after_.turn); };
  if (says(says::lets_win, says::ignores_line, says::opens_line, says::opens_cell_above)) {
    const std::string reply = game_.to_string(reason_.line.at(0));
    EXPECT_EQ(after_.after(reply).outcome, std::string{side()});
    if (says(says::ignores_line)) {
      EXPECT_THAT(dangers(), Contains(naive::target(reply)));
    }
    if (says(says::opens_line)) {
      EXPECT_EQ(naive::mark_at(before_, naive::target(reply)), before_.turn);
    }
    if (says(says::opens_cell_above)) {
      EXPECT_EQ(before_.cell_of(reply) + game_.columns(), before_.cell_of(move()));
    }
    expect_lines(0, after_.after(reply).has_line(side()) || after_.shares_lines() ? 1 : 0,
                 game_.rows() == 9 ? any_number : 1);
  } else if (says(says::ignores_three)) {
    EXPECT_THAT(naive::open_threes(after_, side()), Not(IsEmpty()));
    expect_lines(0, 1);
  } else if (says(says::lets_fork)) {
    EXPECT_NE(naive::forced_fork(after_, move_names(game_, reason_.line)), "(no fork)");
    expect_lines(0, 2, any_number);
  } else if (says(says::lets_attack, says::lets_attack_at, says::lets_take_safe_cells)) {
    EXPECT_TRUE(!says(says::lets_attack_at) ||
                other() == naive::target(game_.to_string(reason_.line.at(0))));
    expect_lines(0, -1, 2);
  } else if (says(says::blocks_one_of_two, says::blocks_in_vain)) {
    const Names left = naive::winning_cells(after_, side());
    EXPECT_TRUE(says(says::blocks_in_vain) || (dangers().size() == 2 && !left.empty()));
    EXPECT_TRUE(!testing::Value(left, testing::IsSupersetOf(dangers())) ||
                naive::open_threes(before_, side()) != naive::open_threes(after_, side()));
    expect_lines(0, says(says::blocks_one_of_two) ? 2 : 1);
  } else if (says(says::is_best_try, says::changes_nothing)) {
    EXPECT_EQ(best_, Value::Loss);
  } else {
    return false;
  }
  EXPECT_EQ(worth_.value, Value::Loss);
  return true;
}

bool Sceptic::hear_estimate() {
  const std::vector<naive::Game> line = narrated_positions();
  if (says(says::aims_at_board)) {
    EXPECT_TRUE(naive::owner(after_, said_.board) == '.' &&
                naive::owner(line.back(), said_.board) == side());
    expect_lines(1, 0, any_number);
  } else if (says(says::aims_at_three)) {
    EXPECT_TRUE(std::any_of(line.begin() + 2, line.end(), [this](const naive::Game& later) {
      return !naive::open_threes(later, side()).empty();
    }));
    expect_lines(1, 0, 2);
  } else if (says(says::meets_attack)) {
    const auto loses = [](const auto& each) { return each.second.value == Value::Loss; };
    EXPECT_GT(2 * std::count_if(worths_.begin(), worths_.end(), loses), std::ssize(worths_));
    EXPECT_EQ(side(), after_.turn);
    expect_lines(0, -1, 2);
  } else if (says(says::safer_than_gift)) {
    expect_gift(before_.after(other()));
    EXPECT_LE(worths_[other()].estimate, worth_.estimate);
    expect_lines(0, 1);
  } else if (says(says::safer_than_loss)) {
    EXPECT_EQ(worths_[other()].value, Value::Loss);
  } else if (says(says::looks_best)) {
    for (const auto& [name, worth] : worths_) EXPECT_LE(worth.estimate, worth_.estimate) << name;
  } else if (says(says::allows_answer)) {
    EXPECT_EQ(other(), narrated_moves().at(1));
  } else if (!says(says::looks_weak)) {
    return false;
  }
  EXPECT_EQ(worth_.value, Value::Unknown);
  return true;
}

bool Sceptic::hear_opening() {
  const auto kind_of = [this](const std::string& cell) {
    if (cell == "B2") return 0;
    if (game_.name() == "terni-lapilli") return -1;
    return cell[0] == 'B' || cell[1] == '2' ? 2 : 1;
  };
  const auto said_kind = [this](const Phrasing& centre, const Phrasing& corner) {
    return (says(centre) ? 0 : 1) + (says(centre, corner) ? 0 : 1);
  };
  const auto expect_all = [&](int kind, Value value) {
    std::set<Value> values;
    for (const auto& [name, worth] : worths_) {
      if (kind_of(name) == kind) values.insert(worth.value);
    }
    EXPECT_THAT(values, ElementsAre(value));
  };
  if (says(says::takes_centre, says::takes_corner, says::takes_side, says::holds)) {
    EXPECT_EQ(worth_.value, Value::Draw);
    EXPECT_TRUE(says(says::holds) ||
                kind_of(move()) == said_kind(says::takes_centre, says::takes_corner));
  } else if (says(says::centre_was_right, says::corners_were_right, says::sides_were_right)) {
    expect_all(said_kind(says::centre_was_right, says::corners_were_right), best_);
  } else if (says(says::centre_loses, says::corners_lose, says::sides_lose)) {
    expect_all(said_kind(says::centre_loses, says::corners_lose), Value::Loss);
  } else if (says(says::was_right)) {
    EXPECT_EQ(worths_[other()].value, best_);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::hear_worth() {
  if (says(says::has_chances)) {
    EXPECT_EQ(worth_.value, Value::Unknown);
    EXPECT_NEAR(said_.count, 100 * worth_.estimate, 0.51);
  } else if (says(says::is_draw)) {
    EXPECT_EQ(worth_.value, Value::Draw);
  } else if (says(says::wins_in, says::wins_at_best, says::loses_in, says::loses_at_best)) {
    EXPECT_EQ(side(), root_.turn);
    EXPECT_EQ(worth_.value, says(says::wins_in, says::wins_at_best) ? Value::Win : Value::Loss);
    EXPECT_EQ(said_.count, (worth_.plies.value_or(0) + 1) / 2);
  } else if (says(says::is_proven)) {
    EXPECT_NE(worth_.value, Value::Unknown);
  } else {
    return false;
  }
  return true;
}

}  // namespace ttt
