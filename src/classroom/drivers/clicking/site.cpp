#include "classroom/drivers/clicking/site.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

std::string file_url(const fs::path& path) {
  std::string url = "file://";
  for (const char c : path.string()) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = is_letter(c) || is_digit(c) || c == '/' || c == '.';
    url +=
        is_plain ? cat(c) : cat('%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]);
  }
  return url;
}

// The path of a file's URL, without its first slash.
fs::path path_in(std::string_view url) {
  url = url.substr(0, url.find_first_of("?#"));
  std::string path;
  for (std::size_t at = 0; at < url.size(); ++at) {
    const bool is_escape = url[at] == '%' && at + 2 < url.size();
    path += is_escape ? static_cast<char>(
                            std::strtol(std::string(url.substr(at + 1, 2)).c_str(), nullptr, 16))
                      : url[at];
    if (is_escape) at += 2;
  }
  return fs::path(path.substr(std::string_view("file://").size()))
      .lexically_normal()
      .relative_path();
}

}  // namespace

std::string Site::url() const { return file_url(page); }

std::string Site::resolve(const std::string& url) const {
  if (!url.starts_with("file:///")) return url;
  for (fs::path folder = page.parent_path(); folder != root.parent_path();
       folder = folder.parent_path()) {
    std::error_code absent;
    if (fs::is_regular_file(folder / path_in(url), absent)) return file_url(folder / path_in(url));
  }
  return url;
}

}  // namespace ttt::classroom
