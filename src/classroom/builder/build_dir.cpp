#include "classroom/builder/build_dir.hpp"

#include <fstream>
#include <map>
#include <mutex>

#include "adapters.hpp"
#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/console_menu.hpp"
#include "classroom/drivers/console/pty.hpp"
#include "classroom/drivers/page/page_menu.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/process/tools.hpp"
#include "classroom/submissions/class_reader.hpp"
#include "classroom/submissions/copy.hpp"
#include "classroom/submissions/portable.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;
using Job = Sandbox::Job;

constexpr double seconds_to_ask = 60;

// Many pages fetch jQuery from afar. If this machine has a copy, that is run before them.
std::string page_script(const std::vector<const Source*>& parts) {
  const bool wants_jquery = std::any_of(parts.begin(), parts.end(), [](const Source* part) {
    return lower(part->text).find("jquery") != std::string::npos;
  });
  return cat(adapters::clock_js, adapters::page_js,
             wants_jquery ? "new MutationObserver((_, observer) => { observer.disconnect();\n" +
                                read_small_file("/usr/share/javascript/jquery/jquery.min.js") +
                                "\n}).observe(document, { childList: true });"
                          : "");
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
  const auto is_notebook = [](const fs::path& file) { return file.extension() == ".ipynb"; };
  if (sources_.empty()) {
    if (!remarks_.warnings.empty()) throw CannotAsk(join(remarks_.warnings, " "));
    throw CannotAsk(std::any_of(files_.begin(), files_.end(), is_notebook)
                        ? "It is a notebook, which we do not run: export it as a .py file."
                        : "It has no .py, .js, .c, .cpp, .java or .html file.");
  }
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

std::vector<const Source*> BuildDir::window_programs() const {
  std::vector<const Source*> found;
  for (const Source* source : sources()) {
    const bool can_start =
        source->has_main() || (source->language == Language::Python && source->uses_window());
    if (can_start && !source->is_test() && uses_window(*source)) found.push_back(source);
  }
  return found;
}

std::string BuildDir::other_start(const Source& main) const {
  if (is_one_file_) return "";
  const std::vector<const Source*> parts = parts_of(main, sources_);
  for (const Source& source : sources_) {
    const bool is_part = contains(parts, &source);
    const bool can_start =
        source.is_script() || source.language == Language::Html || source.has_main();
    if (!is_part && can_start && source.text != main.text && !source.is_test()) {
      return name_of(source);
    }
  }
  const auto is_package = [](const fs::path& file) { return file.filename() == "package.json"; };
  return std::any_of(files_.begin(), files_.end(), is_package) ? "package.json" : "";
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
    put_file("function.py", adapters::function_py);
    const std::string ask =
        cat(interpreter(Language::Python, limits), ' ', put_file("cs50.py", adapters::cs50_py),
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
  const std::vector<const Source*> parts = parts_of(main, sources_);
  return main.language != Language::Html &&
         std::any_of(parts.begin(), parts.end(), std::mem_fn(&Source::uses_window));
}

std::string BuildDir::obstacle(const Source& main) const {
  const std::vector<const Source*> parts = parts_of(main, sources_);
  if (std::any_of(parts.begin(), parts.end(), std::mem_fn(&Source::needs_build))) {
    return "It is made with a framework that needs a build, which we do not run.";
  }
  if (!uses_window(main) ||
      std::any_of(parts.begin(), parts.end(), std::mem_fn(&Source::reads_keyboard))) {
    return "";
  }
  return main.language == Language::JavaScript ? "It is the script of a page, without the page."
                                               : std::string(needs_window);
}

std::string BuildDir::compile(const Source& main, bool with_pauses, const Limits& limits) {
  const auto sleeps = [](const Source& source) {
    return source.language == Language::Java && has_word(source.text, "sleep");
  };
  const std::pair wanted(&main,
                         with_pauses && std::any_of(sources_.begin(), sources_.end(), sleeps));
  if (compiled_ != wanted) {
    compiled_command_ = main.language == Language::Java ? compile_java(main, wanted.second, limits)
                                                        : compile_native(main, limits);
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

// Java and Node.js do not sleep by the system calls that a Terminal skips.
std::string BuildDir::console_program(const Source& main, const Limits& limits) {
  if (!main.is_script()) {
    return run_in(main.path.parent_path(), compile(main, false, limits), Job::OnTerminal);
  }
  if (main.language == Language::JavaScript) {
    // Node.js looks in the folders above a program only when the program's own has no such package.
    for (const char* name : {"prompt-sync", "readline-sync", "inquirer", "prompt", "chalk",
                             "colors", "figlet", "clear"}) {
      put_file(fs::path("node_modules") / name / "index.js", adapters::package_cjs);
    }
  }
  const std::string adapter = main.language == Language::Python
                                  ? " -S " + put_file("console.py", adapters::console_py)
                                  : " -r " + put_file("console.cjs", adapters::console_cjs);
  return run_in(main.path.parent_path(),
                cat(interpreter(main.language, limits), adapter, ' ', path_word(main.path)),
                Job::OnTerminal);
}

std::string BuildDir::function(const Source& main, const std::string& name, const Limits& limits) {
  const std::string adapter = main.language == Language::Python
                                  ? put_file("function.py", adapters::function_py)
                                  : put_file("function.cjs", adapters::function_cjs);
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
  if (main.language == Language::Html) {
    const bool names_root = std::any_of(sources_.begin(), sources_.end(), [](const Source& source) {
      return has_any(source.text, {"\"/", "'/", "`/", "=/"});
    });
    try {
      return find_page_modes(
          std::make_shared<PageProgram>(browser(limits), page_script(parts_of(main, sources_)),
                                        Site{copy_, main.path, names_root}),
          options, limits);
    } catch (const PlayerError&) {
      working_browser(limits);  // It throws if the fault is the browser's.
      throw;
    }
  }
  const std::vector<const Source*> parts = parts_of(main, sources_);
  const bool may_pause = std::any_of(parts.begin(), parts.end(), [](const Source* part) {
    return has_any(part->text,
                   {"TimeUnit", "Timer", "timers", "setInterval", "wait(", "extends Thread"});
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
  if (!path) throw CannotAsk(cat("It needs ", name, ", which is not installed."));
  if (sandbox_) sandbox_->show_tool(*path);
  return path_word(*path);
}

// Its true path: a version manager's stand-in takes longer to start than a game takes.
std::string BuildDir::interpreter(Language language, const Limits& limits) {
  static std::mutex mutex;
  static std::map<Language, fs::path> paths;
  const std::lock_guard lock(mutex);
  const std::string name = language == Language::Python ? "python3" : "node";
  if (!paths.contains(language)) {
    if (!find_or_install_tool(name)) {
      throw CannotAsk(cat("It needs ", name, ", which is not installed."));
    }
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
