// Every type that crosses into JavaScript, described once. The JSON comes from this, and so do the
// page's types: `scripts/lint --fix` writes web/src/core-types.ts, and without --fix checks it.
#pragma once

#include "game/queries.hpp"
#include "online/friend_client.hpp"
#include "session/controller.hpp"
#include "wasm/json.hpp"

namespace ttt {

// Passed on as they are, unlike a string.
struct Bytes {
  std::string data;
};

// Games and moves.

TTT_ENUM(Mark, X, O)
TTT_ENUM(Outcome, XWins, OWins, Draw)

struct MoveFields {
  std::optional<int> from;
  int to = 0;
  std::string piece;
};
TTT_STRUCT(MoveFields, from, to, piece)

inline MoveFields to_fields(Move move) {
  return {move.from() < 0 ? std::nullopt : std::optional(move.from()), move.to(),
          move.piece() == 0 ? "" : cat(move.piece())};
}

struct GameFields {
  std::string name;
  std::string start;  // The board before the first move; empty for the usual one.
  Mark first = Mark::X;
  std::vector<std::string> moves;
  std::string board;
  Mark to_move = Mark::X;
  std::optional<Outcome> outcome;
};
TTT_STRUCT(GameFields, name, start, first, moves, board, to_move, outcome)

inline GameFields to_fields(const Game& game) {
  return {game.name(),  start_board(game), game.first(),  move_names(game, game.moves()),
          game.board(), game.to_move(),    game.outcome()};
}

inline Game from_fields(const GameFields& fields) {
  Game game = fields.start.empty() ? Game(fields.name, fields.first)
                                   : Game::from_board(fields.name, fields.start);
  for (const std::string& move : fields.moves) game.play(game.parse(move));
  return game;
}

// What the page draws.

TTT_ENUM(Pieces, Own, Same, Either, Numbers, Sizes)
TTT_STRUCT(Shape, rows, columns, slides, pieces, falls, layers)
TTT_ENUM(BoardLayout, Squares, Points, Boards, Layers)
TTT_STRUCT(Piece, side, name)
TTT_STRUCT(CellView, name, x, y, remark, pieces, fading, is_hole)
TTT_STRUCT(HandView, piece, count, is_movers)
TTT_STRUCT(Link, from, to, curved)
TTT_STRUCT(Group, name, cells, outcome, playable)
TTT_STRUCT(View, shape, layout, wraps, cells, hand, links, groups, moves, last, lines, note)
TTT_STRUCT(GameInfo, name, title, summary, rules, sample, goal, draw, is_featured)

TTT_ENUM(Level, Random, Easy, Medium, Hard, Master)
TTT_ENUM(Seat::Kind, Person, Level, Bot, Friend)
TTT_STRUCT(Seat, kind, level, name)
TTT_STRUCT(Option, value, label, note)
TTT_STRUCT(Field, name, label, value, options, applies)
TTT_ENUM(Store, Shelf, Progress)

inline std::string type_name(const Action* /*type*/) { return "Action"; }

inline EnumNames<Action> enum_names(Action /*any*/) {
  EnumNames<Action> names;
  for (const ActionInfo& info : all_actions()) names.emplace_back(info.action, info.word);
  return names;
}

TTT_ENUM(Mode, Play, Review, Why, Practice, List, Setup, Friend, Confirm, Settings, Rules, Recipe)
TTT_ENUM(Tone, Plain, Strong, Good, Bad, Advice)
TTT_ENUM(Value, Loss, Draw, Win, Unknown)
TTT_STRUCT(Threat, side, cells)
TTT_STRUCT(Annotations, threats, cells, better)
TTT_STRUCT(Paragraph, text, tone)
TTT_ENUM(Rank, Rare, Usual, Steady, Timely)
TTT_ENUM(Place, Menu, Left, Middle, Right, OwnControl)
TTT_STRUCT(Button, action, enabled, label, primary, pressed, rank, place, priority)
TTT_STRUCT(Badge, cell, text, claim, value, best)
TTT_STRUCT(Step, heading, score, is_error)
TTT_STRUCT(ListItem, title, detail, picture, done, is_current)
TTT_STRUCT(SeatScore, name, mark, wins)
TTT_STRUCT(FriendInfo, id, by_links, link, wants_sending, waits_for_you, name, next_game, presence,
           is_claimed)
TTT_STRUCT(Snapshot, mode, game, outcome, info, view, labels, open, picked, annotations, badges,
           legend, title, news, status, goal, text, remark, remark_number, buttons, steps, step,
           items, fields, opponent, mark, standings, ties, computer, match, is_puzzle, is_guest,
           friend_waits, is_visit)

TTT_ENUM(Event::Kind, Began, Opened, Moved, Rewound, Ended)
TTT_STRUCT(Event, kind, move, mark, by_computer)

// A job without its task, which only the worker needs.
struct JobInfo {
  std::uint32_t id = 0;
  double delay = 0;
};
TTT_STRUCT(JobInfo, id, delay)

namespace online {
TTT_STRUCT(Exchange, id, path, body, token, is_stream, delay, patience)
TTT_STRUCT(Credentials, mark, token, key)
}  // namespace online

// What the page asks for after each input.
struct Update {
  Snapshot snapshot;
  std::string link;
  std::vector<Event> events;  // Since the last update.
  Game current;               // The game that is being played, even behind a review or a lesson.
  std::optional<JobInfo> job;
  std::vector<online::Exchange> calls;             // To a friend's server,
  std::optional<online::Credentials> credentials;  // once the page has connected.
};
TTT_STRUCT(Update, snapshot, link, events, current, job, calls, credentials)

struct MenuGame {
  GameInfo info;
  View picture;
};
TTT_STRUCT(MenuGame, info, picture)

struct GameMenu {
  std::vector<MenuGame> games;
};
TTT_STRUCT(GameMenu, games)

// What goes to the worker and back. The page passes it on unread. A struct of plain numbers
// needs no description for that.

TTT_STRUCT(MoveTask, game, seat, chance)
TTT_STRUCT(SolveTask, game)

TTT_STRUCT(NarratedMove, move, sentence, annotations)
TTT_STRUCT(Explanation, sentence, annotations, narration)
TTT_STRUCT(Reason, explanation, whole, themes, line)
TTT_STRUCT(Values, moves, rest)
TTT_STRUCT(AdviceTask, game)
TTT_STRUCT(Advice, values, hint, last_chance)

TTT_STRUCT(Rating, move, evaluation, line, trap)
TTT_STRUCT(RatingTask, position)
TTT_STRUCT(RatedPosition, moves)
TTT_STRUCT(JudgedMove, move, mark, verdict, evaluation, best, better, reason, without_answer,
           advice)
TTT_STRUCT(ConclusionTask, game, positions, resigned)
TTT_STRUCT(GameReview, moves, decisive, moments, resigned, resigned_too_soon)
TTT_STRUCT(SecondTryTask, position, first, attempt)
TTT_STRUCT(SecondTry, better, explanation)

TTT_STRUCT(Exercise, game, goal, plies, theme, prompt, refuted)
TTT_STRUCT(PuzzleRequest, game, seed, difficulty, theme, seen)
TTT_STRUCT(Puzzle, exercise, solutions, themes, difficulty)
TTT_STRUCT(JudgingTask, exercise, move, keeps_secret)
TTT_STRUCT(Feedback, right, explanation, replies, plies_left, solution)

}  // namespace ttt
