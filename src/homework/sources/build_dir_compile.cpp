// BuildDir's compilers and interpreters.
#include <algorithm>
#include <fstream>

#include "adapters.hpp"
#include "arena/ask.hpp"
#include "base/text.hpp"
#include "homework/sources/build_dir.hpp"
#include "host/process.hpp"

namespace ttt {
namespace {

constexpr double seconds_for_a_tool = 300;
constexpr std::size_t compiler_lines_shown = 12;

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string path_word(const std::filesystem::path& path) { return shell_word(path.string()); }

// Java wants a public class in a file of its name, which is lost when files are renamed for a
// class.
std::string java_class_of(const Source& source) {
  for (const char* words :
       {"public class", "public final class", "public interface", "public enum"}) {
    const std::vector<std::string> names = source.names_after(words);
    if (!names.empty()) return names.front();
  }
  Source before_main = source;
  before_main.text.resize(std::min(source.text.find("void main"), source.text.size()));
  const std::vector<std::string> names = before_main.names_after("class");
  return names.empty() ? source.path.stem().string() : names.back();
}

// Writes a file of our own, and returns its path as a word of a command.
std::string put_file(const std::filesystem::path& folder, const std::filesystem::path& name,
                     std::string_view text) {
  const std::filesystem::path path = folder / name;
  std::error_code ignored;  // Then the file cannot be written either.
  std::filesystem::create_directories(path.parent_path(), ignored);
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw OutOfResources(cat("Cannot write in the temporary folder ", path_word(folder), '.'));
  }
  return path_word(path);
}

}  // namespace

std::string BuildDir::in_copy(const std::string& command) const {
  return cat("cd ", path_word(main_->path.parent_path()), " && exec ", command);
}

std::string BuildDir::without_our_paths(std::string message) const {
  message = replaced(std::move(message), copy_.string() + '/', "");
  message = replaced(std::move(message), (folder_.path / "java/").string(), "");
  return replaced(std::move(message), folder_.path.string() + '/', "");
}

// Returns what it printed.
std::string BuildDir::run_tool(const std::string& tool, const std::string& arguments,
                               const Limits& limits) {
  const std::filesystem::path log = folder_.path / "log";
  Process process(cat(tool, ' ', arguments, " >", path_word(log), " 2>&1 </dev/null; echo $?"));
  const Process::Reply reply = process.next_line("", {seconds_for_a_tool, limits.cancel});
  if (reply.status == Process::Status::Cancelled) throw PlayerError("It was interrupted.");
  const std::string output = without_our_paths(read_small_file(log.string()));
  if (reply.line == "0") return std::string(trim(output));
  if (reply.line == "127") {
    throw CannotAsk(cat("Not checked. It needs ", tool, ", which is not installed."));
  }
  if (reply.status != Process::Status::Answered) {
    process.stop();
    throw CannotAsk(cat("Not checked. ", tool, " did not finish."));
  }
  std::string message;
  const std::vector<std::string_view> lines = split(output, "\r\n");
  for (std::size_t i = 0; i < std::min(lines.size(), compiler_lines_shown); ++i) {
    message += "\n  " + printable(replaced(std::string(lines[i].substr(0, 300)), "\t", " "));
  }
  for (const char* sign : {"Cannot allocate memory", "out of memory allocating", "No space left on",
                           "Killed signal terminated", "Resource temporarily unavailable",
                           "failed to map segment", "occurred during initialization of VM"}) {
    if (output.find(sign) != std::string::npos) {
      throw OutOfResources(cat(tool, " lacks the resources to run:", message));
    }
  }
  if (main_->is_script()) throw CannotAsk(cat("Not checked. ", tool, " does not start:", message));
  throw PlayerError("It does not compile:" + message);
}

