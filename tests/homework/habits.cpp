#include "homework/habits.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <utility>

namespace ttt::generated {
namespace {

// `%` stands for a player's name, and `$` for a detail such as a cell or a range.
struct Phrase {
  Say purpose;
  std::string_view english;  // Alternatives, with `|` between.
  std::string_view
      others;  // Spanish, German, French, Portuguese and Russian; `~` parts alternatives.
};

constexpr auto phrases = std::to_array<Phrase>({
    {Say::Banner,
     "=== TIC TAC TOE ===|Noughts and crosses, v1.0|Hello! Three in a row wins.\nA full board is a "
     "draw.",
     "TRES EN RAYA|Willkommen zu Drei gewinnt|Jeu du morpion|JOGO DA VELHA|Крестики-нолики"},
    {Say::Legend, "The cells are called:|Use this map:",
     "Casillas:|Die Felder:|Les cases :|Posições:|Номера клеток:"},
    {Say::Menu, "1. Play\n2. Quit|[1] New game\n[2] Exit|MENU\n1) Start\n2) Leave",
     "1. Jugar\n2. Salir|1. Spielen\n2. Beenden|1. Jouer\n2. Quitter|1. Jogar\n2. Sair|"
     "1. Играть\n2. Выход"},
    {Say::Modes, "1. Two players\n2. Against the computer|1 - Human vs human\n2 - Human vs CPU",
     "1. Dos jugadores\n2. Contra la máquina|1. Zwei Spieler\n2. Gegen den Computer|"
     "1. Deux joueurs\n2. Contre l'ordinateur|1. Dois jogadores\n2. Contra o computador|"
     "1. Два игрока\n2. С компьютером"},
    {Say::Choose, "Your choice|Select an option", "Opción|Auswahl|Votre choix|Opção|Ваш выбор"},
    {Say::Name, "Name of player $|Player $, what is your name?",
     "Nombre del jugador $|Name von Spieler $|Nom du joueur $|Nome do jogador $|Имя игрока $"},
    {Say::Mark, "Will you be X or O?|Pick your symbol (X/O)",
     "Elige X u O|Wähle X oder O|Choisissez X ou O|Escolha X ou O|Выберите X или O"},
    {Say::WhoStarts, "Should % go first? $|Does % start? $",
     "¿Empieza %? $|Soll % anfangen? $|% commence ? $|% começa? $|% ходит первым? $"},
    {Say::Starts, "% goes first.|% won the toss and starts.",
     "Empieza %.|% beginnt.|% commence.|% começa.|Начинает %."},
    {Say::Player, "Player|player|PLAYER", "Jugador|Spieler|Joueur|Jogador|Игрок"},
    {Say::Computer, "Computer|CPU|The bot",
     "La máquina|Computer|L'ordinateur|Computador|Компьютер"},
    {Say::Turn, "%'s turn.|% to move.|Turn: %|Over to you, %!",
     "Turno de %.|% ist dran.|Au tour de %.|Vez de %.|Ходит %."},
    {Say::Cell, "Enter a position ($)|Pick a square $|Your move [$]|Where to?",
     "Casilla ($)|Feld ($)|Case ($)|Posição ($)|Номер клетки ($)"},
    {Say::Pair, "Enter row and column ($)|Row, then column, $",
     "Fila y columna ($)|Zeile und Spalte ($)|Ligne et colonne ($)|Linha e coluna ($)|"
     "Строка и столбец ($)"},
    {Say::Square, "Enter a square ($)|Coordinates, $",
     "Casilla ($)|Feld ($)|Case ($)|Casa ($)|Клетка ($)"},
    {Say::Row, "Row ($)|Enter the row $", "Fila ($)|Zeile ($)|Ligne ($)|Linha ($)|Строка ($)"},
    {Say::Column, "Column ($)|Enter the col $",
     "Columna ($)|Spalte ($)|Colonne ($)|Coluna ($)|Столбец ($)"},
    {Say::ComputerMoved, "% plays $.|% is thinking...|% chose $|My turn now.",
     "% juega $.|% setzt auf $.|% joue $.|% jogou $.|% выбрал $."},
    {Say::MoveCount, "Move $|--- Round $ ---|Turn $ of 9", "Jugada $|Zug $|Coup $|Jogada $|Ход $"},
    {Say::LastCell, "One cell left, so I filled it in.|The last move is forced.",
     "Solo queda una casilla.|Nur ein Feld bleibt.|Il ne reste qu'une case.|Só resta uma casa.|"
     "Осталась одна клетка."},
    {Say::Chatter, "Nice move!|Hmm, interesting.|Who will win?|Careful, or you will lose!|Bold.",
     "¡Buena!~¿Quién ganará?|Guter Zug!~Wer gewinnt wohl?|Bien vu !~Qui va gagner ?|"
     "Boa!~Quem vai ganhar?|Неплохо!~Кто же победит?"},
    {Say::Taken, "That cell is taken.|Occupied! Try again.|Invalid move|Someone is already there.",
     "Casilla ocupada.|Das Feld ist belegt.|Case déjà prise.|Posição ocupada.|Клетка занята."},
    {Say::Range, "That is off the board.|Out of range, try again.|Invalid move|No such cell!",
     "Fuera del tablero.|Das Feld gibt es nicht.|Hors de la grille.|Fora do tabuleiro.|"
     "Такой клетки нет."},
    {Say::Junk, "I can't read that.|Invalid input!|Invalid move|Error: bad format",
     "Entrada no válida.|Ungültige Eingabe.|Saisie invalide.|Entrada inválida.|Неверный ввод."},
    {Say::Example, "For example, $ gives:|Typing $ would do this:",
     "Ejemplo, $:|Beispiel, $:|Exemple, $ :|Exemplo, $:|Например, $:"},
    {Say::Enter, "Press Enter to continue...|Hit ENTER when ready",
     "Pulsa Enter para seguir|Weiter mit Enter|Appuyez sur Entrée|Pressione Enter|Нажмите Enter"},
    {Say::Confirm, "Are you sure? $|Confirm this move $",
     "¿Seguro? $|Sicher? $|Confirmer ? $|Tem certeza? $|Вы уверены? $"},
    {Say::GoOn, "Continue this game? $|Keep going? $",
     "¿Continuar? $|Weiterspielen? $|Continuer ? $|Continuar? $|Продолжить? $"},
    {Say::Yes, "y|Y|yes", "s|j|o|s|y"},
    {Say::Wins, "% wins!|% has won the game.|The winner is %|Congratulations %, you won!|WINNER: %",
     "¡Gana %!|% hat gewonnen!|% a gagné !|% venceu!|Победил %!"},
    {Say::Loses, "% loses.|% has lost.|Sorry %, you lost.",
     "Pierde %.|% hat verloren.|% a perdu.|% perdeu.|Проиграл %."},
    {Say::YouWin, "You win!|You won, well done.",
     "¡Has ganado!|Du hast gewonnen!|Vous avez gagné !|Você venceu!|Вы победили!"},
    {Say::YouLose, "You lose!|I win!|You lost this one.",
     "Has perdido.|Du hast verloren.|Vous avez perdu.|Você perdeu.|Вы проиграли."},
    {Say::Tie, "It's a tie!|Draw.|The game is a draw|Nobody wins.|Cat's game!|No winner this time.",
     "¡Empate!|Unentschieden!|Match nul !|Deu velha!|Ничья!"},
    {Say::Score, "Score: $|Wins so far: $", "Marcador: $|Stand: $|Score : $|Placar: $|Счет: $"},
    {Say::EndChatter, "Good game!|That was close.|What a match!|Game over.|You can't win them all.",
     "¡Buena partida!~Fin.|Gutes Spiel!~Das war knapp.|Belle partie !~Fin.|Bom jogo!~Fim.|"
     "Хорошая игра!~Конец игры."},
    {Say::Again, "Play again? $|Another round? $|Do you want a rematch $",
     "¿Otra partida? $|Noch einmal? $|Rejouer ? $|Jogar de novo? $|Сыграем еще? $"},
    {Say::Quit, "Quit? $|Do you want to exit? $",
     "¿Salir? $|Beenden? $|Quitter ? $|Sair? $|Выйти? $"},
    {Say::Bye, "Goodbye!|See you next time.|Thanks, bye.",
     "Adiós.|Tschüss!|Au revoir.|Tchau!|Пока!"},
});

constexpr auto drawings = std::to_array<Drawing>({
    {"", "", "|", "", "---+---+---", "", " "},
    {"", "", "|", "", "-----------", "", " "},
    {"", "", " | ", "", "---------", "", ""},
    {"", "", " | ", "", "", "", ""},
    {"", "", "|", "", "-+-+-", "", ""},
    {"-------------", "|", "|", "|", "-------------", "-------------", " "},
    {"+---+---+---+", "|", "|", "|", "+---+---+---+", "+---+---+---+", " "},
    {"---------", "| ", " ", " |", "", "---------", ""},
    {"     |     |", " ", " | ", "", "_____|_____|_____\n     |     |", "     |     |", " "},
    {"", "[", "][", "]", "", "", ""},
    {"", "['", "', '", "']", "", "", ""},
    {"", "", " ", "", "", "", ""},
    {"┌───┬───┬───┐", "│", "│", "│", "├───┼───┼───┤", "└───┴───┴───┘", " "},  // Last: needs UTF-8.
});

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

// The Russian letters are in the same order in both encodings.
std::string windows_1251(const std::string& text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    int code = static_cast<unsigned char>(text[i]);
    if (code >= 0x80) code = ((code & 0x1F) << 6) + (text[++i] & 0x3F) - 0x410 + 0xC0;
    bytes += static_cast<char>(code);
  }
  return bytes;
}

// Notes each habit as it is chosen, so that the description cannot drift from the truth.
struct Chooser {
  Dice& dice;
  std::string& notes;

