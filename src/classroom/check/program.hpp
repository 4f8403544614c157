// What a bot's name stands for, and what has to be found out before it can play.
#pragma once

#include <exception>
#include <mutex>

#include "classroom/builder/build_dir.hpp"
#include "classroom/check/bot.hpp"
#include "classroom/check/opponent.hpp"
#include "classroom/submissions/class_reader.hpp"

namespace ttt {

class Program {
 public:
  struct Description {
    std::optional<BotKind> kind;  // None for a source, whose kind is to be found out.
    std::string command{};        // Or the level.
    std::optional<classroom::Submission> source{};
    std::string function{};
    bool is_submission = false;  // The user has not named the very file that will run.
    std::shared_ptr<classroom::ClassReader> classes{};  // It owns the files, if they were packed.
  };

  Program(Description description, Game game, BotOptions options)
      : description_(std::move(description)),
        game_(std::move(game)),
        options_(std::move(options)),
        needs_preparing_(description_.source || description_.kind == BotKind::Console) {}

  [[nodiscard]] bool needs_sandbox() const {
    return options_.in_sandbox && description_.is_submission;
  }
  [[nodiscard]] bool needs_preparing() const { return needs_preparing_; }

  // Compiles it, and finds out its kind and how to play it. Any thread may call this: the work is
  // done once, and a PlayerError from it is thrown each time.
  void prepare(const Limits& limits);

  // These are for after prepare(). If that failed, the kind may still be known.
  [[nodiscard]] std::optional<BotKind> kind() const { return description_.kind; }
  [[nodiscard]] const std::optional<classroom::Opponent>& opponent() const { return opponent_; }
  [[nodiscard]] std::unique_ptr<Player> player(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> warnings() const;
  [[nodiscard]] std::string without_our_paths(std::string message) const;

 private:
  void examine_source(const Limits& limits);
  void find_function(const Limits& limits);
  bool try_usual_function(const Limits& limits);
  void examine_program(const Limits& limits);
  void find_opponent(const Limits& limits);
  [[nodiscard]] bool answers_our_question(const Limits& limits) const;
  [[nodiscard]] std::string advice(std::string_view trouble) const;

  Description description_;
  Game game_;
  BotOptions options_;
  bool needs_preparing_;
  std::optional<classroom::BuildDir> build_dir_;
  const classroom::Source* main_ = nullptr;
  std::optional<classroom::Opponent> opponent_;
  std::string usual_function_fault_;
  std::mutex mutex_;
  bool is_prepared_ = false;
  std::exception_ptr failure_;
};

}  // namespace ttt
