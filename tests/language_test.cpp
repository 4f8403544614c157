#include "base/language.hpp"

#include "base/message.hpp"
#include "base/po_files.hpp"
#include "support.hpp"

namespace ttt {
namespace {

std::vector<int> forms_in(const char* code, const std::vector<int>& counts) {
  std::vector<int> forms;
  forms.reserve(counts.size());
  for (const int count : counts) forms.push_back(language_called(code).plural_form(count));
  return forms;
}

// The expected forms are those of Unicode's plural rules.
TEST(Language, ChoosesThePluralForm) {
  using testing::ElementsAre;
  EXPECT_THAT(forms_in("es", {0, 1, 2}), ElementsAre(1, 0, 1));
  EXPECT_THAT(forms_in("fr", {0, 1, 2}), ElementsAre(0, 0, 1));
  EXPECT_THAT(forms_in("zh", {0, 1, 2}), ElementsAre(0, 0, 0));
  EXPECT_THAT(forms_in("ru", {1, 2, 5, 11, 12, 21, 24, 111}), ElementsAre(0, 1, 2, 2, 2, 0, 1, 2));
  EXPECT_THAT(forms_in("ar", {0, 1, 2, 3, 11, 100, 103}), ElementsAre(0, 1, 2, 3, 4, 5, 3));
}

TEST(Language, ARegionsOwnComesFirst) {
  const std::vector<std::string> codes = {"en", "pt", "pt_BR", "zh_CN", "zh_TW"};
  const auto chosen = [&](const char* name) { return codes[closest_code(name, codes).value()]; };
  EXPECT_EQ(chosen("pt_BR.UTF-8"), "pt_BR");
  EXPECT_EQ(chosen("pt-br"), "pt_BR");
  EXPECT_EQ(chosen("pt_PT@euro"), "pt");
  EXPECT_EQ(chosen("zh-Hant-TW"), "zh_TW");
  EXPECT_EQ(chosen("zh"), "zh_CN");
  EXPECT_EQ(closest_code("de_BR", codes), std::nullopt);
  EXPECT_EQ(closest_code("", codes), std::nullopt);
}

TEST(Language, ReadsAPoFileAsTranslatorsToolsWriteIt) {
  const Language language = read_po(R"(msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgid ""
"{side} plays "
"{move}."
msgstr "\"{move}\", "
"by {side}"

#, fuzzy
msgid "Yes"
msgstr "Perhaps"

msgid "No"
msgstr ""

msgid "{count} move."
msgid_plural "{count} moves."
msgstr[0] "few"
msgstr[1] "many: {count}"
)");
  {
    const LanguageScope scope(language);
    EXPECT_EQ(tr("{side} plays {move}.", "{move}", "B2"), "\"B2\", by {move}");
    EXPECT_EQ(tr("Yes") + tr("No"), "YesNo");
    EXPECT_EQ(trn("{count} move.", "{count} moves.", 0), "few");
    EXPECT_EQ(trn("{count} move.", "{count} moves.", 7), "many: 7");
  }
  EXPECT_EQ(trn("{count} move.", "{count} moves.", 0), "0 moves.");
}

}  // namespace
}  // namespace ttt
