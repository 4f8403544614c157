// BuildDir's desktop windows.
#include <map>
#include <mutex>

#include "arena/ask.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/drivers/clicking/click_menu.hpp"
#include "classroom/drivers/clicking/desktop.hpp"
#include "classroom/process/tools.hpp"
#include "embedded.hpp"

namespace ttt::classroom {
namespace {

constexpr double seconds_to_import = 60;

// It comes before the name of the learner's class.
constexpr std::string_view swing_reporter =
    " --add-opens java.desktop/javax.swing=ALL-UNNAMED tictactoe_driver.SwingReporter";

void require_file(const std::filesystem::path& path, const std::string& name) {
  if (!exists(path)) offer_to_install(name);
  if (!exists(path)) fail_to_find(name);
}

}  // namespace

// The user's own Python if it has them, or else the system's, for which its packages are made.
std::string BuildDir::python_with(const Lines& modules, const Limits& limits) {
  const Lines pythons = {interpreter(Language::Python, limits), "/usr/bin/python3"};
  static std::mutex mutex;
  static std::map<Lines, std::string> found;
  const std::scoped_lock lock(mutex);
  const auto has = [&](const std::string& python, const std::string& names) {
    const std::string command = cat(python, " -c 'import ", names, '\'');
    return run_tool(run_in(work_, command, Sandbox::Job::OnPipes),
                    {seconds_to_import, limits.cancel})
        .succeeded();
  };
  if (found.contains(modules)) return found[modules];
  if (has(pythons[0], join(modules, ","))) return found[modules] = pythons[0];
  for (const std::string& module : modules) {
    if (has(pythons[1], module)) continue;
    offer_to_install("python:" + module);
    if (!has(pythons[1], module)) fail_to_find("python:" + module);
  }
  return found[modules] = pythons[1];
}

// With "reporter" first if it tells what its window holds, and else "pixels".
std::string BuildDir::window_command(const Source& main, const Limits& limits) {
  if (main.language == Language::Java) {
    tool("java");
    const std::filesystem::path bin = canonical(find_tool("java").value()).parent_path();
    require_file(bin / "../lib/libawt_xawt.so", "java:awt");
    const bool is_javafx = any_part_imports(main, {"javafx"});
    if (is_javafx) require_file("/usr/share/openjfx/lib", "java:javafx");
    std::string command = compile(main, true, limits);
    if (is_javafx) return "pixels " + command;
    return "reporter " + command.insert(command.rfind(' '), swing_reporter);
  }
  const bool is_pygame = any_part_imports(main, {"pygame"});
  const bool is_tk = any_part_imports(main, {"tkinter", "customtkinter", "turtle"});
  if (main.language != Language::Python || !(is_pygame || is_tk)) {
    return "pixels " + console_command(main, limits);
  }
  // Many a game in tkinter has pygame for its sounds alone.
  const bool draws_with_pygame =
      any_part(main, [](const Source& part) { return has_word(part.text, "set_mode"); });
  Lines modules;
  if (is_tk) modules.emplace_back("tkinter");
  if (is_pygame) modules.emplace_back("pygame");
  if (is_tk && any_part_imports(main, {"PIL"})) modules.emplace_back("PIL.ImageTk");
  python_runner();  // The reporters import it.
  put_file("reporting.py", embedded::reporting_py);
  return cat("reporter ", python_with(modules, limits), ' ',
             draws_with_pygame || !is_tk
                 ? put_file("pygame_reporter.py", embedded::pygame_reporter_py)
                 : put_file("tk_reporter.py", embedded::tk_reporter_py),
             ' ', path_word(main.path));
}

Menu BuildDir::find_window_modes(const Source& main, const MenuOptions& options,
                                 const Limits& limits) {
  const std::string program = window_command(main, limits);
  put_file("desktop/looks.py", embedded::looks_py);
  put_file("desktop/pixels.py", embedded::pixels_py);
  put_file("desktop/xserver.py", embedded::xserver_py);
  const std::string desktop =
      cat(python_with({"Xlib", "PIL"}, limits), ' ',
          put_file("desktop/desktop.py", embedded::desktop_py), ' ', tool("Xvfb"), ' ', program);
  const std::string command = run_in(working_folder(main), desktop, Sandbox::Job::Desktop);
  const auto make = [command](const Limits&) { return std::make_unique<Desktop>(command); };
  return find_click_modes(std::make_shared<ViewerPool>(make), options, limits);
}

}  // namespace ttt::classroom
