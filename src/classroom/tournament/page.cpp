#include "classroom/tournament/page.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "cli/handover.hpp"
#include "embedded.hpp"
#include "host/files.hpp"

namespace ttt {

std::string element_script() {
  const std::string path = page_folder() + "/tictactoe.js";
  if (!std::filesystem::exists(path)) {
    throw InvalidInput("--html needs the page's board, which is not built. Run scripts/web.");
  }
  constexpr std::size_t most_bytes = 10'000'000;
  return read_file(path, most_bytes);
}

void require_page_path(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!fs::is_directory(fs::absolute(path, ignored).parent_path(), ignored)) {
    throw InvalidInput(cat("There is no folder for ", quote(path, 200), '.'));
  }
  if (!fs::exists(path, ignored) || is_special_file(path)) return;
  const std::string text = read_file(path);
  if (text.empty() || text.find("<title>Tournament</title>") != std::string::npos) return;
  throw InvalidInput(cat(quote(path, 200),
                         " is no tournament's page, so it is left as it is. "
                         "Give --html another name."));
}

std::string tournament_page(const Json& data, const std::string& element) {
  // With no < in it, no name can end the script.
  const std::string json =
      replaced(data.dump(-1, ' ', true, Json::error_handler_t::replace), "<", "\\u003c");
  return cat(embedded::standings_html, "<style>", embedded::standings_css, "</style>\n",
             R"(<script id="data" type="application/json">)", json, "</script>\n<script>", element,
             "</script>\n", R"(<script type="module">)", embedded::standings_js, "</script>\n");
}

}  // namespace ttt
