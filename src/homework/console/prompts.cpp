#include "homework/console/prompts.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ttt::console {
namespace {

constexpr std::size_t menu_lines = 12;  // How far back a menu may begin.

bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

// Its words and numbers, with "or" for a slash.
Lines words_of(std::string_view line) {
  std::string spaced;
  for (const char c : line) {
    if (c == '/') spaced += " or";
    spaced += is_in_word(c) ? c : ' ';
  }
  const std::vector<std::string_view> words = split(spaced);
  return {words.begin(), words.end()};
}

// Whether `text` has one of the `phrases`, between which are commas, as whole words.
bool mentions(std::string_view text, std::string_view phrases) {
  const std::string words = cat(' ', lower(join(words_of(text), " ")), ' ');
  const std::vector<std::string_view> list = split(phrases, ",");
  return std::any_of(list.begin(), list.end(), [&](std::string_view phrase) {
    return words.find(cat(' ', phrase, ' ')) != std::string::npos;
  });
}

// The last `count` that are not blank.
Lines last_lines(const Lines& lines, std::size_t count) {
  Lines last;
  for (auto line = lines.rbegin(); line != lines.rend() && last.size() < count; ++line) {
    if (!trim(*line).empty()) last.insert(last.begin(), *line);
  }
  return last;
}

struct Option {
  std::string answer;
  std::string label;
};

// Only the order of these numbers matters. Below 0, an option starts no game.
int appeal(const Option& option) {
  const auto has = [&](std::string_view phrases) { return mentions(option.label, phrases); };
  if (has("quit,exit,help,rules,instructions,about,scores,scoreboard,back")) return -1;
  if (has("2 player,2 players,two,friend,multiplayer,pvp,human vs human,player vs player,"
          "computer vs computer,ai vs ai")) {
    return 0;
  }
  if (has("impossible,unbeatable,minimax,expert,perfect,master")) return 6;
  if (has("hard,difficult,smart")) return 5;
  if (has("medium,mid,normal")) return 4;
  if (has("easy,ez,random")) return 1;
  return has("computer,ai,bot,cpu,single,singleplayer,1 player,one player") ? 3 : 2;
}

bool is_key(const std::string& word) { return word.size() == 1; }

// "1) Easy" and "[Q] Quit", one on each line.
std::vector<Option> listed_options(const Lines& lines) {
  std::vector<Option> options;
  for (const std::string& line : last_lines(lines, menu_lines)) {
    const Lines words = words_of(line);
    if (words.size() < 2 || !is_key(words[0])) continue;
    const std::string label = line.substr(line.find(words[0]) + 1);
    const bool is_set_off = is_digit(words[0][0]) || label.find_first_of(".)]:") == 0;
    if (is_set_off && std::any_of(label.begin(), label.end(), is_letter)) {
      options.push_back({words[0], label});
    }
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
  for (std::size_t i = 0; i + 1 < options.size(); ++i) {
    if (options[i].label.empty()) return {};
  }
  return options;
}

// "X or O", "y/n", "easy, medium or hard".
std::vector<Option> alternatives(const Lines& words) {
  std::vector<Option> options;
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    if (lower(words[i]) != "or") continue;
    for (const std::string& word : {words[i - 1], words[i + 1]}) options.push_back({word, word});
  }
  // Keys that are spelt out, as in "first or second? (f/s)", are the ones that it wants.
  const auto is_word = [](const Option& option) { return !is_key(option.answer); };
  if (std::count_if(options.begin(), options.end(), is_word) + 2 <= std::ssize(options)) {
    std::erase_if(options, is_word);
  }
  for (Option& option : options) {
    for (const std::string& word : words) {
      const bool spells_it = word.size() > 1 && lower(word[0]) == lower(option.answer[0]);
      if (is_key(option.answer) && spells_it) option.label += ' ' + word;
    }
  }
  return options;
}

std::vector<Option> options_in(const Lines& lines) {
  const std::string prompt = last_text(lines, 1);
  const bool has_own_options = mentions(prompt, "x or o,o or x,y or n,yes or no");
  std::vector<Option> options = has_own_options ? std::vector<Option>{} : listed_options(lines);
  for (std::size_t count = 1; count <= 3 && options.size() < 2; ++count) {
    const Lines words = words_of(last_text(lines, count));
    options = numbered_options(words);
    if (options.size() < 2 || has_own_options) options = alternatives(words);
  }
  return options;
}

}  // namespace

std::string last_text(const Lines& lines, std::size_t count) {
  return join(last_lines(lines, count), " ");
}

std::string prompt_of(const Lines& lines) {
  std::string prompt = lower(trim(last_text(lines, 1)));
  std::erase_if(prompt, is_digit);
  return prompt;
}

bool asks_for_move(const Lines& lines) {
  const std::string prompt = last_text(lines, 1);
  return mentions(prompt,
                  "move,position,cell,square,spot,box,row,column,col,turn,1 9,0 8,1 to 9,0 to 8") &&
         !mentions(prompt, "first,start,starts,name,size,x or o,y or n");
}

bool asks_for_enter(const Lines& lines) {
  const std::string prompt = last_text(lines, 1);
  return mentions(prompt, "any key,enter to,return to,enter key to") &&
         mentions(prompt, "press,hit") && !mentions(prompt, "or,and");
}

bool says_game_is_over(const Lines& lines) {
  return says_draw(lines) ||
         mentions(last_text(lines, menu_lines * 2),
                  "win,wins,won,winner,lose,loses,lost,beat,beaten,game over,play again,replay");
}

bool says_draw(const Lines& lines) {
  return mentions(last_text(lines, menu_lines * 2), "draw,drawn,tie,tied,stalemate");
}

Lines likely_answers(const Lines& lines) {
  const std::string prompt = last_text(lines, 1);
  if (mentions(prompt, "name,nickname,username")) return {"Sam"};
  if (mentions(prompt, "size,dimension")) return {"3"};
  if (mentions(prompt, "many rounds,many games,many players,number of")) return {"1"};
  std::vector<Option> options = options_in(lines);
  std::stable_sort(options.begin(), options.end(),
                   [](const Option& a, const Option& b) { return appeal(a) > appeal(b); });
  Lines answers;
  const auto add = [&](const std::string& answer) {
    if (std::count(answers.begin(), answers.end(), answer) == 0) answers.push_back(answer);
  };
  for (const Option& option : options) {
    if (appeal(option) < 0) continue;
    add(option.answer);
    add(option.answer.substr(0, 1));
  }
  for (const std::string& answer : Lines(answers)) add(lower(answer));
  if (answers.empty() && mentions(prompt, "do you,would you")) return {"y", "n", "yes", "no"};
  return answers;
}

}  // namespace ttt::console
