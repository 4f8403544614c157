// Finds out how a console program wants a move typed and draws its board, by trying.
#pragma once

#include "classroom/drivers/console/console_run.hpp"
#include "classroom/drivers/search_log.hpp"

namespace ttt::classroom {

// One way to type and to read, and how it has fared.
struct Reading {
  const CellForm* form;
  Layout layout;
  int hits = 0;
};

class MoveTrials {
 public:
  // `log` must outlive it. `cells` is the name of the only forms to try, if it is not empty.
  MoveTrials(ConsoleProgram program, std::string cells, SearchLog& log)
      : program_(std::move(program)), cells_(std::move(cells)), log_(&log) {}

  // Starts the program, as open_game() does, and counts that against the search.
  std::unique_ptr<Terminal> start(const std::vector<Answer>& answers);

  // The mode, if a game begins after `answers`. `question` is what it asks then.
  std::optional<GameMode> find_mode(const std::vector<Answer>& answers, const Lines& question,
                                    bool in_every_form);

 private:
  // A move in a new run.
  struct Trial {
    std::unique_ptr<Terminal> terminal;
    std::vector<Lines> moves;
    bool was_unasked = false;  // The second line of the move.
  };

  Trial try_move(const std::vector<Answer>& answers, const CellForm& form, int cell,
                 bool has_seen_one);
  std::optional<GameMode> try_syntax(const std::vector<Answer>& answers, std::string_view syntax,
                                     bool may_be_silent);
  // `question` is one after the first move, whose answers are being tried.
  std::optional<GameMode> confirm(
      const std::vector<Answer>& answers, std::vector<Reading> readings,
      const std::shared_ptr<MidGameQuestions>& questions = std::make_shared<MidGameQuestions>(),
      const Lines& question = {});
  void note_unread(const CellForm& form, const Terminal& terminal);

  ConsoleProgram program_;
  std::string cells_;
  SearchLog* log_;
  std::vector<Reading> last_found_;  // The other modes of a program mostly share it.
  std::set<std::string> move_prompts_;
};

}  // namespace ttt::classroom
