#include "classroom/drivers/console/prompts.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t menu_lines = 14;  // How far back a menu may begin.

struct Option {
  std::string answer;
  std::string label;
};

bool is_key(const std::string& word) { return word.size() == 1; }

// Its words, with "or" for a slash.
Lines words_with_or(const std::string& line) {
  std::string spaced;
  for (const char c : line) spaced += c == '/' ? std::string(" or ") : cat(c);
  Lines words = words_of(spaced);
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    const bool joins_keys = is_key(words[i - 1]) && is_key(words[i + 1]);
    if (mentions(words[i], "or,ou,oder,или") || (words[i] == "o" && joins_keys)) words[i] = "or";
  }
  return words;
}

// "1) Easy", "[Q] Quit" and "Press 2 for hard", one on each line.
std::vector<Option> listed_options(const Lines& lines) {
  std::vector<Option> options;
  for (const std::string& line : last_lines(lines, menu_lines)) {
    const Lines words = words_of(line);
    const auto is_number = [](const std::string& word) {
      return is_key(word) && is_digit(word[0]);
    };
    if (words.size() < 2) continue;
    auto key = words.begin();
    const bool is_set_off = line.find_first_of(".)]:", line.find(*key)) == line.find(*key) + 1;
    if (!is_number(*key) && !(is_key(*key) && is_set_off)) {
      if (std::count_if(words.begin(), words.end(), is_number) != 1) continue;
      key = std::find_if(words.begin(), words.end(), is_number);
      // In "Player 1 is X", the number is no key.
      if (mentions(*(key - 1), "player,jugador,jogador,joueur,spieler")) continue;
    }
    Lines label = words;
    label.erase(label.begin() + (key - words.begin()));
    const bool has_word = !std::all_of(label.begin(), label.end(), is_number);
    if (has_word) options.push_back({*key, join(label, " ")});
  }
  return options;
}

// "1 for easy, 2 for hard".
std::vector<Option> numbered_options(const Lines& words) {
  std::vector<Option> options;
  for (const std::string& word : words) {
    if (is_key(word) && is_digit(word[0])) {
      options.push_back({word, ""});
    } else if (!options.empty()) {
      options.back().label += ' ' + word;
    }
  }
  // Numbers with nothing between them are a legend, or a list of the free cells.
  const auto is_bare = [](const Option& option) { return option.label.empty(); };
  if (options.size() > 4 && std::count_if(options.begin(), options.end(), is_bare) > 1) return {};
  return options;
}

// "(h)uman, [c]omputer" and "'h' for human".
std::vector<Option> bracketed_options(const std::string& text) {
  std::vector<Option> options;
  for (std::size_t at = 0; at + 2 < text.size(); ++at) {
    const std::string ends = {text[at], text[at + 2]};
    if (!is_letter(text[at + 1]) ||
        (ends != "()" && ends != "[]" && ends != "''" && ends != "\"\"")) {
      continue;
    }
    const std::string rest = text.substr(at + 3, text.find_first_of("(['\"", at + 3) - at - 3);
    // In "'Y' or, to quit, 'N'", the words after a key are not its own.
    const bool is_alone = mentions(rest.substr(0, 4), "or");
    options.push_back({cat(text[at + 1]), text[at + 1] + (is_alone ? "" : rest)});
  }
  return options;
}

// "Type 'true' for two players, and 'false' for one".
std::vector<Option> quoted_options(const std::string& text) {
  std::vector<Option> options;
  const std::string padded_text = ' ' + text;
  const std::vector<std::string_view> parts = split(padded_text, "'\"");
  for (std::size_t i = 1; i < parts.size(); i += 2) {
    const Lines words = words_of(parts[i]);
    if (words.size() == 1 && words[0] == parts[i]) {
      options.push_back({words[0], cat(words[0], i + 1 < parts.size() ? parts[i + 1] : "")});
    }
  }
  return options;
}

