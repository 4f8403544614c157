// BuildDir's pages, and the browser that shows them.
#include <unistd.h>

#include <map>
#include <mutex>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/drivers/clicking/browser.hpp"
#include "classroom/drivers/clicking/click_menu.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/tools.hpp"
#include "embedded.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_for_a_browser = 60;

// Where Debian puts them, and npm. The shell fills in the architecture.
constexpr std::string_view node_packages =
    "/usr/share/nodejs:/usr/lib/$(uname -m)-linux-gnu/nodejs:/usr/local/lib/node_modules";

std::vector<fs::path> installed_browsers() {
  std::vector<fs::path> found;
  // Chrome comes first: on Ubuntu and on GitHub's runners it works where Chromium does not.
  for (const char* name : {"google-chrome", "chromium", "chromium-browser", "microsoft-edge"}) {
    if (const std::optional<fs::path> path = find_tool(name)) found.push_back(*path);
  }
  // A snap has a /tmp of its own, and so cannot see a page. The program inside it can.
  std::vector<fs::path> others = {"/snap/chromium/current/usr/lib/chromium-browser/chrome"};
  const char* home = std::getenv("HOME");
  for (const char* root : {"", home != nullptr ? home : ""}) {
    for (const char* name : {"Google Chrome", "Chromium", "Microsoft Edge"}) {
      others.emplace_back(cat(root, "/Applications/", name, ".app/Contents/MacOS/", name));
    }
  }
  for (const fs::path& path : others) {
    if (access(path.c_str(), X_OK) == 0) found.push_back(path);
  }
  return found;
}

// A browser logs much, and says what stopped it in a line with FATAL, or else in its last.
std::string cause_in(const std::string& output) {
  const std::vector<std::string_view> lines = split(output, "\n");
  const auto fatal = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
    return line.find("FATAL") != std::string_view::npos;
  });
  if (lines.empty()) return "nothing";
  return quote(fatal != lines.end() ? *fatal : lines.back(), 400);
}

// Many pages fetch jQuery from afar. If this machine has a copy, that is run before them.
std::string page_script(const std::vector<const Source*>& parts) {
  const bool wants_jquery = std::any_of(parts.begin(), parts.end(), [](const Source* part) {
    return lower(part->text).find("jquery") != std::string::npos;
  });
  return cat(embedded::clock_js, embedded::canvas_js, embedded::page_js,
             wants_jquery ? "new MutationObserver((_, observer) => { observer.disconnect();\n" +
                                read_small_file("/usr/share/javascript/jquery/jquery.min.js") +
                                "\n}).observe(document, { childList: true });"
                          : "");
}

}  // namespace

Menu BuildDir::find_page_modes(const Source& main, const MenuOptions& options,
                               const Limits& limits) {
  const bool needs_build = any_part(main, &Source::needs_build);
  const bool names_root = std::any_of(sources_.begin(), sources_.end(), [](const Source& source) {
    return has_any(source.text, {"\"/", "'/", "`/", "=/"});
  });
  const Site site{copy_, needs_build ? bundle(main, limits) : main.path, names_root};
  try {
    const auto make = [command = browser(limits), script = page_script(parts(main)),
                       site](const Limits& start) {
      return std::make_unique<Browser>(command, script, site, start);
    };
    return find_click_modes(std::make_shared<ViewerPool>(make), options, limits);
  } catch (const PlayerError&) {
    working_browser(limits);  // It throws if the fault is the browser's.
    throw;
  }
}

// Returns the page that it has made.
fs::path BuildDir::bundle(const Source& page, const Limits& limits) {
  put_file("components.cjs", embedded::components_cjs);
  const std::string command =
      cat("env NODE_PATH=", node_packages, ' ', interpreter(Language::JavaScript, limits), ' ',
          put_file("bundle.cjs", embedded::bundle_cjs), ' ', path_word(page.path));
  const auto run = [&] {
    return run_tool(run_in(work_, command, Sandbox::Job::Compiler),
                    {seconds_for_a_browser, limits.cancel});
  };
  ToolResult result = run();
  for (const std::string name : {"esbuild", "react-dom"}) {
    const auto lacks_it = [&] { return trim(result.output) == "lacks " + name; };
    if (!lacks_it()) continue;
    offer_to_install("node:" + name);
    result = run();
    if (lacks_it()) fail_to_find("node:" + name);
  }
  if (!result.succeeded()) fail_to_compile(result.output);
  return page.path.parent_path() / "tictactoe-bundle.html";
}

std::string BuildDir::browser(const Limits& limits) {
  // With nothing to choose from, the trial is left until something goes wrong.
  const std::vector<fs::path> browsers = installed_browsers();
  return browser_command(browsers.size() == 1 ? browsers[0] : working_browser(limits),
                         "--remote-debugging-pipe");
}

// The first that can show a page of ours. Each is tried once in a run.
fs::path BuildDir::working_browser(const Limits& limits) {
  static std::mutex mutex;
  static std::map<std::pair<fs::path, bool>, std::string> troubles;  // Empty for one that works.
  const std::scoped_lock lock(mutex);
  if (installed_browsers().empty() && !find_or_install_tool("chromium") &&
      installed_browsers().empty()) {
    throw NotInstalled("It needs Chrome or Chromium, and neither is installed.");
  }
  const std::string proof = "<p>It works.</p>";
  const std::string page = put_file("probe.html", proof);
  std::string report = "No browser starts.";
  for (const fs::path& path : installed_browsers()) {
    const std::pair key(path, sandbox_.has_value());
    if (!troubles.contains(key)) {
      const std::string output = run_tool(browser_command(path, "--dump-dom " + page),
                                          {seconds_for_a_browser, limits.cancel})
                                     .output;
      if (output.find(proof) != std::string::npos) {
        troubles[key] = "";
      } else if (output.find("<html") != std::string::npos) {
        troubles[key] = "cannot see our files, as a snap cannot: install Google Chrome";
      } else {
        troubles[key] = "said " + cause_in(output);
      }
    }
    if (troubles[key].empty()) return path;
    report += cat(' ', printable(path.string()), ' ', troubles[key], '.');
  }
  throw NotInstalled(report);
}

std::string BuildDir::browser_command(const fs::path& browser, const std::string& arguments) {
  if (sandbox_) sandbox_->show_tool(browser);
  // Its own sandbox works neither inside ours nor for root. No host's name or address resolves.
  const std::string command =
      cat(path_word(browser), " --headless --disable-gpu --no-first-run --mute-audio",
          " --disable-background-networking --disable-component-update --disable-sync",
          " --disable-extensions --use-mock-keychain --window-size=1280,1024",
          " --disable-features=BackForwardCache,RenderDocument",
          " --allow-file-access-from-files '--host-resolver-rules=MAP * ~NOTFOUND'",
          sandbox_ || geteuid() == 0 ? " --no-sandbox" : "", " --user-data-dir=\"$TMPDIR\" ",
          arguments);
  // Each browser has a folder of its own, for its profile and for what it leaves when it is killed.
  const std::string parent = sandbox_ ? "/tmp" : path_word(work_);
  return run_in(
      work_,
      "sh -c " + shell_word(cat("export TMPDIR=$(mktemp -d ", parent, "/XXXXXX); exec ", command)),
      Sandbox::Job::Browser);
}

}  // namespace ttt::classroom
