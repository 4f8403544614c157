#include "classroom/check/bot.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "classroom/check/function_bot.hpp"
#include "classroom/check/program.hpp"
#include "classroom/submissions/archive.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

using classroom::language_of;
using classroom::Source;
using classroom::submission_at;

bool is_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

bool is_source_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return language_of(path) && std::filesystem::is_regular_file(path, ignored);
}

bool is_packed(const std::filesystem::path& path) {
  std::error_code ignored;
  return (classroom::is_archive(path) || path.extension() == ".ipynb") &&
         std::filesystem::is_regular_file(path, ignored);
}

// Files that come from Windows are often all marked as executable, so that alone is not enough.
bool shell_can_run(const std::string& file) {
  return file.find('/') != std::string::npos && access(file.c_str(), X_OK) == 0 &&
         Source(file).text.starts_with("#!");
}

// PATH:FUNCTION in its two parts. The function is empty if the name has no such form.
std::pair<std::string, std::string> split_function(const std::string& name) {
  const std::size_t colon = name.rfind(':');
  const std::string function = colon == std::string::npos ? "" : name.substr(colon + 1);
  const auto is_in_name = [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$';
  };
  if (function.empty() || is_digit(function[0]) || is_folder(name) ||
      !std::all_of(function.begin(), function.end(), is_in_name)) {
    return {name, ""};
  }
  return {name.substr(0, colon), function};
}

std::optional<Program::Description> as_function(const std::string& name) {
  const auto [file, function] = split_function(name);
  if (function.empty()) return std::nullopt;
  if (is_folder(file) || is_packed(file)) {
    return Program::Description{BotKind::Function, "", submission_at(file), function, true};
  }
  if (!language_of(file)) return std::nullopt;
  if (!is_source_file(file)) {
    if (split(file).size() > 1) return std::nullopt;  // A command, whose last argument this is.
    throw InvalidInput(cat("There is no file ", quote(file, 200), '.'));
  }
  if (!Source(file).has_callable_functions()) {
    throw InvalidInput(cat("FILE:FUNCTION is for Python and JavaScript. Give ", quote(file, 200),
                           " alone, and it is compiled and played."));
  }
  return Program::Description{BotKind::Function, "", submission_at(file), function};
}

Program::Description describe_bot(const std::string& name) {
  if (const auto level = level_named(name)) return {BotKind::Level, to_string(*level)};
  if (trim(name).empty()) {
    throw InvalidInput("A player is a level or a command, so it cannot be empty.");
  }
  for (const BotKind kind : {BotKind::CodinGame, BotKind::Gomocup, BotKind::Console}) {
    const std::string prefix = to_string(kind) + ':';
    if (!name.starts_with(prefix)) continue;
    const std::string command = name.substr(prefix.size());
    const bool is_source = is_source_file(command) && !shell_can_run(command);
    if (kind == BotKind::Console && is_source) return {kind, "", submission_at(command)};
    return {kind, command};
  }
  if (is_folder(name) || is_packed(name)) return {std::nullopt, "", submission_at(name), "", true};
  if (is_source_file(name) && !shell_can_run(name)) return {std::nullopt, "", submission_at(name)};
  return as_function(name).value_or(Program::Description{BotKind::Protocol, name});
}

bool may_be_program(const classroom::Submission& submission) {
  return std::any_of(submission.parts.begin(), submission.parts.end(),
                     [](const classroom::Submission::Part& part) {
                       return is_folder(part.path) || is_source_file(part.path) ||
                              is_packed(part.path);
                     });
}

// A folder is a class. An archive is one if it is a download, and else one student's work.
std::optional<classroom::Class> class_at(const std::string& name, classroom::ClassReader& classes) {
  if (level_named(name)) return std::nullopt;
  const Limits limits{.cancel = &interrupted()};
  if (is_folder(name)) return classes.read(name, limits);
  if (!is_packed(name)) return std::nullopt;
  try {
    classroom::Class found = classes.read(name, limits);
    if (!found.system.empty()) return found;
  } catch (const InvalidInput&) {
    return std::nullopt;  // Its own row will say what is wrong with it.
  }
  return std::nullopt;
}

void require_cell_moves(const Game& game) {
  if (function_can_play(game)) return;
  throw InvalidInput(cat("A function returns one cell, so it cannot play ", game.name(), '.'));
}

// Prepares its program when it is first asked, so that a failure to compile is a player's failure.
class PreparingPlayer final : public Player {
 public:
  PreparingPlayer(std::string name, std::shared_ptr<Program> program)
      : name_(std::move(name)), program_(std::move(program)) {}

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    if (!player_) {
      // Finding out is no part of a game, so it is not held to the time for a move.
      program_->prepare(
          {std::max(context.limits.seconds, generous_seconds), context.limits.cancel});
      player_ = program_->player(name_);
    }
    return player_->choose(game, context);
  }

 private:
  std::string name_;
  std::shared_ptr<Program> program_;
  std::unique_ptr<Player> player_;
};

}  // namespace

std::string to_string(BotKind kind) {
  constexpr std::array names = {"level",   "protocol", "codingame", "gomocup",
                                "console", "function", "cs50",      "page"};
  return names[static_cast<std::size_t>(kind)];
}

Bot::Bot(std::string name, const Game& game, const BotOptions& options)
    : name_(std::move(name)),
      program_(std::make_shared<Program>(describe_bot(name_), game, options)) {
  if (program_->kind() == BotKind::Console && !traits_of(game).is_classic) {
    throw InvalidInput(cat("A console program can only play classic, not ", game.name(), '.'));
  }
  if (program_->kind() == BotKind::Function) require_cell_moves(game);
  if (program_->kind() == BotKind::CodinGame || program_->kind() == BotKind::Gomocup) {
    static_cast<void>(player());  // It throws if its protocol cannot express the game.
  }
  if (program_->needs_sandbox()) {
    classroom::Sandbox::require({.cancel = &interrupted()});
    classroom::Sandbox::hide(split_function(name_).first);
  }
}

std::unique_ptr<Player> Bot::player() const {
  if (!program_->needs_preparing()) return program_->player(name_);
  return std::make_unique<PreparingPlayer>(name_, program_);
}

std::vector<Bot> read_bots(const std::vector<std::string>& names, const Game& game,
                           const BotOptions& options) {
  std::vector<Bot> bots;
  const auto classes = std::make_shared<classroom::ClassReader>();
  for (const std::string& written : names) {
    const auto [name, function] = split_function(written);
    const std::optional<classroom::Class> found = class_at(name, *classes);
    if (!found) {
      bots.emplace_back(written, game, options);
      continue;
    }
    if (!function.empty()) require_cell_moves(game);
    if (options.in_sandbox) classroom::Sandbox::require({.cancel = &interrupted()});
    classroom::Sandbox::hide(name);
    const std::size_t before = bots.size();
    for (const classroom::Submission& submission : found->submissions) {
      const bool is_download = !found->system.empty();
      if (!is_download && !may_be_program(submission)) continue;
      const Program::Description description{std::nullopt, "", submission, function, true, classes};
      bots.emplace_back(
          is_download ? submission.name : (std::filesystem::path(name) / submission.name).string(),
          std::make_shared<Program>(description, game, options));
    }
    if (bots.size() == before) {
      throw InvalidInput(cat("The folder ", quote(name, 200),
                             " has no .py, .js, .c, .cpp, .java or .html file, and no subfolder."));
    }
  }
  return bots;
}

std::unique_ptr<Player> make_player(const std::string& name, const Game& game) {
  return Bot(name, game).player();
}

}  // namespace ttt
