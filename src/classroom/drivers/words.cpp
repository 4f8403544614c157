#include "classroom/drivers/words.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt::classroom {
namespace {

// Beyond ASCII, all but the blocks of punctuation and symbols.
bool is_alphanumeric(char32_t code) {
  if (code < 0x80) return is_letter(static_cast<char>(code)) || is_digit(static_cast<char>(code));
  return code >= U'À' && (code < 0x2000 || code > 0x303F) && code < 0xFE00;
}

}  // namespace

Lines words_of(std::string_view text) {
  std::u32string spaced = to_utf32(text);
  std::replace_if(spaced.begin(), spaced.end(), std::not_fn(is_alphanumeric), U' ');
  const std::string joined = to_utf8(spaced);
  const std::vector<std::string_view> words = split(joined);
  return {words.begin(), words.end()};
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

bool mentions(std::string_view text, std::string_view phrases) {
  const std::string words = cat(' ', lower_case(join(words_of(text), " ")), ' ');
  const std::vector<std::string_view> list = split(phrases, ",");
  return std::any_of(list.begin(), list.end(), [&](std::string_view phrase) {
    const std::string wanted = phrase.ends_with('*') ? cat(' ', phrase.substr(0, phrase.size() - 1))
                                                     : cat(' ', phrase, ' ');
    return words.find(wanted) != std::string::npos;
  });
}

Lines last_lines(const Lines& lines, std::size_t count) {
  Lines last;
  for (auto line = lines.rbegin(); line != lines.rend() && last.size() < count; ++line) {
    if (!trim(*line).empty()) last.emplace(last.begin(), trim(*line));
  }
  return last;
}

std::string last_text(const Lines& lines, std::size_t count) {
  return join(last_lines(lines, count), " ");
}

std::string as_keys(const Lines& inputs) {
  Lines keys;
  for (const std::string& input : inputs) {
    const bool is_plain = input.find_first_of(" ,") == std::string::npos;
    const std::string key = is_plain ? printable(input) : quote(input);
    keys.push_back(input.empty() ? "Enter" : key);
  }
  return join(keys, ", ");
}

bool says_tie(std::string_view text) {
  return mentions(text,
                  "draw,drawn,tie,tied,stalemate,cat,cats,nobody,no one,no "
                  "winner,empat*,velha,pareggio,unentschieden,nul,remis,ничья");
}

bool says_win(std::string_view text) {
  return mentions(text, "win,wins,won,winner,victor*,gan*,venc*,gagn*,gew*,побед*");
}

bool says_loss(std::string_view text) {
  return mentions(text,
                  "lose*,loose*,lost,beat*,defeat*,sorry,luck,bad,perd*,pierd*,verl*,проигр*");
}

bool says_person(std::string_view text) { return mentions(text, "you,human,user,sam"); }

bool says_again(std::string_view text) {
  return mentions(
      text,
      "play again,replay,restart,reset,rematch,new game,another game,another round,"
      "next round,start over,start again,de nuevo,otra vez,reinici*,novamente,rejouer,nochmal");
}

bool says_start(std::string_view text) {
  return mentions(text,
                  "start,begin,go,submit,valid*,confirm*,ok,continue,play game,play "
                  "now,jugar,jogar,iniciar,"
                  "começar,comenzar,jouer,commencer") ||
         lower(trim(text)) == "play";
}

bool says_quit(std::string_view text) {
  return mentions(text, "quit*,exit,leave,resign,forfeit,give up,salir,sair,beenden,esci");
}

bool says_computer(std::string_view text) {
  return mentions(text,
                  "comput*,ai,ia,bot,robot,cpu,pc,machine,maquina,máquina,ordinateur,ordenador,"
                  "rechner,компьютер*,single*,solo,1 player,one player");
}

int priority_of(std::string_view label) {
  const auto has = [&](std::string_view phrases) { return mentions(label, phrases); };
  if (says_quit(label) ||
      has("help,rules,instruc*,about,credits,score*,stat*,history,leaderboard,back,load,how to,"
          "computer vs computer,ai vs ai,cpu vs cpu,bot vs bot")) {
    return starts_no_game;
  }
  if (has("2 player*,two,friend*,multi*,pvp,human vs human,player vs player")) return 0;
  if (has("impossible,unbeatable,minimax,expert,perfect,master")) return 7;
  if (has("hard*,difficult,smart")) return 6;
  if (has("medium,mid,normal")) return 5;
  if (has("easy,ez,random")) return 1;
  if (says_computer(label)) return 4;
  return has("x,o,y,n,yes,no,play,start,first,second") ? 3 : unknown_priority;
}

}  // namespace ttt::classroom