// Without the optimiser, as the learner ran it. With it, a slip such as a missing return can crash.
std::string BuildDir::compile_native(const Limits& limits) {
  const std::string program = path_word(folder_.path / "program");
  // Much homework is written on Windows, and wants no more of it than a key and a pause.
  put_file(folder_.path, "include/conio.h", adapters::conio_h);
  put_file(folder_.path, "include/windows.h", adapters::windows_h);
  std::string arguments =
      cat("-w -idirafter ", path_word(folder_.path / "include"), " -o ", program);
  for (const Source* part : parts()) arguments += ' ' + path_word(part->path);
  for (const std::filesystem::path& file : files_) {
    if (file.extension().string().starts_with(".h")) {
      arguments += " -iquote " + path_word(file.parent_path());
    }
  }
  if (main_->has_word("ncurses.h") || main_->has_word("curses.h")) arguments += " -lncurses";
  run_tool(main_->language == Language::C ? "cc" : "c++", arguments + " -lm -pthread", limits);
  return program;
}

std::string BuildDir::compile_java(bool with_pauses, const Limits& limits) {
  const std::string classes = path_word(folder_.path / "classes");
  // These make the machine start sooner, which it does for every game.
  const std::vector<std::string> quick = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                                          "-XX:-UsePerfData"};
  std::string arguments =
      cat("-J", join(quick, " -J"), " -nowarn -encoding UTF-8 -d ", classes, " -cp ", classes);
  for (const Source* part : parts()) {
    std::string text = part->text.substr(part->text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (const std::string_view pause : {"Thread.sleep(", "SECONDS.sleep("}) {
      if (!with_pauses) text = replaced(std::move(text), pause, cat(pause, "0 * "));
    }
    const std::filesystem::path folder = part->path.parent_path().lexically_relative(copy_);
    arguments +=
        ' ' + put_file(folder_.path,
                       ("java" / folder / (java_class_of(*part) + ".java")).lexically_normal(),
                       text);
  }
  run_tool("javac", arguments, limits);
  std::vector<std::string> name = main_->names_after("package");
  name.push_back(java_class_of(*main_));
  return cat("java ", join(quick, " "), " -Dfile.encoding=UTF-8 -cp ", classes, ' ',
             shell_word(join(name, ".")));
}

// Its true path: a version manager's stand-in takes longer to start than a game takes.
std::string BuildDir::interpreter(const Limits& limits) {
  const bool is_python = main_->language == Language::Python;
  const std::string output = run_tool(
      is_python ? "python3" : "node",
      is_python ? "-c 'import sys; print(sys.executable)'" : "-p process.execPath", limits);
  return shell_word(output.substr(output.rfind('\n') + 1));
}

std::string BuildDir::program(const Limits& limits) {
  if (program_.empty() && main_->is_script()) {
    program_ = cat(interpreter(limits), ' ', path_word(main_->path));
  } else if (program_.empty()) {
    program_ =
        main_->language == Language::Java ? compile_java(true, limits) : compile_native(limits);
  }
  return in_copy(program_);
}

// Java and Node.js do not sleep by the system calls that a Terminal skips.
std::string BuildDir::program_without_pauses(const Limits& limits) {
  if (main_->language == Language::JavaScript) {
    return in_copy(cat(interpreter(limits), " -r ",
                       put_file(folder_.path, "no_pauses.cjs", adapters::no_pauses_cjs), ' ',
                       path_word(main_->path)));
  }
  const auto sleeps = [](const Source& source) { return source.has_word("sleep"); };
  if (main_->language == Language::Java && std::any_of(sources_.begin(), sources_.end(), sleeps)) {
    return in_copy(compile_java(false, limits));
  }
  return program(limits);
}

std::string BuildDir::function(const std::string& name, const Limits& limits) {
  const std::string adapter = main_->language == Language::Python
                                  ? put_file(folder_.path, "function.py", adapters::function_py)
                                  : put_file(folder_.path, "function.cjs", adapters::function_cjs);
  return in_copy(cat(interpreter(limits), ' ', adapter, ' ', path_word(main_->path), ' ',
                     shell_word(name), " 3>&1 4<&0 >/dev/null </dev/null"));
}

}  // namespace ttt
