// Every sentence of the coach. They are for a child of eight: a dozen words as a rule, 20 at most,
// and two cell names at most. A "line" is always marks in a row.
#pragma once

#include "base/message.hpp"
#include "coach/words/sentence.hpp"

namespace ttt::says {

// What a move does. The side is the mover.

// TRANSLATORS: {side} is X or O. {move} and {other} are moves such as B2, A1-B2 or B2=O.
inline constexpr Phrasing wins{{msgid("With {move}, {side} wins the game.")},
                               {msgid("With {move}, you win the game.")}};
inline constexpr Phrasing makes_losing_line{
    {msgid("With {move}, {side} makes a line, and so loses.")},
    {msgid("With {move}, you make a line, and so lose.")}};
inline constexpr Phrasing uncovers_line{
    {msgid("With {move}, {side} uncovers a line, and so loses.")},
    {msgid("With {move}, you uncover a line, and so lose.")}};
inline constexpr Phrasing has_fewer_boards{
    {msgid("With {move} the game ends, and {side} has fewer boards.")},
    {msgid("With {move} the game ends, and you have fewer boards.")}};
inline constexpr Phrasing draws{{msgid("{move} ends the game in a draw.")}};
inline constexpr Phrasing repeats{
    {msgid("{move} brings up the same position for the third time, which is a draw.")}};
inline constexpr Phrasing blocks{{msgid("With {move}, {side} blocks a winning line.")},
                                 {msgid("With {move}, you block a winning line.")}};
inline constexpr Phrasing blocks_and_threatens{
    {msgid("With {move}, {side} blocks a line and threatens to win.")},
    {msgid("With {move}, you block a line and threaten to win.")}};
inline constexpr Phrasing blocks_and_forks{
    {msgid("With {move}, {side} blocks a line and makes a fork.")},
    {msgid("With {move}, you block a line and make a fork.")}};
inline constexpr Phrasing forks{{msgid("With {move}, {side} makes a fork: two ways to win.")},
                                {msgid("With {move}, you make a fork: two ways to win.")}};
inline constexpr Phrasing threatens{{msgid("With {move}, {side} threatens to win.")},
                                    {msgid("With {move}, you threaten to win.")}};
inline constexpr Phrasing threatens_fork{{msgid("With {move}, {side} gets ready for a fork.")},
                                         {msgid("With {move}, you get ready for a fork.")}};
inline constexpr Phrasing stops_fork{{msgid("With {move}, {side} stops a fork.")},
                                     {msgid("With {move}, you stop a fork.")}};
inline constexpr Phrasing outruns_fork{
    {msgid("With {move}, {side} threatens to win, and leaves no time for a fork.")},
    {msgid("With {move}, you threaten to win, and leave no time for a fork.")}};
inline constexpr Phrasing takes_centre{
    {msgid("With {move}, {side} takes the centre, which is safe.")},
    {msgid("With {move}, you take the centre, which is safe.")}};
inline constexpr Phrasing takes_corner{
    {msgid("With {move}, {side} takes a corner, which is safe.")},
    {msgid("With {move}, you take a corner, which is safe.")}};
inline constexpr Phrasing takes_side{{msgid("With {move}, {side} takes a side, which is safe.")},
                                     {msgid("With {move}, you take a side, which is safe.")}};
inline constexpr Phrasing holds{{msgid("With {move}, {side} stays safe.")},
                                {msgid("With {move}, you stay safe.")}};
inline constexpr Phrasing plays{{msgid("{side} plays {move}.")}, {msgid("You play {move}.")}};

// The same in five in a row.

inline constexpr Phrasing makes_open_four{
    {msgid("With {move}, {side} makes an open four: two ways to win.")},
    {msgid("With {move}, you make an open four: two ways to win.")}};
inline constexpr Phrasing makes_four_and_three{
    {msgid("With {move}, {side} makes a four and an open three at once.")},
    {msgid("With {move}, you make a four and an open three at once.")}};
inline constexpr Phrasing makes_double_three{
    {msgid("With {move}, {side} makes two open threes at once.")},
    {msgid("With {move}, you make two open threes at once.")}};
inline constexpr Phrasing makes_four{
    {msgid("With {move}, {side} makes a four, and threatens to win.")},
    {msgid("With {move}, you make a four, and threaten to win.")}};
inline constexpr Phrasing makes_three{{msgid("With {move}, {side} makes an open three.")},
                                      {msgid("With {move}, you make an open three.")}};
inline constexpr Phrasing makes_two{{msgid("With {move}, {side} makes an open two.")},
                                    {msgid("With {move}, you make an open two.")}};
inline constexpr Phrasing blocks_three{{msgid("With {move}, {side} blocks an open three.")},
                                       {msgid("With {move}, you block an open three.")}};
inline constexpr Phrasing blocks_two{{msgid("With {move}, {side} blocks an open two.")},
                                     {msgid("With {move}, you block an open two.")}};

// The same in ultimate.

inline constexpr Phrasing wins_board{{msgid("With {move}, {side} wins the {where} board.")},
                                     {msgid("With {move}, you win the {where} board.")}};
inline constexpr Phrasing threatens_large_line{
    {msgid("With {move}, {side} has two boards in a line, and needs the {where} one.")},
    {msgid("With {move}, you have two boards in a line, and need the {where} one.")}};
inline constexpr Phrasing blocks_large_line{{msgid("With {move}, {side} blocks a line of boards.")},
                                            {msgid("With {move}, you block a line of boards.")}};
inline constexpr Phrasing blocks_in_board{
    {msgid("With {move}, {side} blocks a line in the {where} board.")},
    {msgid("With {move}, you block a line in the {where} board.")}};
inline constexpr Phrasing pairs_in_board{
    {msgid("With {move}, {side} gets two in a line in the {where} board.")},
    {msgid("With {move}, you get two in a line in the {where} board.")}};
inline constexpr Phrasing spoils_board{{msgid("After {move}, nobody can win the {where} board.")}};

// What a move does to the opponent, who is the side.

inline constexpr Phrasing makes_board_useless{
    {msgid("After {move}, the {where} board can be in no line of {side}'s.")},
    {msgid("After {move}, the {where} board can be in no line of yours.")}};
inline constexpr Phrasing sends{{msgid("{move} sends {side} to the {where} board.")},
                                {msgid("{move} sends you to the {where} board.")}};
inline constexpr Phrasing gives_free_move{{msgid("{move} lets {side} play in any open board.")},
                                          {msgid("{move} lets you play in any open board.")}};
inline constexpr Phrasing gives_board{{msgid("{move} lets {side} win the {where} board.")},
                                      {msgid("{move} lets you win the {where} board.")}};
inline constexpr Phrasing leaves_no_safe_cell{{msgid("{move} leaves {side} no safe cell.")},
                                              {msgid("{move} leaves you no safe cell.")}};
inline constexpr Phrasing leaves_safe_cells{msgids("{move} leaves {side} only {count} safe cell.",
                                                   "{move} leaves {side} only {count} safe cells."),
                                            msgids("{move} leaves you only {count} safe cell.",
                                                   "{move} leaves you only {count} safe cells.")};

// A move that is proven to win. The side is the mover.

inline constexpr Phrasing sets_up_fork{
    {msgid("With {move}, {side} threatens to win, and a fork will follow.")},
    {msgid("With {move}, you threaten to win, and a fork will follow.")}};
inline constexpr Phrasing attacks_with_threat{
    {msgid("With {move}, {side} makes a threat, as part of a winning attack.")},
    {msgid("With {move}, you make a threat, as part of a winning attack.")}};
inline constexpr Phrasing attacks_with_three{
    {msgid("With {move}, {side} makes an open three, as part of a winning attack.")},
    {msgid("With {move}, you make an open three, as part of a winning attack.")}};
inline constexpr Phrasing forces_win{{msgid("With {move}, {side} can force a win.")},
                                     {msgid("With {move}, you can force a win.")}};

// A move that lets a win go. The side is the mover.

inline constexpr Phrasing misses_win_in_one{
    {msgid("With {move}, {side} misses a win in one move.")},
    {msgid("With {move}, you miss a win in one move.")}};
inline constexpr Phrasing misses_fork{{msgid("With {move}, {side} misses a fork.")},
                                      {msgid("With {move}, you miss a fork.")}};
inline constexpr Phrasing misses_win{{msgid("With {move}, {side} misses a sure win.")},
                                     {msgid("With {move}, you miss a sure win.")}};
inline constexpr Phrasing could_have_won{{msgid("{side} could have won by starting with {other}.")},
                                         {msgid("You could have won by starting with {other}.")}};

// A move that is proven to lose. The side is the winner.

inline constexpr Phrasing lets_win{{msgid("{move} lets {side} win with the next move.")},
                                   {msgid("{move} lets you win with the next move.")}};
inline constexpr Phrasing ignores_line{
    {msgid("{move} does not block the line, so {side} can win.")},
    {msgid("{move} does not block the line, so you can win.")}};
inline constexpr Phrasing opens_line{{msgid("{move} opens a line, so {side} can win.")},
                                     {msgid("{move} opens a line, so you can win.")}};
inline constexpr Phrasing opens_cell_above{
    {msgid("{move} opens the cell above it, so {side} can win.")},
    {msgid("{move} opens the cell above it, so you can win.")}};
inline constexpr Phrasing ignores_three{{msgid("{move} does not stop {side}'s open three.")},
                                        {msgid("{move} does not stop your open three.")}};
inline constexpr Phrasing lets_fork{{msgid("{move} lets {side} make a fork.")},
                                    {msgid("{move} lets you make a fork.")}};
inline constexpr Phrasing lets_attack{{msgid("{move} lets {side} start a winning attack.")},
                                      {msgid("{move} lets you start a winning attack.")}};
inline constexpr Phrasing lets_attack_at{
    {msgid("{move} lets {side} start a winning attack at {other}.")},
    {msgid("{move} lets you start a winning attack at {other}.")}};
inline constexpr Phrasing lets_take_safe_cells{
    {msgid("{move} lets {side} get the last safe cell.")},
    {msgid("{move} lets you get the last safe cell.")}};

// The same where every move loses.

inline constexpr Phrasing blocks_one_of_two{
    {msgid("{side} has two ways to win, and {move} blocks only one.")},
    {msgid("You have two ways to win, and {move} blocks only one.")}};
inline constexpr Phrasing blocks_in_vain{
    {msgid("{move} blocks a line, but {side} can still force a win.")},
    {msgid("{move} blocks a line, but you can still force a win.")}};
inline constexpr Phrasing is_best_try{
    {msgid("{move} is the best try, but {side} can force a win.")},
    {msgid("{move} is the best try, but you can force a win.")}};
inline constexpr Phrasing changes_nothing{
    {msgid("{side} can force a win, and {move} does not change that.")},
    {msgid("You can force a win, and {move} does not change that.")}};

// The loser's steps in a plan. The side is the loser, and {other} is a cell.

inline constexpr Phrasing must_block{{msgid("{side} must block at {other}.")},
                                     {msgid("You must block at {other}.")}};
inline constexpr Phrasing can_block_only_one{{msgid("{side} can block only one way, at {other}.")},
                                             {msgid("You can block only one way, at {other}.")}};
inline constexpr Phrasing block_opens_another{
    {msgid("{side} blocks at {other}, but that opens another line.")},
    {msgid("You block at {other}, but that opens another line.")}};
inline constexpr Phrasing cannot_block{{msgid("No piece can block, so {side} tries {move}.")},
                                       {msgid("No piece can block, so you try {move}.")}};
inline constexpr Phrasing mark_vanishes{
    {msgid("{side} tries {move}, and the mark at {other} vanishes.")},
    {msgid("You try {move}, and the mark at {other} vanishes.")}};
inline constexpr Phrasing must_give_way{
    {msgid("{side} has to move, and every move loses, {move} too.")},
    {msgid("You have to move, and every move loses, {move} too.")}};
inline constexpr Phrasing must_play{{msgid("{side} must play {move}.")},
                                    {msgid("You must play {move}.")}};
inline constexpr Phrasing tries{{msgid("{side} tries {move}.")}, {msgid("You try {move}.")}};

// Estimates.

inline constexpr Phrasing meets_attack{
    {msgid(
        "{side} threatens a winning attack from {other}; most moves lose, but {move} may hold.")},
    {msgid("You threaten a winning attack from {other}; most moves lose, but {move} may hold.")}};
inline constexpr Phrasing aims_at_board{
    {msgid("With {move}, {side} aims to win the {where} board.")},
    {msgid("With {move}, you aim to win the {where} board.")}};
inline constexpr Phrasing aims_at_three{{msgid("With {move}, {side} aims for an open three.")},
                                        {msgid("With {move}, you aim for an open three.")}};
inline constexpr Phrasing safer_than_gift{
    {msgid("{move} is safer than {other}, which lets {side} win the {where} board.")},
    {msgid("{move} is safer than {other}, which lets you win the {where} board.")}};
inline constexpr Phrasing safer_than_loss{
    {msgid("{move} is safer than {other}, which looks strong but loses.")}};
inline constexpr Phrasing looks_best{{msgid("{move} looks best for {side}.")},
                                     {msgid("{move} looks best for you.")}};
inline constexpr Phrasing allows_answer{{msgid("{move} leaves {side} a strong answer at {other}.")},
                                        {msgid("{move} leaves you a strong answer at {other}.")}};
inline constexpr Phrasing looks_weak{{msgid("{move} looks weaker than other moves.")}};

// What only a whole reason says.

inline constexpr Phrasing this_was_the_way{{msgid("This was the way:")}};
inline constexpr Phrasing some_moves_later{{msgid("Some moves later:")}};
inline constexpr Phrasing centre_was_right{{msgid("The centre was right.")}};
inline constexpr Phrasing corners_were_right{{msgid("Any corner was right.")}};
inline constexpr Phrasing sides_were_right{{msgid("Any side was right.")}};
inline constexpr Phrasing was_right{{msgid("{other} was right.")}};
inline constexpr Phrasing centre_loses{{msgid("The centre would lose.")}};
inline constexpr Phrasing corners_lose{{msgid("Any corner would lose.")}};
inline constexpr Phrasing sides_lose{{msgid("Any side would lose.")}};
inline constexpr Phrasing nobody_can_win{{msgid("Nobody can win any more.")}};
inline constexpr Phrasing may_repeat{
    {msgid("But a position has come up twice, so a third time may draw the game first.")}};

// Values. The side is the mover.

inline constexpr Phrasing wins_in{
    msgids("{side} wins in {count} move.", "{side} wins in {count} moves."),
    msgids("You win in {count} move.", "You win in {count} moves.")};
inline constexpr Phrasing loses_in{
    msgids("{side} loses in {count} move.", "{side} loses in {count} moves."),
    msgids("You lose in {count} move.", "You lose in {count} moves.")};
inline constexpr Phrasing wins_at_best{{msgid("{side} wins with best play.")},
                                       {msgid("You win with best play.")}};
inline constexpr Phrasing loses_at_best{{msgid("{side} loses against best play.")},
                                        {msgid("You lose against best play.")}};
inline constexpr Phrasing is_draw{{msgid("It is a draw with best play.")}};
inline constexpr Phrasing is_proven{{msgid("That is proven.")}};
inline constexpr Phrasing has_chances{{msgid("{side}'s chances are about {count}% (estimated).")},
                                      {msgid("Your chances are about {count}% (estimated).")}};
inline constexpr Phrasing others_win{
    msgids("{count} other move wins.", "{count} other moves win.")};
inline constexpr Phrasing others_draw{
    msgids("{count} other move draws.", "{count} other moves draw.")};
inline constexpr Phrasing others_lose{
    msgids("{count} other move loses.", "{count} other moves lose.")};
inline constexpr Phrasing others_get{{msgid("The rest get {count}% or less (estimated).")}};

// A review. {count} is the number of a move.

inline constexpr Phrasing decided{{msgid("{side}'s move {count}, {move}, decided the game.")},
                                  {msgid("Your move {count}, {move}, decided the game.")}};
inline constexpr Phrasing probably_decided{
    {msgid("{side}'s move {count}, {move}, probably decided the game.")},
    {msgid("Your move {count}, {move}, probably decided the game.")}};
inline constexpr Phrasing cannot_tell{{msgid("The coach cannot tell where {side} lost the game.")},
                                      {msgid("The coach cannot tell where you lost the game.")}};
inline constexpr Phrasing lost_from_start{{msgid("The game was lost for {side} from the start.")},
                                          {msgid("The game was lost for you from the start.")}};
inline constexpr Phrasing holds_out_longer{{msgid("{other} would have held out longer.")}};
inline constexpr Phrasing same_try{{msgid("{move} is the move that was played.")}};

// Exercises. The side is the opponent.

inline constexpr Phrasing sets_trap{
    {msgid("{move} sets a trap: {side} likes {other}, but that is a mistake.")}};
inline constexpr Phrasing sets_no_trap{{msgid("{move} is safe, but it sets no trap.")}};
inline constexpr Phrasing mark_left{
    {msgid("With {move}, your oldest mark vanished from {other}. So that is no win.")}};
inline constexpr Phrasing is_slower{{msgid("{move} wins too, but there is a faster way.")}};
inline constexpr Phrasing is_not_in_time{
    msgids("{move} does not win in {count} move.", "{move} does not win in {count} moves.")};
inline constexpr Phrasing is_not_sought{{msgid("{move} is not the move that we are looking for.")}};

}  // namespace ttt::says