  bool flag(const std::string& name, int percent) {
    const bool set = dice.percent(percent);
    if (set) notes += name + "; ";
    return set;
  }
  // The options are in the enumeration's order, each with its share of 100.
  template <typename Enum>
  void one(Enum& habit, const std::string& name, std::string_view options,
           const std::vector<int>& shares) {
    int index = 0;
    for (int roll = dice.below(100); roll >= shares[index]; ++index) roll -= shares[index];
    notes += name + " " + split(options, '|')[index] + "; ";
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the shares add up to 100.
    habit = static_cast<Enum>(index);
  }
};

void choose_wording(Habits& h, Chooser& choose) {
  choose.one(h.language, "in", "English|Spanish|German|French|Portuguese|Russian",
             {75, 5, 4, 4, 5, 7});
  h.single_byte = h.language == Language::Russian && choose.flag("Windows-1251", 60);
  for (const Phrase& phrase : phrases) {
    auto options = split(phrase.english, '|');
    if (h.language != Language::English) {
      const std::string text = split(phrase.others, '|')[static_cast<int>(h.language) - 1];
      options = split(h.single_byte ? windows_1251(text) : text, '~');
    }
    const bool varies = phrase.purpose == Say::Chatter || phrase.purpose == Say::EndChatter;
    h.wording[phrase.purpose] = varies ? options : std::vector{choose.dice.pick(options)};
  }
  const std::map<std::string, std::string> opposites{{"Y", "N"}, {"yes", "no"}};
  const auto no = opposites.find(h.wording[Say::Yes][0]);
  h.wording[Say::No] = {no == opposites.end() ? "n" : no->second};
  h.prompt_end = choose.dice.pick(split(": |: |: |:\n|\n|\n> ", '|'));
}

void choose_moves(Habits& h, Chooser& choose) {
  choose.one(h.form, "moves", "1-9|0-8|keypad|row and column|on two lines|A1",
             {48, 7, 7, 16, 16, 6});
  if (h.form == Form::ZeroToEight) h.base = 0;
  if ((h.form == Form::OneLine || h.form == Form::TwoLines) && choose.flag("from 0", 45)) {
    h.base = 0;
  }
  if (h.form == Form::OneLine && choose.flag("comma", 30)) h.separator = ',';
  h.letter_is_row = h.form == Form::A1 && choose.flag("lettered rows", 50);
  h.checks_row_first = h.form == Form::TwoLines && choose.flag("checks the row first", 40);
  h.redraws_on_refusal = choose.flag("redraws on refusal", 25);
  choose.one(h.example, "example", "none|legend|sample", {92, 5, 3});
}

void choose_looks(Habits& h, Chooser& choose) {
  const bool numbered = h.form <= Form::Keypad;
  h.drawing = drawings[choose.dice.below(drawings.size() - (h.single_byte ? 1 : 0))];
  const bool ruled = h.drawing.between != " ";
  // Without lines between them, blank cells could not be counted.
  h.free_sign = choose.dice.pick(split(ruled ? " | | | | | |-|-|_|.|*|#" : "-|_|.|*", '|'));
  if (numbered && choose.flag("numbered cells", 45)) h.free_sign.clear();
  h.headings = h.form == Form::A1 || (!numbered && choose.flag("headings", 35));
  // Nobody could guess the keypad's order unaided.
  h.legend = choose.flag("legend", h.form == Form::Keypad && !h.free_sign.empty() ? 100 : 20);
  h.asks_mark = choose.flag("asks for a mark", 20);
  h.marks = {"X", "O"};
  if (choose.flag("small marks", 10)) {
    h.marks = {"x", "o"};
  } else if (!h.asks_mark && h.base == 1 && choose.flag("zero for O", 6)) {
    h.marks = {"X", "0"};
  } else if (!h.asks_mark && h.language == Language::Russian && choose.flag("Cyrillic marks", 30)) {
    h.marks = {"Х", "О"};
    if (h.single_byte) h.marks = {windows_1251(h.marks[0]), windows_1251(h.marks[1])};
  } else if (!h.asks_mark && !h.single_byte && choose.flag("emoji marks", 3)) {
    h.marks = {"❌", "⭕"};
  }
  choose.one(h.highlight, "highlight", "none|sides|last move|(last move)|line|*line*",
             {83, 7, 3, 2, 3, 2});
  h.clears = choose.flag("clears the screen", 22);
  h.draws_both_moves = choose.flag("draws before the computer's move", 55);
  h.draws_last = !choose.flag("no last board", 12);
}

void choose_play(Habits& h, Chooser& choose) {
  h.banner = choose.flag("banner", 60);
  choose.one(h.players, "against", "a person|the computer|either", {60, 30, 10});
  if (h.players != Players::People) {
    choose.one(h.strategy, "computer", "random|first free|wins and blocks", {50, 12, 38});
  }
  choose.one(h.naming, "names", "X|Player X|Player 1|asked", {20, 40, 24, 16});
  choose.one(h.starter, "starter", "side 0|side 1|X|by chance|asked", {50, 6, 26, 12, 6});
  h.chatter = choose.flag("chatter", 8);
  h.end_chatter = choose.flag("end chatter", 12);
  h.counts_moves = choose.flag("counts moves", 8);
  choose.one(h.pause, "pause", "none|after refusal|between turns|confirm|go on", {86, 6, 3, 2, 3});
  h.fills_last = choose.flag("fills the last cell", 4);
  h.early_tie = choose.flag("early tie", 4);
  choose.one(h.verdict, "verdict", "winner|you|loser|both", {72, 17, 4, 7});
  choose.one(h.again, "again", "none|y/n|quit?|menu", {52, 34, 5, 9});
  h.menu = h.again == Again::Menu || choose.flag("menu", 5);
  if (h.again == Again::None) return;
  choose.one(h.score, "score", "none|at the end|with every board", {70, 22, 8});
  choose.one(h.next_starter, "next starter", "as before|loser|alternate", {78, 11, 11});
}

bool met(Needs needs, const Habits& h) {
  switch (needs) {
    case Needs::People: return h.players != Players::Computer;
    case Needs::Computer: return h.players != Players::People;
    // A computer that takes the first free cell puts some lines out of reach.
    case Needs::AnyLine: return h.players != Players::Computer || h.strategy != Strategy::FirstFree;
    // Between two people, "You win" names nobody.
    case Needs::NamedWinner: return h.players != Players::People || h.verdict != Verdict::You;
    case Needs::Again: return h.again != Again::None;
    default: return true;
  }
}

// Blanks as wide as the text, which may be in UTF-8.
std::string blanks(std::string_view text) {
  const auto width =
      std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
  std::string result(width, ' ');
  return result;
}

std::string heading(const Habits& h, bool row, int index) {
  const bool letter = h.form == Form::A1 && h.letter_is_row == row;
  return {static_cast<char>((letter ? 'A' : '0' + h.base) + index)};
}

}  // namespace