// "X or O", "y/n", "easy, medium or hard".
std::vector<Option> alternatives(const Lines& words) {
  std::vector<Option> options;
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    if (words[i] != "or") continue;
    for (const std::string& word : {words[i - 1], words[i + 1]}) options.push_back({word, word});
  }
  // Keys that are spelt out, as in "first or second? (f/s)", are the ones that it wants.
  const auto is_word = [](const Option& option) { return !is_key(option.answer); };
  if (std::count_if(options.begin(), options.end(), is_word) + 2 <= std::ssize(options)) {
    std::erase_if(options, is_word);
  }
  for (Option& option : options) {
    if (!is_key(option.answer) || mentions(option.answer, "x,o,y,n")) continue;
    for (const std::string& word : words) {
      if (word.size() > 1 && lower(word[0]) == lower(option.answer[0])) option.label += ' ' + word;
    }
  }
  return options;
}

bool is_board_row(const std::string& line) {
  const Lines words = words_of(line);
  return words.size() == 3 && std::all_of(words.begin(), words.end(), is_key);
}

std::vector<Option> options_in(Lines lines) {
  const std::string prompt = join(words_with_or(question_in(lines)), " ");
  const bool has_own_options = mentions(prompt, "x or o,o or x,y or n,s or n,yes or no");
  // Their numbers are no choices. The question itself may be a bare "1/2/3".
  if (!lines.empty()) {
    lines.erase(std::remove_if(lines.begin(), lines.end() - 1, is_board_row), lines.end() - 1);
  }
  std::vector<Option> options = has_own_options ? std::vector<Option>{} : listed_options(lines);
  for (std::size_t count = 1; count <= 3 && options.size() < 2; ++count) {
    const std::string text = last_text(lines, count);
    options = numbered_options(words_with_or(text));
    if (options.size() < 2 || has_own_options) options = bracketed_options(text);
    if (options.size() < 2) options = alternatives(words_with_or(text));
    if (options.size() < 2) options = quoted_options(text);
  }
  return options;
}

Lines spellings_of(const std::string& answer) {
  Lines spellings;
  const std::string key = answer.substr(0, is_letter(answer[0]) ? 1 : answer.size());
  for (const std::string& spelling :
       {answer, lower(answer), capitalised(answer), lower(key), capitalised(key)}) {
    if (!contains(spellings, spelling)) {
      spellings.push_back(spelling);
    }
  }
  return spellings;
}

// The answer to a question that offers no choice.
Lines open_answer(const std::string& prompt, const Lines& earlier) {
  if (mentions(prompt, "name,names,nick*,username,nombre,nome,nom,prénom,nama,naam,imię,имя")) {
    return {unused_name(earlier)};
  }
  if (mentions(prompt,
               "size,dimension*,many rows,many columns,of rows,of columns,the rows,the "
               "columns,tama*,taille")) {
    return {"3"};
  }
  if (mentions(prompt, "many rounds,many games,many times,of rounds,of games")) {
    return {"2", "3", "1"};
  }
  return {};
}

}  // namespace

std::string question_in(const Lines& lines) {
  const std::string last = last_text(lines, 1);
  return last_text(lines, words_of(last).empty() && last.size() <= 4 ? 2 : 1);
}

std::string unused_name(const Lines& earlier) {
  const auto is_used = [&](std::string_view name) { return contains(earlier, name); };
  return std::string(*std::find_if_not(player_names.begin(), player_names.end() - 1, is_used));
}

std::string prompt_of(const Lines& lines) {
  Lines words =
      words_of(replaced(replaced(question_in(lines), player_names[0], " "), player_names[1], " "));
  std::erase_if(words, [](const std::string& word) {
    return word.size() == 1 || std::any_of(word.begin(), word.end(), is_digit) ||
           mentions(word, "one,two,sam,kim,lee,max");
  });
  return lower(join(words, " "));
}

bool has_drawing(const Lines& lines) {
  return std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
           const Lines words = words_of(line);
           const auto is_long = [](const std::string& word) {
             return word.size() > 2 && word != "None" &&
                    word.find_first_not_of("XOxo0123456789") != std::string::npos;
           };
           return !trim(line).empty() && std::none_of(words.begin(), words.end(), is_long);
         }) >= 3;
}

bool asks_for_move(const Lines& lines) {
  const std::string prompt = join(words_with_or(question_in(lines)), " ");
  return mentions(prompt,
                  "move,posi*,cell,square,spot,slot,box,row,column,col,coord*,turn,1 9,0 8,1 to 9,"
                  "0 to 8,0 to 9,1 and 9,where,fila,linha,ligne,zeile,casilla,feld") &&
         !mentions(prompt, "first,start,starts,name,size,many,x or o,o or x,y or n");
}

