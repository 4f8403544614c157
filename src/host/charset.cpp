#include "host/charset.hpp"

#include <iconv.h>

#include <cstdint>

#include "base/message.hpp"
#include "tictactoe/errors.hpp"

namespace ttt {

std::string decode(std::string bytes, std::string_view charset) {
  if (charset.empty()) return bytes;
  // Files with these labels are in Windows' larger sets, which is how browsers read them too.
  std::string name = lower(charset);
  if (name == "gb2312") name = "GB18030";
  if (name == "euc-kr" || name == "ks_c_5601-1987") name = "CP949";
  iconv_t converter = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InvalidInput(
        tr("It names the character set {charset}, which is not known.", quote(charset)));
  }
  std::string text(bytes.size() * 4, '\0');  // No character takes more than four bytes.
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  iconv_close(converter);
  if (unread > 0) throw InvalidInput(tr("It should be text in {charset}, but is not.", charset));
  text.resize(text.size() - room);
  return text;
}

}  // namespace ttt
