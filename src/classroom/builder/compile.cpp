// BuildDir's compilers.
#include <map>
#include <mutex>
#include <set>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/drivers/bytes.hpp"
#include "classroom/drivers/console/errors.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/tools.hpp"
#include "embedded.hpp"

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

// These forgive what older compilers did, and leave out traps that only some set.
constexpr std::string_view lenient_flags =
    " -w -fno-stack-protector -Dscanf_s=scanf -Dprintf_s=printf -Wno-return-type";
constexpr std::string_view lenient_c_flags =
    " -fcommon -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion"
    " -Wno-incompatible-pointer-types";
constexpr std::string_view lenient_cpp_flags = " -fpermissive -Wno-narrowing";

constexpr std::string_view javafx_flags =
    " --module-path /usr/share/openjfx/lib --add-modules javafx.controls,javafx.fxml,javafx.media";

// It would want ICU, reserve more memory than the sandbox has, and map its code through a huge
// file.
constexpr std::string_view dotnet_settings =
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_GCHeapHardLimit=20000000 "
    "DOTNET_EnableWriteXorExecute=0 DOTNET_EnableDiagnostics=0";

// The flag, if the compiler takes it without complaint.
std::string if_known(const std::string& compiler, const std::string& flag, const Limits& limits) {
  static std::mutex mutex;
  static std::map<std::string, bool> is_known;
  const std::scoped_lock lock(mutex);
  if (!is_known.contains(flag)) {
    const std::string trial = cat(compiler, flag, " -Werror -fsyntax-only -x c /dev/null");
    is_known[flag] = run_tool(trial, {seconds_to_compile, limits.cancel}).succeeded();
  }
  return is_known[flag] ? flag : "";
}

}  // namespace

void BuildDir::fail_to_compile(const std::string& output) const {
  std::string message;
  const std::string text = without_our_paths(output);
  const std::vector<std::string_view> lines = split(text, "\r\n");
  for (std::size_t i = 0; i < std::min(lines.size(), compiler_lines_shown); ++i) {
    message += "\n  " + printable(replaced(std::string(lines[i].substr(0, 300)), "\t", " "));
  }
  if (has_any(text, {"Cannot allocate memory", "out of memory allocating", "No space left on",
                     "Killed signal terminated", "Resource temporarily unavailable",
                     "failed to map segment", "occurred during initialization of VM"})) {
    // In a sandbox these are our limits, which one submission must not turn against the class.
    const std::string what = "The compiler lacks the resources to run:" + message;
    if (sandbox_) throw CannotAsk(what);
    throw OutOfResources(what);
  }
  const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
    return line.find("error") != std::string_view::npos;
  });
  // GCC's quotation marks follow the locale.
  if (error != lines.end() &&
      is_error_in_every_version(replaced(replaced(std::string(*error), "‘", "'"), "’", "'"))) {
    throw PlayerError(tr("It does not compile:") + message);
  }
  throw CannotAsk(cat("It does not compile here. ", version_doubt, " It said:", message));
}

// Without the optimiser, as the learner ran it. With it, a mistake such as a missing return can
// crash.
std::string BuildDir::native_compiler(bool is_c, const Limits& limits) {
  // Much homework is written on Windows, and wants little of it.
  put_file("include/conio.h", embedded::conio_h);
  put_file("include/windows.h", embedded::windows_h);
  put_file("include/Windows.h", embedded::windows_h);
  put_file("include/iostream.h", "#include <iostream>\nusing namespace std;\n");  // Turbo C++'s.
  for (const char* name : {"stdafx.h", "pch.h", "dos.h", "process.h"}) {
    put_file(fs::path("include") / name, "");
  }
  const std::string compiler = tool(is_c ? "cc" : "c++");
  // Since version 13 a missing `return` crashes, and since 14 C must declare before it calls.
  const std::string for_new_gcc =
      if_known(compiler, is_c ? " -fpermissive" : " -fno-unreachable-traps", limits);
  std::string command = cat(compiler, lenient_flags, is_c ? lenient_c_flags : lenient_cpp_flags,
                            for_new_gcc, " -idirafter ", path_word(work_ / "include"));
  std::set<fs::path> header_folders;
  for (const fs::path& file : files_) {
    if (is_header(file)) {
      header_folders.insert({file.parent_path(), file.parent_path().parent_path()});
    }
  }
  for (const fs::path& folder : header_folders) command += " -idirafter " + path_word(folder);
  return command + ' ' + put_file("library.c", embedded::library_c);
}

std::string BuildDir::compile_native(const Source& main, const Limits& limits) {
  std::string program = path_word(work_ / "program");
  const bool is_c = main.language == Language::C;
  const std::string command = cat(native_compiler(is_c, limits), " -o ", program);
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
  // Other compilers are newer or older, or bring in more headers by themselves.
  const std::string headers = " -include " + put_file("include/lenient.hpp", embedded::lenient_hpp);
  const Lines dialects =
      is_c ? Lines{"-std=gnu17", "-std=gnu2x -include stdbool.h", "-std=gnu89"}
           : Lines{"-std=gnu++17", "-std=gnu++2b" + headers, "-std=gnu++11" + headers};
  ToolResult result = compile_parts(parts, dialects[0]);
  if (!result.succeeded() && result.output.find("ndefined") != std::string::npos &&
      parts.size() < sources_.size()) {
    parts.clear();
    for (const Source& source : sources_) parts.push_back(&source);
    result = compile_parts(parts, dialects[0]);
  }
  if (result.succeeded()) return program;
  if (compile_parts(parts, dialects[1]).succeeded() ||
      compile_parts(parts, dialects[2]).succeeded()) {
    return program;
  }
  fail_to_compile(result.output);
}