bool asks_for_enter(const Lines& lines) {
  const std::string prompt = question_in(lines);
  const Lines words = words_of(lower(prompt));
  const bool names_key = (!words.empty() && words.size() <= 3 && words.back() == "enter") ||
                         mentions(prompt,
                                  "any key,a key,enter to,return to,enter key to,enter for,"
                                  "enter para,tecla para,pour continuer,enter um");
  return names_key && mentions(prompt, "press*,hit,tecle,presion*,puls*,apert*,appu*,drück*") &&
         !mentions(prompt, "or,and");
}

std::string answer_to_go_on(const Lines& lines) {
  const std::string prompt = join(words_with_or(question_in(lines)), " ");
  if (mentions(prompt, "are you sure,confirm")) {
    if (mentions(prompt, "0 or 1,1 or 0")) return "1";
    return mentions(prompt, "yes or no") ? "yes" : "y";
  }
  const bool is_offer = mentions(prompt, "undo,take back,hint,save") && !says_again(prompt);
  if (is_offer && mentions(prompt, "yes or no")) return "no";
  return is_offer && mentions(prompt, "y or n") ? "n" : "";
}

std::vector<MenuChoice> words_set_off(const Lines& lines) {
  const std::string question = question_in(lines);
  std::vector<MenuChoice> choices;
  for (const std::string_view word : split(question, " ()[],:=?")) {
    const bool is_quoted = word.size() > 2 && word.front() == word.back() &&
                           (word.front() == '\'' || word.front() == '"');
    if (is_quoted) choices.push_back({{std::string(word.substr(1, word.size() - 2))}});
    if (word.size() == 1 && is_letter(word[0])) choices.push_back({{std::string(word)}});
  }
  return choices;
}

std::vector<MenuChoice> offered_choices(const Lines& lines, const Lines& earlier) {
  const std::string prompt = question_in(lines);
  // Hyperskill's course has its learners type these.
  if (mentions(prompt, "input command")) {
    return {{spellings_of("start user user"), 0}, {{"start user hard", "start user easy"}, 0}};
  }
  const Lines open = open_answer(prompt, earlier);
  if (!open.empty()) return {{open, 0}};
  std::vector<Option> options = options_in(lines);
  if (options.size() < 2 && mentions(prompt, "do you,would you,are you")) {
    return {{{"y", "yes", "Y", "Yes"}, 0}, {{"n", "no", "N", "No"}, 0}};
  }
  // "Enter G to play, or any other key to quit".
  const bool has_no_choice = options.size() < 2 || mentions(prompt, "any other");
  const Lines words = words_of(prompt);
  for (std::size_t i = 0; has_no_choice && i + 2 < words.size(); ++i) {
    if (is_key(words[i]) && mentions(words[i + 1] + ' ' + words[i + 2], "to play,to start")) {
      return {{spellings_of(words[i]), 0}};
    }
  }
  if (options.size() < 2 && mentions(prompt, "many players,of players")) {
    options = {{"1", "1 player"}, {"2", "2 players"}};
  }
  const auto names_mark = [](const Option& option) { return mentions(option.label, "x,o"); };
  if (std::none_of(options.begin(), options.end(), names_mark) &&
      mentions(prompt, "symbol,mark,marker,letter,sign,character,token")) {
    options = {{"X", "X"}, {"O", "O"}};
  }
  // The second player must not take the first one's mark.
  const auto is_taken = [&](const Option& option) {
    return mentions(option.answer, "x,o") && mentions(join(earlier, " "), lower(option.answer));
  };
  if (!std::all_of(options.begin(), options.end(), is_taken)) std::erase_if(options, is_taken);
  std::vector<MenuChoice> choices;
  for (const Option& option : options) {
    const MenuChoice choice{spellings_of(option.answer), priority_of(option.label),
                            says_computer(option.label)};
    const auto is_same = [&](const MenuChoice& other) {
      return lower(other.spellings[0]) == lower(choice.spellings[0]);
    };
    if (choice.priority != starts_no_game &&
        std::none_of(choices.begin(), choices.end(), is_same)) {
      choices.push_back(choice);
    }
  }
  std::stable_sort(choices.begin(), choices.end(), [](const MenuChoice& a, const MenuChoice& b) {
    return a.priority > b.priority;
  });
  return choices;
}

}  // namespace ttt::classroom
