// A copy of a learner's work in a temporary folder, where it is compiled and run. So nothing that
// the compiler or the program writes beside it reaches the learner's own.
#pragma once

#include "homework/sources/source.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

// Its functions throw PlayerError for a fault of the learner's, CannotAsk if a compiler or an
// interpreter is missing, and OutOfResources.
class BuildDir {
 public:
  // `work` is a folder, or a source file, which comes with those beside it that it names.
  explicit BuildDir(const std::filesystem::path& work);
  BuildDir(const BuildDir&) = delete;
  BuildDir& operator=(const BuildDir&) = delete;

  // The file to run, and its path in the learner's folder.
  [[nodiscard]] const Source& main() const { return *main_; }
  [[nodiscard]] std::string original_of_main() const;

  [[nodiscard]] bool uses_window() const;
  [[nodiscard]] bool reads_keyboard() const;

  // Each of these gives a shell command. The first compiles if need be.
  std::string program(const Limits& limits);
  std::string program_without_pauses(const Limits& limits);
  std::string function(const std::string& name, const Limits& limits);

  // `message` with the paths as the learner knows them.
  [[nodiscard]] std::string without_our_paths(std::string message) const;

 private:
  struct Folder {
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();
    std::filesystem::path path;
  };

  void copy(const std::filesystem::path& from, int depth);
  void copy_what_is_named();
  std::string compile_native(const Limits& limits);
  std::string compile_java(bool with_pauses, const Limits& limits);
  std::string interpreter(const Limits& limits);
  std::string run_tool(const std::string& tool, const std::string& arguments, const Limits& limits);
  [[nodiscard]] std::string in_copy(const std::string& command) const;
  [[nodiscard]] std::vector<const Source*> parts() const;

  Folder folder_;
  std::filesystem::path original_;  // The folder that `copy_` stands for.
  std::filesystem::path copy_;
  bool is_whole_folder_ = false;
  std::vector<std::filesystem::path> files_;  // All in the copy.
  std::vector<Source> sources_;
  const Source* main_ = nullptr;
  std::uintmax_t bytes_ = 0;
  std::string program_;
};

}  // namespace ttt
