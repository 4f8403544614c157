// What is guessed from the text of a learner's source file.
#include "classroom/submissions/source.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  using namespace ttt::classroom;
  static const std::vector<Source> blank = {Source("/none.py"), Source("/none.js"),
                                            Source("/none.c"), Source("/none.java")};
  if (size == 0) return 0;
  std::vector<Source> sources = {blank[data[0] % blank.size()], blank[0]};
  sources[0].text.assign(data + 1, data + size);
  const Source& source = sources[0];
  // These names go into commands and file names.
  for (const std::string& name : source.names_after("class")) {
    require(!name.empty() && name.find_first_of("/'\n ") == std::string::npos);
  }
  require(entry_candidates(sources)[0]->path.stem() == "none");
  return 0;
}
