// Writes the opening book for one game, from proofs alone.
#include "game/book.hpp"

#include <fstream>
#include <iostream>

#include "game/model.hpp"
#include "search/general/judge.hpp"
#include "task.hpp"

namespace ttt::train {
namespace {

class BookWriter {
 public:
  BookWriter(const Game& game, int nodes)
      : game_(game),
        nodes_(nodes),
        make_judge_(judges_for(*std::get<const LineGame*>(game.state().kind().rules))),
        judge_(make_judge_(std::size_t{2} << 30U)),
        book_(game, "") {}

  std::vector<std::string> run() && {
    extend();
    return std::move(lines_);
  }

 private:
  [[nodiscard]] std::optional<Move> win(GameJudge<LineGame::Position>& judge,
                                        std::uint64_t nodes) const {
    const auto& position = static_cast<const Model<LineGame>&>(game_.state()).history().back();
    Budget budget({std::numeric_limits<double>::infinity()}, nodes);
    const std::optional<Answer> answer = judge.wins(position.to_move, position, budget);
    return answer && answer->wins ? std::optional(answer->move) : std::nullopt;
  }

  // Follows every defence until a search that knows nothing finds the win soon enough.
  void extend() {
    if (!book_.moves(game_).empty() || win(*make_judge_(memory_for_a_move), nodes_)) return;
    game_.play(win(*judge_, Budget::unlimited).value());
    lines_.push_back(Book::line_of(game_));
    book_.add(lines_.back());
    std::cerr << '\r' << lines_.size() << " positions";
    const std::vector<Move> replies(game_.legal_moves().begin(), game_.legal_moves().end());
    for (const Move reply : replies) {
      game_.play(reply);
      extend();
      game_.undo();
    }
    game_.undo();
  }

  Game game_;
  int nodes_;
  MakeJudge<LineGame> make_judge_;
  std::unique_ptr<GameJudge<LineGame::Position>> judge_;
  Book book_;
  std::vector<std::string> lines_;
};

void write_book(const std::string& name, const Task& task) {
  require_writable(task.file);
  const std::vector<std::string> lines = BookWriter(Game(name), task.nodes).run();
  std::cerr << '\n';
  std::ofstream out(task.file);
  out << "// Written by scripts/train.\nR\"(\n";
  for (const std::string& line : lines) out << line << '\n';
  if (!(out << ")\"\n").flush()) throw std::runtime_error("Cannot write " + task.file + ".");
}

// So many nodes take a small part of a move's second, which leaves room for a slow phone.
std::pair<std::string, Verb> verb_for(const std::string& name, int nodes) {
  return {name,
          {[name](const Task& task) { write_book(name, task); },
           {.file = "src/game/" + name + ".inc", .nodes = nodes}}};
}

}  // namespace
}  // namespace ttt::train

int main(int argc, char** argv) {
  using namespace ttt::train;
  return run({verb_for("qubic", 100'000), verb_for("four-in-a-row", 30'000)},
             std::span(argv, argc).subspan(1));
}