Habits choose_habits(Dice& dice) {
  Habits habits;
  Chooser choose{dice, habits.description};
  choose_wording(habits, choose);
  choose_moves(habits, choose);
  choose_looks(habits, choose);
  choose_play(habits, choose);
  return habits;
}

Fault choose_fault(const Habits& habits, Dice& dice) {
  BugKind kind = dice.pick(bug_kinds);
  while (!met(kind.needs, habits)) kind = dice.pick(bug_kinds);
  // Each is a slip of one index, or a row that runs over its end.
  constexpr std::array<Line, 5> slips{{{2, 3, 4}, {5, 6, 7}, {0, 4, 7}, {2, 4, 8}, {1, 5, 8}}};
  Fault fault{kind.bug,
              dice.below(8),
              dice.below(8),
              dice.below(2),
              dice.pick(slips),
              std::string(kind.criterion),
              std::string(kind.description)};
  const auto spell = [](const Line& line) {
    return std::to_string(111 + (100 * line[0]) + (10 * line[1]) + line[2]);
  };
  const Line line = kind.bug == Bug::FalseLine ? fault.false_line : lines[fault.line];
  if (kind.needs == Needs::AnyLine) fault.description += ", cells " + spell(line);
  if (kind.bug == Bug::MissesLineOfOneSide) {
    fault.description += ", side " + std::to_string(fault.side);
  }
  if (kind.bug == Bug::CellNeverDrawn || kind.bug == Bug::CellDrawnTwice) {
    fault.description += ", cell " + std::to_string(fault.cell + 1);
  }
  return fault;
}

