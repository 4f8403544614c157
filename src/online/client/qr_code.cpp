#include "online/client/qr_code.hpp"

#include <qrencode.h>

#include <array>
#include <memory>

namespace ttt::online {

std::vector<std::string> qr_code(const std::string& text) {
  constexpr int margin = 2;  // Half of the standard's, so that the code fits in 24 rows.
  constexpr std::array<const char*, 4> blocks = {" ", "▄", "▀", "█"};
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
  if (!code) return {};
  const int width = code->width;
  const auto light = [&](int row, int column) {
    const bool inside = row >= 0 && row < width && column >= 0 && column < width;
    return inside && (code->data[(row * width) + column] & 1U) != 0 ? 0 : 1;
  };
  std::vector<std::string> rows;
  for (int row = -margin; row < width + margin; row += 2) {
    std::string& line = rows.emplace_back();
    for (int column = -margin; column < width + margin; ++column) {
      line += blocks[(2 * light(row, column)) + light(row + 1, column)];
    }
  }
  return rows;
}

}  // namespace ttt::online
