#include "classroom/builder/build_dir.hpp"

#include <fstream>
#include <map>
#include <mutex>

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/console_menu.hpp"
#include "classroom/drivers/console/pty.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/process/tools.hpp"
#include "classroom/submissions/class_reader.hpp"
#include "classroom/submissions/copy.hpp"
#include "classroom/submissions/portable.hpp"
#include "embedded.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;
using Job = Sandbox::Job;

constexpr double seconds_to_ask = 60;

[[noreturn]] void fail_without_source(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    const std::string_view language = other_language_of(file);
    if (!language.empty()) throw CannotAsk(cat("It is in ", language, ", which we do not run."));
  }
  throw CannotAsk("It has no source file in any language that we know.");
}

}  // namespace

BuildDir::BuildDir(const Submission& submission, bool in_sandbox, const Limits& limits)
    : work_(folder_.path() / "work"),
      copy_(work_ / "copy"),
      is_one_file_(submission.has_neighbours) {
  Copy copy = copy_submission(submission, copy_, limits);
  files_ = std::move(copy.files);
  remarks_ = std::move(copy.remarks);
  if (in_sandbox) sandbox_.emplace(work_, copy_);
  if (is_download(copy_)) throw CannotAsk("It is a whole class's download: use grade --class.");
  make_portable(files_, copy_);
  sources_ = read_sources(files_, remarks_, limits);
  if (sources_.empty() && !remarks_.warnings.empty()) throw CannotAsk(join(remarks_.warnings, " "));
  if (sources_.empty()) fail_without_source(files_);
  // Packages are large, and not written to.
  const fs::path& first = submission.parts.front().path;
  const fs::path packages =
      fs::absolute(is_one_file_ ? first.parent_path() / "." : first) / "node_modules";
  std::error_code error;
  if (fs::symlink_status(packages, error).type() == fs::file_type::directory) {
    fs::create_symlink(fs::canonical(packages), copy_ / "node_modules");
    if (sandbox_) sandbox_->show(fs::canonical(packages));
  }
}

std::vector<const Source*> BuildDir::entries() const {
  return is_one_file_ ? std::vector{sources_.data()} : entry_candidates(sources_);
}

std::string BuildDir::other_start(const Source& main) const {
  if (is_one_file_) return "";
  const std::vector<const Source*> parts = parts_of(main, sources_);
  for (const Source& source : sources_) {
    const bool is_part = contains(parts, &source);
    const bool can_start =
        source.is_script() || source.language == Language::Html || source.has_main();
    if (!is_part && can_start && source.text != main.text && !source.is_test()) {
      return quote(name_of(source), 200);
    }
  }
  // These describe a build that we do not run.
  for (const fs::path& file : files_) {
    if (file.filename() == "package.json" || file.extension() == ".csproj") {
      return quote(file.filename().string(), 200);
    }
  }
  return "";
}

std::vector<const Source*> BuildDir::sources() const {
  std::vector<const Source*> all;
  all.reserve(sources_.size());
  for (const Source& source : sources_) all.push_back(&source);
  return is_one_file_ ? entries() : all;
}

const Source& BuildDir::source_named(const std::string& name) const {
  const std::string ending = '/' + fs::path(name).lexically_normal().string();
  const Source* best = nullptr;
  for (const Source& source : sources_) {
    const bool is_nearer = best == nullptr || name_of(source).size() < name_of(*best).size();
    if (source.path.string().ends_with(ending) && is_nearer) best = &source;
  }
  if (best == nullptr) throw CannotAsk(cat("It has no source file ", quote(name, 200), '.'));
  return *best;
}

std::string BuildDir::name_of(const Source& source) const {
  return source.path.lexically_relative(copy_).string();
}

const Source* BuildDir::find_cs50(const std::vector<const Source*>& sources, bool is_minimax_enough,
                                  const Limits& limits) {
  for (const Source* source : sources) {
    if (source->language != Language::Python || source->is_test() ||
        !has_word(source->text, "minimax")) {
      continue;
    }
    put_file("function.py", embedded::function_py);
    const std::string ask =
        cat(interpreter(Language::Python, limits), ' ', put_file("cs50.py", embedded::cs50_py),
            " --ask ", path_word(source->path));
    const std::string kind =
        run_tool(run_in(work_, ask, Job::OnPipes), {seconds_to_ask, limits.cancel}).output;
    if (kind.ends_with("skeleton\n") ||
        (is_minimax_enough && kind.ends_with("minimax\n") && !source->uses_window())) {
      return source;
    }
  }
  return nullptr;
}