Reading read_move(const Habits& habits, std::string text) {
  using Kind = Reading::Kind;
  const bool numbered = habits.form <= Form::Keypad;
  if (habits.form == Form::A1) {
    const int letter = text.empty() ? 0 : std::toupper(static_cast<unsigned char>(text[0]));
    if (letter < 'A' || letter > 'Z') return {};
    text.replace(0, 1, std::to_string(letter - 'A' + 1) + " ");
  }
  if (habits.separator == ',' && text.find(',') == std::string::npos) return {};
  std::replace(text.begin(), text.end(), habits.separator, ' ');
  std::istringstream in(text);
  int first = 0;
  int second = habits.base;
  std::string rest;
  if (!(in >> first) || (!numbered && !(in >> second)) || in >> rest) return {};
  const int size = numbered ? 9 : 3;
  if (std::max(first, second) >= habits.base + size) return {Kind::High};
  if (std::min(first, second) < habits.base - 1) return {Kind::Low};
  const Kind kind = std::min(first, second) < habits.base ? Kind::JustLow : Kind::Cell;
  first = (first - habits.base + size) % size;
  second = (second - habits.base + size) % size;
  if (habits.form == Form::Keypad) return {kind, ((2 - (first / 3)) * 3) + (first % 3)};
  if (habits.form == Form::A1 && !habits.letter_is_row) std::swap(first, second);
  return {kind, numbered ? first : (first * 3) + second};
}

