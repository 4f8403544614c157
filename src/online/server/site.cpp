#include "online/server/site.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>

#include "base/text.hpp"

namespace ttt::online {

Site::Site(const std::string& folder, std::string_view address) {
  const std::map<std::string, std::string> types = {{".html", "text/html; charset=utf-8"},
                                                    {".js", "text/javascript; charset=utf-8"},
                                                    {".webmanifest", "application/manifest+json"},
                                                    {".svg", "image/svg+xml"},
                                                    {".png", "image/png"}};
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    const auto type = types.find(entry.path().extension());
    if (type == types.end() || !entry.is_regular_file()) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    files_[cat('/', entry.path().filename().string())] = {
        Ok, {std::istreambuf_iterator<char>(file), {}}, type->second};
  }
  const auto page = files_.find("/index.html");
  if (page == files_.end()) return;
  std::string& html = page->second.body;
  html.insert(std::min(html.find("</head>"), html.size()),
              cat(R"(<meta name="tictactoe-server" content=")", address, "\">"));
  files_["/"] = page->second;
}

const Response& Site::file(const std::string& path) const {
  const auto found = files_.find(path);
  if (found != files_.end()) return found->second;
  throw Refusal(NotFound, has_page() ? "There is no such file."
                                     : "This server has no page. Play with: tictactoe join LINK");
}

}  // namespace ttt::online