bool BuildDir::uses_window(const Source& main) const {
  return main.language != Language::Html && any_part(main, &Source::uses_window);
}

bool BuildDir::any_part_imports(const Source& main,
                                std::initializer_list<std::string_view> names) const {
  return any_part(main, [&](const Source& part) { return part.imports(names); });
}

std::string BuildDir::kind_of(const Source& main) const {
  if (!obstacle(main).empty()) return "";
  if (main.language == Language::Html) return "page";
  return uses_window(main) && main.language != Language::JavaScript ? "window" : "console";
}

std::string BuildDir::obstacle(const Source& main) const {
  if (any_part_imports(main, {"vue", "svelte", "@angular", "next", "react-native", "android",
                              "Forms", "UnityEngine"}) ||
      has_any(main.text, {"<app-root"})) {
    return "It is made with a framework that we do not build.";
  }
  if (main.language != Language::JavaScript) return "";
  if (uses_window(main) && !any_part(main, &Source::reads_keyboard)) {
    return "It is the script of a page, without the page.";
  }
  return main.path.extension() == ".ts" ? "It is TypeScript for a terminal, which we do not build."
                                        : "";
}

std::string BuildDir::compile(const Source& main, bool with_pauses, const Limits& limits) {
  const auto sleeps = [](const Source& source) {
    return source.language == Language::Java && has_word(source.text, "sleep");
  };
  const std::pair wanted(&main,
                         with_pauses && std::any_of(sources_.begin(), sources_.end(), sleeps));
  if (compiled_ != wanted) {
    if (main.language == Language::Java) {
      compiled_command_ = compile_java(main, wanted.second, limits);
    }
    if (main.language == Language::CSharp) compiled_command_ = compile_csharp(main, limits);
    if (is_native(main.language)) compiled_command_ = compile_native(main, limits);
    compiled_ = wanted;
  }
  return compiled_command_;
}

std::string BuildDir::program(const Source& main, const Limits& limits) {
  return run_in(main.path.parent_path(),
                main.is_script()
                    ? cat(interpreter(main.language, limits), ' ', path_word(main.path))
                    : compile(main, true, limits),
                Job::OnPipes);
}

// The script that runs a learner's file or notebook, with stand-ins for small packages.
std::string BuildDir::python_runner() {
  put_file("notebook.py", embedded::notebook_py);
  return put_file("console.py", embedded::console_py);
}

// Java, Node.js and Ruby do not sleep by the system calls that a Terminal skips.
std::string BuildDir::console_command(const Source& main, const Limits& limits) {
  if (!main.is_script()) return compile(main, false, limits);
  std::string adapter;
  if (main.language == Language::Python) {
    adapter = " -S " + python_runner();
  } else if (main.language == Language::Ruby) {
    put_file("ruby/colorize.rb", embedded::colorize_rb);
    for (const char* debugger : {"ruby/pry.rb", "ruby/pry-byebug.rb", "ruby/byebug.rb"}) {
      put_file(debugger, "");
    }
    adapter = " --disable-gems -r " + put_file("ruby/console.rb", embedded::console_rb);
  } else {
    // Node.js looks in the folders above a program only when the program's own has no such package.
    for (const char* name : {"prompt-sync", "readline-sync", "inquirer", "prompt", "chalk",
                             "colors", "figlet", "clear"}) {
      put_file(fs::path("node_modules") / name / "index.js", embedded::package_cjs);
    }
    adapter = " -r " + put_file("console.cjs", embedded::console_cjs);
  }
  return cat(interpreter(main.language, limits), adapter, ' ', path_word(main.path));
}

// Its own, or the one above it from which more of the paths in its strings lead to a file.
fs::path BuildDir::working_folder(const Source& main) const {
  std::set<std::string_view> strings;
  for (const Source* part : parts_of(main, sources_)) {
    for (const std::string_view word : split(part->text, "\"'\n")) strings.insert(word);
  }
  const auto files_named = [&](const fs::path& folder) {
    return std::count_if(files_.begin(), files_.end(), [&](const fs::path& file) {
      const fs::path path = file.lexically_relative(folder);
      const std::string required = "./" + fs::path(path).replace_extension().string();
      return strings.contains(path.string()) || strings.contains("./" + path.string()) ||
             (main.language == Language::Ruby && strings.contains(required));
    });
  };
  fs::path best = main.path.parent_path();
  for (fs::path folder = best; folder != copy_;) {
    folder = folder.parent_path();
    if (files_named(folder) > files_named(best)) best = folder;
  }
  return best;
}

