// Each sentence that the sceptic knows, and what must hold for it to be true.
#include "sceptic.hpp"

namespace ttt {

bool Sceptic::is_true_step() {
  if (says("@ plays @, % and makes %") || says("@ plays @, % and threatens %") ||
      says("@ plays @, % and blocks %")) {
    const Names words = words_;
    const std::string second = text_.substr(text_.find(words[2]) + words[2].size() + 5);
    play(words[1]);
    hear_deed(words[2]);
    hear_deed(second);
  } else if (says("@ plays @ and %") || says("@ plays @") || says("@ tries @") ||
             says("@ can answer @") || says("It leaves @ a strong answer at @")) {
    EXPECT_EQ(mark(0), now_.turn);
    play(words_[1]);
    if (words_.size() > 2) hear_deed(std::string(words_[2]));
  } else if (says("@ blocks a three at @")) {
    play(words_[1]);
    EXPECT_NE(naive::open_threes(before_, now_.turn), naive::open_threes(now_, now_.turn));
  } else if (says("@ blocks @ @ and %") || says("@ blocks @ @")) {
    EXPECT_EQ(mark(0), now_.turn);
    play(words_[2]);
    EXPECT_THAT(naive::winning_cells(before_, now_.turn), testing::Contains(naive::target(last_)));
    if (words_.size() > 3) hear_deed(std::string(words_[3]));
  } else if (says("@ must block at @") || says("@ can block only one, at @")) {
    const std::string cell = words_[1];
    const Names dangers = naive::winning_cells(now_, naive::opponent(mark(0)));
    EXPECT_THAT(dangers, testing::Contains(cell));
    EXPECT_EQ(dangers.size() == 1, says("% must %"));
    EXPECT_THAT(naive::wins(now_, now_.turn), IsEmpty());
    // Which piece slides there is told by the narrated moves.
    const std::vector<NarratedMove>& narration = reason_.explanation.narration;
    naive::Game walk = root_;
    for (std::size_t i = 0; next_.empty() && walk.key() != now_.key(); ++i) {
      walk = walk.after(game_.to_string(narration.at(i).move));
      last_ = game_.to_string(narration.at(i + 1).move);
    }
    play(std::string(next_.empty() ? last_ : next_));
    EXPECT_EQ(naive::target(last_), cell);
  } else if (says("@ must play @")) {
    EXPECT_THAT(naive::safe_moves(now_), ElementsAre(words_[1]));
    play(words_[1]);
  } else if (says("@ wins at @") && words_[1] != "once") {
    play(words_[1]);
    EXPECT_EQ(now_.outcome, words_[0]);
  } else if (says("@ wins with @")) {
    play(words_[1]);
    EXPECT_EQ(now_.outcome, words_[0]);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_ending() {
  if (says("@ cannot stop both") || says("@ cannot stop them all")) {
    const naive::Game& facing = now_.turn == mark(0) ? now_ : before_;
    const std::size_t ways = naive::winning_cells(facing, naive::opponent(facing.turn)).size();
    EXPECT_TRUE(says("% both") ? ways == 2 : ways > 2);
    EXPECT_THAT(naive::safe_moves(facing), IsEmpty());
  } else if (says("@ has to make a line") || says("@ has to move, and every move lets @ win")) {
    EXPECT_EQ(mark(0), now_.turn);
    EXPECT_THAT(naive::safe_moves(now_), IsEmpty());
  } else if (says("No piece of @'s can get there")) {
    const std::string cell = naive::winning_cells(now_, mover()).at(0);
    for (const std::string& move : now_.moves()) EXPECT_NE(naive::target(move), cell);
  } else if (says("@ can block with @, but then @ wins with @")) {
    EXPECT_THAT(naive::safe_moves(now_), IsEmpty());
    EXPECT_THAT(naive::winning_cells(now_, mark(2)), ElementsAre(naive::target(words_[1])));
    EXPECT_EQ(now_.after(words_[1]).after(words_[3]).outcome, words_[2]);
  } else if (says("Whatever @ plays, its mark at @ vanishes")) {
    EXPECT_EQ(naive::mark_at(now_, words_[1]), mark(0));
    for (const std::string& move : now_.moves()) {
      EXPECT_THAT(naive::wins(now_.after(move), mover()), testing::Contains(words_[1]));
    }
  } else if (says("@ completes the line @")) {
    skip_to(0);
    EXPECT_TRUE(naive::owns_line(now_, words_[1], mark(0)));
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_lead() {
  const naive::Game after = root_.after(move_);
  if (says("Lets @ win @ @")) {
    EXPECT_EQ(after.after(words_[2]).outcome, words_[0]);
  } else if (says("Lets @ make %") || says("Sets up %")) {
    const bool lets = says("Lets %");
    EXPECT_TRUE(favours(lets ? after.turn : root_.turn));
    Names line = move_names(game_, reason_.line);
    if (!lets) line.insert(line.begin(), move_);
    const std::string fork = naive::forced_fork(lets ? after : root_, line);
    EXPECT_THAT(text_, testing::EndsWith(' ' + fork));
  } else if (says("Lets @ set a trap") || says("Lets @ start an attack that cannot be stopped")) {
    EXPECT_TRUE(favours(mark(0)));
  } else if (says("Sets a trap") || says("Starts an attack that cannot be stopped")) {
    EXPECT_TRUE(favours(root_.turn));
  } else if (says("@ will run out of safe cells")) {
    EXPECT_TRUE(game_.name() == "misere" && favours(naive::opponent(mark(0))));
  } else if (says("A mark that @ needs will vanish")) {
    EXPECT_THAT(reason_.explanation.text, HasSubstr("Whatever " + words_[0] + " plays"));
  } else if (says("Does not stop @'s open three @")) {
    EXPECT_THAT(naive::open_threes(after, mark(0)), testing::Contains(words_[1]));
  } else if (says("Misses the win @ @")) {
    EXPECT_EQ(root_.after(words_[1]).outcome, std::string{root_.turn});
    EXPECT_NE(after.outcome, std::string{root_.turn});
  } else if (says("Misses a win") || says("Misses %") || says("@ could have won")) {
    EXPECT_TRUE(best_ == Value::Win && worth_.value != Value::Win);
    if (says("Misses %") && !says("Misses a win")) {
      Names line;
      for (const NarratedMove& narrated : reason_.explanation.narration) {
        line.push_back(game_.to_string(narrated.move));
      }
      EXPECT_EQ(text_, "Misses " + naive::forced_fork(root_, line));
    }
  } else if (says("@ could have won by starting with @")) {
    EXPECT_EQ(worths_[words_[1]].value, Value::Win);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_cause() {
  const naive::Game after = root_.after(move_);
  const auto is_won_line = [&](const std::string& line) {
    return naive::owns_line(after.after(game_.to_string(reason_.line.at(0))), line, after.turn);
  };
  if (says("@ had @ ways to win, %")) {
    EXPECT_EQ(naive::targets(cells(2)), naive::winning_cells(root_, mark(0)));
    skip_to(reason_.explanation.narration.size() - 1);
  } else if (says("The mark at @ vanishes, which opens the line @") ||
             says("The piece leaves @, which opens the line @")) {
    EXPECT_EQ(naive::mark_at(root_, words_[0]), root_.turn);
    EXPECT_THAT(naive::winning_cells(after, after.turn), testing::Contains(words_[0]));
    EXPECT_TRUE(is_won_line(words_[1]));
  } else if (says("It does not block the line @") || says("It does not block @'s four")) {
    EXPECT_THAT(naive::winning_cells(root_, after.turn),
                ElementsAre(naive::target(game_.to_string(reason_.line.at(0)))));
    EXPECT_TRUE(words_[0].size() == 1 || is_won_line(words_[0]));
  } else if (says("Stops a fork @ %") || says("Leaves @ no time for a fork")) {
    const Names forks = says("Stops a fork @ %") ? cells(1) : naive::forks(root_, after.turn);
    EXPECT_THAT(forks, Not(IsEmpty()));
    for (const std::string& fork : forks) EXPECT_TRUE(naive::is_fork(root_, after.turn, fork));
    EXPECT_THAT(naive::forks(after, after.turn), IsEmpty());
    EXPECT_NE(worth_.value, Value::Loss);
  } else if (says("Nobody can win any more")) {
    EXPECT_FALSE(naive::anyone_can_win(after));
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_opening() {
  const auto kind = [this](const std::string& cell) -> std::string {
    if (cell == "B2") return "centre";
    if (game_.name() == "terni-lapilli") return "rim";
    return cell[0] == 'B' || cell[1] == '2' ? "side" : "corner";
  };
  if (says("Takes %")) {
    EXPECT_THAT(words_[0], testing::EndsWith(kind(move_)));
  } else if (says("@, %, was right")) {
    EXPECT_THAT(words_[1], testing::EndsWith(kind(words_[0])));
    EXPECT_EQ(worths_[words_[0]].value, best_);
  } else if (says("% was right") || says("% would lose")) {
    const Value claimed = says("% was right") ? best_ : Value::Loss;
    int covered = 0;
    for (const auto& [move, worth] : worths_) {
      if (text_.find(kind(move)) == std::string::npos) continue;
      EXPECT_EQ(worth.value, claimed) << move;
      ++covered;
    }
    EXPECT_GT(covered, 0);
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_claim() {
  if (says("@'s chances are about @% (estimated)")) {
    EXPECT_EQ(worth_.value, Value::Unknown);
    EXPECT_NEAR(std::stoi(text_.substr(text_.find("about") + 6)), 100 * worth_.estimate, 0.51);
    return true;
  }
  const bool is_marked = says("% (proven)");
  if (is_marked) text_ = words_[0];
  if (says("Now @ can hold a draw with @")) {
    Game after = game_;
    after.play_all(move_);
    EXPECT_THAT(explain(after, after.parse(words_[1]), no_hurry).explanation.text,
                testing::AnyOf(HasSubstr("is a draw"), HasSubstr("hold a draw")));
    EXPECT_EQ(worth_.value, Value::Draw);
  } else if (says("It is a draw with best play")) {
    EXPECT_EQ(worth_.value, Value::Draw);
  } else if (says("@ @ in @ move") || says("@ @ in @ moves") || says("@ @ at once") ||
             says("@ @ with best play")) {
    EXPECT_EQ(mark(0), root_.turn);
    EXPECT_EQ(words_[1], worth_.value == Value::Win ? "wins" : "loses");
    EXPECT_TRUE(worth_.value == Value::Win || worth_.value == Value::Loss);
    if (words_.size() > 2) {
      EXPECT_EQ(std::stoi(words_[2]), (worth_.plies.value() + 1) / 2);
    }
    EXPECT_EQ(says("% at once"), worth_.plies == 1);
  } else {
    return false;
  }
  EXPECT_NE(is_marked, is_solved(game_));
  return true;
}

bool Sceptic::is_true_line_deed() {
  if (says("completes the line @") ||
      says("completes the line @, and whoever makes a line loses")) {
    EXPECT_TRUE(naive::owns_line(now_, words_[0], mover()));
    EXPECT_EQ(says("% loses"), now_.outcome != std::string{mover()});
  } else if (says("fills the board")) {
    EXPECT_EQ(now_.outcome, "draw");
  } else if (says("blocks the line @")) {
    const Names dangers = naive::wins(before_, now_.turn);
    EXPECT_TRUE(std::any_of(dangers.begin(), dangers.end(), [&](const std::string& danger) {
      return naive::target(danger) == naive::target(last_) &&
             naive::owns_line(naive::turned(before_, now_.turn).after(danger), words_[0],
                              now_.turn);
    }));
  } else if (says("threatens to win %") || says("makes %: @ ways to win, %")) {
    const Names named = cells(words_.size() - 1);
    EXPECT_THAT(named, testing::IsSubsetOf(naive::wins(now_, mover())));
    EXPECT_EQ(naive::targets(named), naive::winning_cells(now_, mover()));
    EXPECT_THAT(naive::wins(now_, now_.turn), IsEmpty());
    EXPECT_EQ(words_.size() > 1 ? words_[0] : "", naive::double_threat(before_, last_));
    EXPECT_TRUE(words_.size() == 1 || naive::number(words_[1]) == named.size());
  } else if (says("threatens a fork @ %")) {
    for (const std::string& fork : cells(1)) EXPECT_TRUE(naive::is_fork(now_, mover(), fork));
  } else if (says("leaves @ only @ safe cell") || says("leaves @ @ safe cell") ||
             says("leaves @ @ safe cells")) {
    const Names moves = now_.moves();
    EXPECT_EQ(naive::number(words_[1]),
              std::count_if(moves.begin(), moves.end(), [&](const std::string& move) {
                return !now_.after(move).has_line(now_.turn);
              }));
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_gomoku_deed() {
  if (says("blocks @'s four")) {
    EXPECT_THAT(naive::wins(before_, mark(0)), testing::Contains(last_));
  } else if (says("blocks @'s open three @") || says("blocks @'s open threes %")) {
    for (const std::string& three : cells(1)) {
      EXPECT_THAT(naive::open_threes(before_, mark(0)), testing::Contains(three));
      EXPECT_THAT(naive::open_threes(now_, mark(0)), Not(testing::Contains(three)));
    }
  } else if (says("blocks @'s open two @") || says("blocks @'s open twos %")) {
    for (const std::string& two : cells(1)) {
      EXPECT_THAT(naive::open_twos(before_, mark(0)), testing::Contains(two));
      EXPECT_THAT(naive::open_twos(now_, mark(0)), Not(testing::Contains(two)));
    }
  } else if (says("makes the open two @") || says("makes the open twos %")) {
    EXPECT_THAT(cells(0), testing::IsSubsetOf(naive::open_twos(now_, mover())));
  } else if (says("makes %, which threatens to win at @")) {
    EXPECT_THAT(naive::wins(now_, mover()), ElementsAre(words_[1]));
    EXPECT_EQ(words_[0] == "a four" ? "" : words_[0], naive::double_threat(before_, last_));
  } else if (says("makes the open three %") || says("makes a double three, %")) {
    EXPECT_THAT(cells(0), testing::UnorderedElementsAreArray(naive::new_threes(before_, last_)));
    EXPECT_EQ(cells(0).size() > 1, text_.starts_with("makes a double"));
  } else {
    return false;
  }
  return true;
}

bool Sceptic::is_true_ultimate_deed() {
  using naive::board_called;
  using naive::owner;
  const int here = naive::board_of(last_);
  const auto expect_gift = [this](const std::string& board, const std::string& move) {
    EXPECT_THAT(now_.moves(), testing::Contains(move));
    EXPECT_EQ(owner(now_.after(move), board_called(board)), now_.turn);
    EXPECT_EQ(naive::board_of(move), board_called(board));
  };
  if (says("wins the @ board")) {
    EXPECT_TRUE(board_called(words_[0]) == here && owner(now_, here) == mover());
  } else if (says("makes the @ board useless, as nobody can win it now")) {
    EXPECT_EQ(board_called(words_[0]), here);
    EXPECT_FALSE(naive::can_take(now_, here, 'X') || naive::can_take(now_, here, 'O'));
  } else if (says("blocks @'s line in the @ board")) {
    EXPECT_EQ(owner(naive::turned(before_, mark(0)).after(last_), board_called(words_[1])),
              mark(0));
  } else if (says("threatens a large line, which needs only %")) {
    for (const std::string_view word : split(words_[0], " ,")) {
      if (word == "the" || word == "board" || word == "or") continue;
      EXPECT_THAT(naive::needed_boards(now_, mover()), testing::Contains(board_called(word)));
    }
  } else if (says("blocks a large line of @'s")) {
    EXPECT_LT(naive::needed_boards(now_, mark(0)).size(),
              naive::needed_boards(before_, mark(0)).size());
  } else if (says("makes @'s @ board useless for a large line")) {
    EXPECT_EQ(owner(now_, board_called(words_[1])), mark(0));
    EXPECT_TRUE(naive::is_useful(before_, board_called(words_[1]), mark(0)));
    EXPECT_FALSE(naive::is_useful(now_, board_called(words_[1]), mark(0)));
  } else if (says("gives @ a free move, %")) {
    EXPECT_GT(naive::playable_boards(now_).size(), 1);
    if (says("%, which can win the @ board at @")) expect_gift(words_[1], words_[2]);
  } else if (says("sends @ to the @ board")) {
    EXPECT_THAT(naive::playable_boards(now_), ElementsAre(board_called(words_[1])));
  } else if (says("gives away the @ board, which @ can win at @")) {
    expect_gift(words_[0], words_[2]);
  } else if (says("completes a line of three boards") || says("closes the last board")) {
    EXPECT_NE(now_.outcome, "");
    EXPECT_EQ(now_.has_line(mover()), says("completes %"));
  } else {
    return false;
  }
  return true;
}

}  // namespace ttt
