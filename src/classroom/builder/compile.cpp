// BuildDir's compilers.
#include <set>

#include "adapters.hpp"
#include "arena/ask.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/tools.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_to_compile = 120;
constexpr std::size_t compiler_lines_shown = 12;

// Java wants a public class in a file of its name, which is lost when files are renamed for a
// class.
std::string java_class_of(const Source& source) {
  std::string stem = source.path.stem().string();
  for (const std::string_view line : split(source.text, "\n")) {
    Source head = source;
    head.text = line;
    for (const char* kind : {"class", "interface", "enum"}) {
      const std::vector<std::string> names = head.names_after(kind);
      const bool is_outer = line.find("public") < 4 && !has_word(line, "static");
      if (is_outer && !names.empty() && !has_word(source.text, cat(kind, ' ', stem))) {
        return names[0];
      }
    }
  }
  return stem;
}

// The last class that begins before its main().
std::string main_class_of(const Source& source) {
  Source before = source;
  before.text.resize(std::min(source.text.find("void main"), source.text.size()));
  std::string name = java_class_of(source);
  std::size_t outermost = std::string::npos;
  for (const std::string_view line : split(before.text, "\n")) {
    Source head = source;
    head.text = line;
    const std::size_t indent = line.find_first_not_of(blanks);
    const bool declares = trim(line).starts_with("class ") ||
                          (trim(line).starts_with("public ") && !has_word(line, "static"));
    if (!declares || indent > outermost || head.names_after("class").empty()) continue;
    name = head.names_after("class")[0];
    outermost = indent;
  }
  const std::vector<std::string> package = source.names_after("package");
  return package.empty() ? name : cat(package[0], '.', name);
}

// Its comments may be in any character set, and javac refuses bytes that it cannot decode.
std::string java_text(const Source& source, bool with_pauses) {
  std::string text = to_utf8(to_utf32(source.text));
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  for (const std::string_view pause : {"Thread.sleep(", "SECONDS.sleep("}) {
    if (!with_pauses) text = replaced(std::move(text), pause, cat(pause, "0 * "));
  }
  return text;
}

}  // namespace

void BuildDir::fail_to_compile(const std::string& output) const {
  std::string message;
  const std::string text = without_our_paths(output);
  const std::vector<std::string_view> lines = split(text, "\r\n");
  for (std::size_t i = 0; i < std::min(lines.size(), compiler_lines_shown); ++i) {
    message += "\n  " + printable(replaced(std::string(lines[i].substr(0, 300)), "\t", " "));
  }
  const auto says = [&](std::initializer_list<const char*> signs) {
    return std::any_of(signs.begin(), signs.end(),
                       [&](const char* sign) { return text.find(sign) != std::string::npos; });
  };
  if (says({"Cannot allocate memory", "out of memory allocating", "No space left on",
            "Killed signal terminated", "Resource temporarily unavailable", "failed to map segment",
            "occurred during initialization of VM"})) {
    // In a sandbox these are our limits, which one submission must not turn against the class.
    const std::string what = "The compiler lacks the resources to run:" + message;
    if (sandbox_) throw CannotAsk(what);
    throw OutOfResources(what);
  }
  if (says({"No such file or directory", "file not found", "does not exist"})) {
    throw CannotAsk("It needs a library or a file that is not here:" + message);
  }
  const auto is_for_windows = [](const Source& source) {
    return has_word(lower(source.text), "windows.h") || has_word(source.text, "conio.h");
  };
  if (says({"must return"})) {
    throw CannotAsk("Its main does not return int, which only some compilers allow:" + message);
  }
  if (says({"not declared", "undeclared", "undefined reference", "unknown type",
            "not name a type"}) &&
      std::any_of(sources_.begin(), sources_.end(), is_for_windows)) {
    throw CannotAsk("It is written for Windows, and may need more of that than we imitate:" +
                    message);
  }
  throw PlayerError("It does not compile:" + message);
}