std::string BuildDir::console_program(const Source& main, const Limits& limits) {
  return run_in(working_folder(main), console_command(main, limits), Job::OnTerminal);
}

// In a session of its own, so that it cannot type into the user's terminal.
std::string BuildDir::program_for_person(const Source& main, const Limits& limits) {
  return run_in(working_folder(main), console_command(main, limits), Job::OnPipes);
}

std::string BuildDir::function(const Source& main, const std::string& name, const Limits& limits) {
  const std::string adapter = main.language == Language::Python
                                  ? put_file("function.py", embedded::function_py)
                                  : put_file("function.cjs", embedded::function_cjs);
  return run_in(main.path.parent_path(),
                cat(interpreter(main.language, limits), ' ', adapter, ' ', path_word(main.path),
                    ' ', shell_word(name), " 3>&1 4<&0 >/dev/null </dev/null"),
                Job::OnPipes);
}

std::string BuildDir::cs50_exam(const Source& main, const Limits& limits) {
  return run_in(main.path.parent_path(),
                cat(interpreter(main.language, limits), ' ', path_word(work_ / "cs50.py"), ' ',
                    path_word(main.path), " 3>&1 >/dev/null 2>&1 </dev/null"),
                Job::OnPipes);
}

Menu BuildDir::find_modes(const Source& main, const MenuOptions& options, const Limits& limits) {
  if (main.language == Language::Html) return find_page_modes(main, options, limits);
  const bool may_pause = any_part(main, [](const Source& part) {
    return has_any(part.text, {"TimeUnit", "Timer", "timers", "setInterval", "wait(",
                               "extends Thread", "Thread.Sleep", "Task.Delay"});
  });
  Menu menu = find_console_modes(
      on_pseudo_terminal(console_program(main, limits), options.timeouts, may_pause), options,
      limits);
  menu.has_our_clock = is_native(main.language);
  return menu;
}

std::string BuildDir::without_our_paths(std::string message) const {
  for (const fs::path& folder : {copy_, work_ / "java", work_}) {
    message = replaced(std::move(message), folder.string() + '/', "");
  }
  return message;
}

std::string BuildDir::tool(const std::string& name) {
  const std::optional<fs::path> path = find_or_install_tool(name);
  if (!path) fail_to_find(name);
  if (sandbox_) sandbox_->show_tool(*path);
  return path_word(*path);
}

// Its true path: a version manager's stand-in takes longer to start than a game takes.
std::string BuildDir::interpreter(Language language, const Limits& limits) {
  if (language == Language::Ruby) return tool("ruby");
  static std::mutex mutex;
  static std::map<Language, fs::path> paths;
  const std::scoped_lock lock(mutex);
  const std::string name = language == Language::Python ? "python3" : "node";
  if (!paths.contains(language)) {
    if (!find_or_install_tool(name)) fail_to_find(name);
    const ToolResult result =
        run_tool(name + (language == Language::Python ? " -c 'import sys; print(sys.executable)'"
                                                      : " -p process.execPath"),
                 {seconds_to_ask, limits.cancel});
    const std::vector<std::string_view> lines = split(result.output, "\n");
    if (!result.succeeded() || lines.empty()) {
      throw CannotAsk(cat(name, " does not start: ", quote(trim(result.output), 300)));
    }
    paths[language] = lines.back();
  }
  if (sandbox_) sandbox_->show_tool(paths[language]);
  return path_word(paths[language]);
}

// Writes a file of our own, and returns its path as a word of a command.
std::string BuildDir::put_file(const fs::path& name, std::string_view text) {
  const fs::path path = work_ / name;
  std::error_code ignored;  // Then the file cannot be written either.
  fs::create_directories(path.parent_path(), ignored);
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw OutOfResources(cat("Cannot write in the temporary folder ", path_word(work_), '.'));
  }
  return path_word(path);
}

std::string BuildDir::run_in(const fs::path& folder, const std::string& command, Job job) const {
  const std::string whole = cat("cd ", path_word(folder), " && exec ", command);
  return sandbox_ ? sandbox_->command(whole, job) : whole;
}

}  // namespace ttt::classroom
