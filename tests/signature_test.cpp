#include "signature.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

namespace ttt {
namespace {

TEST(Searches, HaveTheirSignature) {
  std::ifstream file(TEST_DATA "/search-signature.txt");
  const std::string signature = search_signature();
  EXPECT_TRUE(signature == std::string(std::istreambuf_iterator<char>(file), {}))
      << "If a search was meant to change, put this in tests/data/search-signature.txt:\n"
      << signature;
}

}  // namespace
}  // namespace ttt
