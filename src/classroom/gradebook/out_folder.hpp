// The folder of --out, which keeps a class's work from one run to the next.
#pragma once

#include <mutex>

#include "classroom/gradebook/sheet.hpp"
#include "host/files.hpp"

namespace ttt::classroom {

// Its functions throw InvalidInput.
class OutFolder {
 public:
  explicit OutFolder(const std::string& path) : path_(path) {}

  // Makes it, and keeps other runs out. It must come before anything is written.
  void claim();

  [[nodiscard]] std::string path_of(std::string_view name) const { return (path_ / name).string(); }

  // The flags that shape the marks hold until others are given, so that a shorter command cannot
  // spoil them. recall() adds those to `flags`, and returns their names.
  Lines recall(std::map<std::string, std::string>& flags) const;
  void remember(const std::map<std::string, std::string>& flags) const;

  // `key` stands for all that the marks depend on, and its start will find them too. Any thread may
  // call these two.
  [[nodiscard]] std::optional<Marks> stored(const Submission& submission,
                                            const std::string& key) const;
  void store(const Submission& submission, const std::string& key, const Marks& marks);

  [[nodiscard]] Corrections corrections(const Rubric& rubric) const;
  void save(const Corrections& corrections) const;

  // Writes marks.csv, the feedback, and upload.csv if there is a sheet.
  void publish(const std::vector<Score>& scores, const Rubric& rubric,
               const std::optional<Sheet>& sheet) const;

 private:
  [[nodiscard]] std::string transcript_path(const Submission& submission) const;

  std::filesystem::path path_;
  std::optional<FolderLock> lock_;
  std::mutex mutex_;
};

// The text of a file that a teacher has written. Throws InvalidInput past 10 MB.
std::string read_teachers_file(const std::string& path);

}  // namespace ttt::classroom
