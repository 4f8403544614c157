// BuildDir's folder, and what is copied into it.
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <functional>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "homework/sources/build_dir.hpp"
#include "host/descriptor.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

// Far more than homework has. They stop us where a file names a folder of holiday films.
constexpr std::size_t most_files = 2000;
constexpr std::uintmax_t most_bytes = 100'000'000;
constexpr int most_depth = 10;

bool is_header(const fs::path& path) { return path.extension().string().starts_with(".h"); }

}  // namespace

BuildDir::Folder::Folder() {
  const char* given = std::getenv("TMPDIR");
  const std::string parent = given != nullptr && *given != '\0' ? given : "/tmp";
  std::string name = parent + "/tictactoe-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw OutOfResources(cat("Cannot make a folder in ", quote(parent, 200), ". ",
                             std::generic_category().message(errno), '.'));
  }
  path = fs::canonical(name);
}

BuildDir::Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

BuildDir::BuildDir(const fs::path& work)
    : copy_(folder_.path / "copy"), is_whole_folder_(fs::is_directory(work)) {
  original_ = is_whole_folder_ ? work : work.parent_path();
  try {
    fs::create_directory(copy_);
    if (access(work.c_str(), R_OK) != 0) {
      throw CannotAsk(
          cat("Not checked. It cannot be read: ", std::generic_category().message(errno), '.'));
    }
    for (const fs::path& part : is_whole_folder_ ? folder_contents(work) : std::vector{work}) {
      copy(part, 0);
    }
    if (sources_.empty()) throw PlayerError("It has no .py, .js, .c, .cpp or .java file.");
    if (!is_whole_folder_) copy_what_is_named();
    // Packages are large, and not written to.
    if (fs::is_directory(original_ / "node_modules")) {
      fs::create_symlink(fs::absolute(original_ / "node_modules"), copy_ / "node_modules");
    }
  } catch (const fs::filesystem_error& error) {
    throw OutOfResources(cat("Cannot copy ", quote(work.string(), 200), " to a temporary folder. ",
                             error.code().message(), '.'));
  }
  main_ = is_whole_folder_ ? &main_source(sources_) : &sources_.front();
}

void BuildDir::copy(const fs::path& from, int depth) {
  if (access(from.c_str(), R_OK) != 0 || files_.size() >= most_files) return;
  const fs::path to = copy_ / (original_.empty() ? from : from.lexically_relative(original_));
  if (fs::is_directory(from) && !fs::is_symlink(from) && depth < most_depth) {
    fs::create_directory(to);
    for (const fs::path& part : folder_contents(from)) copy(part, depth + 1);
  } else if (fs::is_regular_file(from) && bytes_ + fs::file_size(from) <= most_bytes) {
    bytes_ += fs::file_size(from);
    fs::copy_file(from, to);
    fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
    files_.push_back(to);
    if (language_of(to)) sources_.emplace_back(to);
  }
}

// The other files may be other learners', so only modules, headers and data that are named come.
void BuildDir::copy_what_is_named() {
  const fs::path here = original_.empty() ? "." : original_;
  if (access(here.c_str(), R_OK) != 0) return;
  const std::vector<fs::path> neighbours = folder_contents(here);
  // Copying adds to the files, and these may name more.
  for (std::size_t done = 0; done < files_.size(); ++done) {  // NOLINT(modernize-loop-convert)
    if (!language_of(files_[done]) && !is_header(files_[done])) continue;
    Source reader = sources_.front();
    reader.text = read_small_file(files_[done].string());
    for (const fs::path& neighbour : neighbours) {
      const fs::path name = neighbour.filename();
      const std::optional<Language> language = language_of(name);
      const bool is_module = language == reader.language || fs::is_directory(neighbour);
      const bool is_named = reader.has_word((is_module ? name.stem() : name).string()) ||
                            (name == "package.json" && reader.language == Language::JavaScript);
      if (is_named && !fs::exists(copy_ / name)) copy(original_ / name, 0);
    }
  }
}

std::string BuildDir::original_of_main() const {
  return (original_ / main_->path.lexically_relative(copy_)).string();
}

// The main file, and those of its language that are no programs themselves.
std::vector<const Source*> BuildDir::parts() const {
  std::vector<const Source*> parts = {main_};
  for (const Source& source : sources_) {
    const auto is_its_header = [&](const fs::path& file) {
      return is_header(file) && file.stem() == source.path.stem();
    };
    const bool is_native = source.language == Language::C || source.language == Language::Cpp;
    const bool is_included = is_native && main_->has_word(source.path.filename().string());
    const bool belongs =
        is_whole_folder_ || !is_native || std::any_of(files_.begin(), files_.end(), is_its_header);
    if (&source != main_ && source.language == main_->language && !source.has_main() && belongs &&
        !is_included) {
      parts.push_back(&source);
    }
  }
  return parts;
}

bool BuildDir::uses_window() const {
  const std::vector<const Source*> all = parts();
  return std::any_of(all.begin(), all.end(), std::mem_fn(&Source::uses_window));
}

bool BuildDir::reads_keyboard() const {
  const std::vector<const Source*> all = parts();
  return std::any_of(all.begin(), all.end(), std::mem_fn(&Source::reads_keyboard));
}

}  // namespace ttt