std::string cell_name(const Habits& habits, int cell) {
  if (habits.form == Form::Keypad) return std::to_string(7 - (cell / 3 * 3) + (cell % 3));
  if (habits.form < Form::Keypad) return std::to_string(cell + habits.base);
  const std::string row = heading(habits, true, cell / 3);
  const std::string column = heading(habits, false, cell % 3);
  if (habits.form != Form::A1) return row + habits.separator + column;
  return habits.letter_is_row ? row + column : column + row;
}

std::string picture(const Habits& habits, const std::array<std::string, 9>& cells, bool headings) {
  const Drawing& d = habits.drawing;
  std::ostringstream out;
  const auto rule = [&](std::string_view text) {
    if (text.empty()) return;
    for (const auto& line : split(text, '\n')) out << (headings ? "  " : "") << line << '\n';
  };
  if (headings) {
    out << "  " << blanks(d.left);
    for (int column = 0; column < 3; ++column) {
      out << d.pad << heading(habits, false, column) << d.pad
          << (column < 2 ? blanks(d.between) : "\n");
    }
  }
  rule(d.top);
  for (int row = 0; row < 3; ++row) {
    if (headings) out << heading(habits, true, row) << ' ';
    out << d.left << cells[row * 3] << d.between << cells[(row * 3) + 1] << d.between
        << cells[(row * 3) + 2] << d.right << '\n';
    rule(row < 2 ? d.rule : d.bottom);
  }
  return out.str();
}

}  // namespace ttt::generated