// Without the optimiser, as the learner ran it. With it, a slip such as a missing return can crash.
std::string BuildDir::native_compiler(bool is_c) {
  // Much homework is written on Windows, and wants little of it.
  put_file("include/conio.h", adapters::conio_h);
  for (const char* name : {"windows.h", "Windows.h"}) {
    put_file(fs::path("include") / name, adapters::windows_h);
  }
  for (const char* name : {"stdafx.h", "pch.h", "dos.h", "process.h"}) {
    put_file(fs::path("include") / name, "");
  }
  std::string command =
      cat(tool(is_c ? "cc" : "c++"), is_c ? " -fcommon" : " -fpermissive",
          " -w -Dscanf_s=scanf -Dprintf_s=printf -idirafter ", path_word(work_ / "include"));
  std::set<fs::path> header_folders;
  for (const fs::path& file : files_) {
    if (is_header(file)) {
      header_folders.insert({file.parent_path(), file.parent_path().parent_path()});
    }
  }
  for (const fs::path& folder : header_folders) command += " -idirafter " + path_word(folder);
  return command + ' ' + put_file("clock.c", adapters::clock_c);
}

std::string BuildDir::compile_native(const Source& main, const Limits& limits) {
  std::string program = path_word(work_ / "program");
  const bool is_c = main.language == Language::C;
  const std::string command = cat(native_compiler(is_c), " -o ", program);
  // First with the files whose headers it includes, since another beside them may be a broken
  // draft.
  const auto is_included = [&](const Source& part) {
    return std::any_of(sources_.begin(), sources_.end(), [&](const Source& source) {
      return source.text.find(part.path.filename().string() + '"') != std::string::npos;
    });
  };
  const auto compile_parts = [&](const std::vector<const Source*>& parts, std::string_view flags) {
    std::string whole = command;
    bool uses_curses = false;
    for (const Source* part : parts) {
      const bool belongs = part->language == main.language && !part->has_main() &&
                           !part->is_test() && !is_included(*part);
      if (part == &main || belongs) whole += ' ' + path_word(part->path);
      uses_curses |= has_word(part->text, "ncurses.h") || has_word(part->text, "curses.h");
    }
    whole += cat(uses_curses ? " -lncurses" : "", " -lm -pthread ", flags);
    ToolResult result =
        run_tool(run_in(work_, whole, Sandbox::Job::Compiler), {seconds_to_compile, limits.cancel});
    if (!result.exit_code) throw CannotAsk("The compiler did not finish.");
    return result;
  };
  std::vector<const Source*> parts = parts_of(main, sources_);
  ToolResult result = compile_parts(parts, "");
  if (!result.succeeded() && result.output.find("ndefined") != std::string::npos &&
      parts.size() < sources_.size()) {
    parts.clear();
    for (const Source& source : sources_) parts.push_back(&source);
    result = compile_parts(parts, "");
  }
  if (result.succeeded()) return program;
  // Other compilers are newer, or bring in more headers by themselves.
  const std::string lenient =
      is_c ? "-include stdbool.h"
           : "-std=gnu++20 -include " + put_file("lenient.hpp", adapters::lenient_hpp);
  if (!compile_parts(parts, lenient).succeeded()) fail_to_compile(result.output);
  return program;
}

std::string BuildDir::compile_java(const Source& main, bool with_pauses, const Limits& limits) {
  std::string class_path = (work_ / "classes").string();
  // These make the machine start sooner, which it does for every game.
  const std::vector<std::string> quick = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                                          "-XX:-UsePerfData", "-Xms16m", "-Xmx512m"};
  std::string command =
      cat(tool("javac"), " -J", join(quick, " -J"),
          " -nowarn -proc:none -XDstringConcat=inline -encoding UTF-8 -d ", shell_word(class_path));
  for (const Source* part : parts_of(main, sources_)) {
    const fs::path folder = part->path.parent_path().lexically_relative(copy_);
    command +=
        ' ' + put_file(("java" / folder / (java_class_of(*part) + ".java")).lexically_normal(),
                       java_text(*part, with_pauses));
  }
  const ToolResult result =
      run_tool(run_in(work_, command, Sandbox::Job::Compiler), {seconds_to_compile, limits.cancel});
  if (!result.exit_code) throw CannotAsk("The compiler did not finish.");
  if (!result.succeeded()) fail_to_compile(result.output);
  if (const std::size_t at = main.path.string().rfind("/src/main/"); at != std::string::npos) {
    class_path += cat(':', main.path.string().substr(0, at), "/src/main/resources");
  }
  return cat(tool("java"), ' ', join(quick, " "), " -Dfile.encoding=UTF-8 -cp ",
             shell_word(class_path), ' ', shell_word(main_class_of(main)));
}

}  // namespace ttt::classroom
