// A copy of a submission in a temporary folder, where it is compiled and run. So nothing that the
// compiler or the program writes beside it reaches the learner's own.
#pragma once

#include <algorithm>
#include <functional>

#include "classroom/builder/sandbox.hpp"
#include "classroom/drivers/driver.hpp"
#include "classroom/process/temp_folder.hpp"
#include "classroom/submissions/source.hpp"
#include "classroom/submissions/submission.hpp"

namespace ttt::classroom {

// Its functions throw PlayerError for a fault of the learner's, CannotAsk if something is missing
// on this machine, and OutOfResources. Each `main` is one of its sources.
class BuildDir {
 public:
  BuildDir(const Submission& submission, bool in_sandbox, const Limits& limits);

  [[nodiscard]] const Remarks& remarks() const { return remarks_; }

  // The files that may start the program, likeliest first. There is one at least.
  [[nodiscard]] std::vector<const Source*> entries() const;

  // Another file through which the program may be meant to start, in words. Empty if there is none.
  [[nodiscard]] std::string other_start(const Source& main) const;

  // The source whose path ends with `name`.
  [[nodiscard]] const Source& source_named(const std::string& name) const;

  // `main`, and the sources that it uses.
  [[nodiscard]] std::vector<const Source*> parts(const Source& main) const {
    return parts_of(main, sources_);
  }

  template <class Test>
  [[nodiscard]] bool any_part(const Source& main, const Test& test) const {
    const std::vector<const Source*> all = parts(main);
    return std::any_of(all.begin(), all.end(),
                       [&](const Source* part) { return std::invoke(test, *part); });
  }

  // Its path within the submission.
  [[nodiscard]] std::string name_of(const Source& source) const;

  // The module with the functions of Harvard's CS50 AI course, if there is one among `sources`.
  const Source* find_cs50(const std::vector<const Source*>& sources, bool is_minimax_enough,
                          const Limits& limits);
  [[nodiscard]] std::vector<const Source*> sources() const;

  // As in Marks.
  [[nodiscard]] std::string kind_of(const Source& main) const;

  // Why `main` cannot be played whatever it does, if it is so.
  [[nodiscard]] std::string obstacle(const Source& main) const;
  [[nodiscard]] bool uses_window(const Source& main) const;

  // Each of these gives a shell command. The first two compile if need be.
  std::string program(const Source& main, const Limits& limits);
  std::string console_program(const Source& main, const Limits& limits);
  std::string program_for_person(const Source& main, const Limits& limits);
  std::string function(const Source& main, const std::string& name, const Limits& limits);
  std::string cs50_exam(const Source& main, const Limits& limits);

  // These compile or open `main`, and find out how to play it: as a page or on a terminal, and in
  // its window.
  Menu find_modes(const Source& main, const MenuOptions& options, const Limits& limits);
  Menu find_window_modes(const Source& main, const MenuOptions& options, const Limits& limits);

  // `message` with the paths as the learner knows them.
  [[nodiscard]] std::string without_our_paths(std::string message) const;

 private:
  std::string compile(const Source& main, bool with_pauses, const Limits& limits);
  std::string native_compiler(bool is_c, const Limits& limits);
  std::string compile_native(const Source& main, const Limits& limits);
  std::string compile_java(const Source& main, bool with_pauses, const Limits& limits);
  std::string compile_csharp(const Source& main, const Limits& limits);
  std::string python_runner();
  std::string console_command(const Source& main, const Limits& limits);
  std::string window_command(const Source& main, const Limits& limits);
  std::string python_with(const Lines& modules, const Limits& limits);
  Menu find_page_modes(const Source& main, const MenuOptions& options, const Limits& limits);
  std::filesystem::path bundle(const Source& page, const Limits& limits);
  [[nodiscard]] bool any_part_imports(const Source& main,
                                      std::initializer_list<std::string_view> names) const;
  [[nodiscard]] std::filesystem::path working_folder(const Source& main) const;
  std::string java_stand_ins(const std::vector<const Source*>& parts);
  [[noreturn]] void fail_to_compile(const std::string& output) const;
  std::string tool(const std::string& name);
  std::string interpreter(Language language, const Limits& limits);
  std::string browser(const Limits& limits);
  std::filesystem::path working_browser(const Limits& limits);
  std::string browser_command(const std::filesystem::path& browser, const std::string& arguments);
  std::string put_file(const std::filesystem::path& name, std::string_view text);
  [[nodiscard]] std::string run_in(const std::filesystem::path& folder, const std::string& command,
                                   Sandbox::Job job) const;

  TempFolder folder_;
  std::filesystem::path work_;  // All that the program may see. Its parent is closed to others.
  std::filesystem::path copy_;
  bool is_one_file_;
  std::optional<Sandbox> sandbox_;
  std::vector<std::filesystem::path> files_;
  Remarks remarks_;
  std::vector<Source> sources_;
  std::pair<const Source*, bool> compiled_;  // The arguments of the last compile().
  std::string compiled_command_;
};

}  // namespace ttt::classroom