// A class named Thread in the program's own package hides Java's, and so skips the pauses.
std::string BuildDir::java_stand_ins(const std::vector<const Source*>& parts) {
  std::set<std::string> files;
  for (const Source* part : parts) {
    if (part->text.find("Thread.sleep") == std::string::npos) continue;
    const Lines package = part->names_after("package");
    files.insert(package.empty()
                     ? put_file("pauses/Thread.java", embedded::Thread_java)
                     : put_file(cat("pauses/", package[0], "/Thread.java"),
                                cat("package ", package[0], ";\n", embedded::Thread_java)));
  }
  return files.empty() ? "" : ' ' + join({files.begin(), files.end()}, " ");
}

std::string BuildDir::compile_java(const Source& main, bool with_pauses, const Limits& limits) {
  std::string class_path = (work_ / "classes").string();
  // These make the machine start sooner, which it does for every game.
  const std::vector<std::string> quick = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                                          "-XX:-UsePerfData", "-Xms16m", "-Xmx512m"};
  const std::string modules = any_part_imports(main, {"javafx"}) ? cat(javafx_flags) : "";
  std::string command =
      cat(tool("javac"), modules, " -J", join(quick, " -J"),
          " -nowarn -proc:none -XDstringConcat=inline -encoding UTF-8 -d ", shell_word(class_path));
  const std::vector<const Source*> parts = parts_of(main, sources_);
  for (const Source* part : parts) {
    const fs::path folder = part->path.parent_path().lexically_relative(copy_);
    command +=
        ' ' + put_file(("java" / folder / (java_class_of(*part) + ".java")).lexically_normal(),
                       in_utf8(part->text));
  }
  const bool has_reporter = uses_window(main) && modules.empty();
  if (has_reporter) {
    command += cat(' ', put_file("SwingReporter.java", embedded::SwingReporter_java), ' ',
                   put_file("Pauses.java", embedded::Pauses_java));
  }
  const auto compile_with = [&](const std::string& more) {
    fs::remove_all(class_path);
    return run_tool(run_in(work_, command + more, Sandbox::Job::Compiler),
                    {seconds_to_compile, limits.cancel});
  };
  const std::string stand_ins = with_pauses ? "" : java_stand_ins(parts);
  ToolResult result = compile_with(stand_ins);
  if (!result.succeeded() && !stand_ins.empty()) result = compile_with("");
  // Java 8 allowed a few things that later ones do not.
  if (!result.succeeded() && result.output.find("as of release") != std::string::npos) {
    result = compile_with(" -source 8");
  }
  if (!result.exit_code) throw CannotAsk("The compiler did not finish.");
  if (!result.succeeded()) fail_to_compile(result.output);
  if (const std::size_t at = main.path.string().rfind("/src/main/"); at != std::string::npos) {
    class_path += cat(':', main.path.string().substr(0, at), "/src/main/resources");
  }
  // Pictures and forms lie beside the sources, in the folders of their packages.
  for (fs::path folder = main.path.parent_path(); folder != work_; folder = folder.parent_path()) {
    class_path += ':' + folder.string();
  }
  return cat(tool("java"), modules, ' ', join(quick, " "), " -Dfile.encoding=UTF-8 -cp ",
             shell_word(class_path), ' ', shell_word(main_class_of(main)));
}

std::string BuildDir::compile_csharp(const Source& main, const Limits& limits) {
  const bool has_dotnet = find_tool("dotnet").has_value();
  if (has_dotnet && sandbox_) sandbox_->show(fs::canonical(*find_tool("dotnet")).parent_path());
  const std::string program = path_word(work_ / "program.exe");
  std::string command =
      cat("env ", dotnet_settings, " sh ", put_file("csharp.sh", embedded::csharp_sh), ' ',
          tool(has_dotnet ? "dotnet" : "mcs"), ' ', program);
  for (const Source* part : parts_of(main, sources_)) command += ' ' + path_word(part->path);
  const ToolResult result =
      run_tool(run_in(work_, command, Sandbox::Job::Compiler), {seconds_to_compile, limits.cancel});
  if (!result.succeeded() && !has_dotnet) {
    throw NotInstalled(
        cat("Mono's compiler, which knows C# up to version 7, does not take it. Install "
            "dotnet. It said ",
            quote(without_our_paths(result.output), 300)));
  }
  if (!result.succeeded()) fail_to_compile(result.output);
  return cat(has_dotnet ? cat("env ", dotnet_settings, ' ', tool("dotnet")) : tool("mono"), ' ',
             program);
}

}  // namespace ttt::classroom
