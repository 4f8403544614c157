#include "base/keyboards.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace ttt {
namespace {

// Each character of `from` becomes the one at its place in `to`, which repeats if it is shorter.
char32_t mapped(char32_t character, std::u32string_view from, std::string_view to) {
  const std::size_t place = from.find(character);
  return place == std::u32string_view::npos ? character : to[place % to.size()];
}

char32_t narrow_form(char32_t character) {
  constexpr char32_t arabic_zero = 0x660;
  constexpr char32_t persian_zero = 0x6F0;
  if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
  for (const char32_t zero : {arabic_zero, persian_zero}) {
    if (character >= zero && character < zero + 10) return character - zero + U'0';
  }
  return mapped(character, U"\u060C、\u061F。", ",,?.");
}

bool is_cyrillic(char32_t character) { return character >= U'Ѐ' && character <= U'ӿ'; }

}  // namespace

std::string with_ascii_lookalikes(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::u32string codes = to_utf32(text);
  for (auto start = codes.begin(); start != codes.end();) {
    const auto end = std::find_if_not(start, codes.end(), is_cyrillic);
    if (end == start) {
      *start = narrow_form(*start);
      ++start;
      continue;
    }
    // A letter alone names a row or a mark, and a row of a board may be written as ХОХ.
    const bool is_word = end - start > 1 && std::u32string(start, end).find_first_not_of(U"ХОхо") !=
                                                std::u32string::npos;
    for (; start != end; ++start) {
      if (!is_word) *start = mapped(*start, U"АВСЕНКМОРТХавсенкмортх", "ABCEHKMOPTXabcehkmoptx");
    }
  }
  return to_utf8(codes);
}

char32_t ascii_key(char32_t character) {
  const char32_t russian =
      mapped(character, U"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯфисвуапршолдьтщзйкыегмцчня",
             "abcdefghijklmnopqrstuvwxyz");
  // The Arabic b gives a ligature, or else two letters, which are those of g and h.
  return narrow_form(
      mapped(russian,
             U"\u0634\uFEFB\u0624\u064A\u062B\u0628\u0644\u0627\u0647\u062A\u0646\u0645\u0629\u0649"
             U"\u062E\u062D\u0636\u0642\u0633\u0641\u0639\u0631\u0635\u0621\u063A\u0626",
             "abcdefghijklmnopqrstuvwxyz"));
}

}  // namespace ttt
