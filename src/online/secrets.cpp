#include "online/secrets.hpp"

#include <sodium.h>

#include <array>
#include <span>

#include "tictactoe/errors.hpp"

namespace ttt::online {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw Error("The system has no source of random numbers.");
}

std::string hexadecimal(std::span<const unsigned char> bytes) {
  std::string text(2 * bytes.size(), '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

}  // namespace

std::string new_secret() {
  start_sodium();
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hexadecimal(bytes);
}

std::string hash_of(std::string_view secret) {
  start_sodium();
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return hexadecimal(hash);
}

}  // namespace ttt::online
