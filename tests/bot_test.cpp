// The protocols, and bots that misbehave.
#include "classroom/check/bot.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <list>

#include "arena/ask.hpp"
#include "bots/protocol.hpp"
#include "classroom/bots/bots.hpp"
#include "classroom/process/process.hpp"
#include "host/signals.hpp"
#include "support.hpp"

namespace ttt {
namespace {

constexpr double until_idle = 20;  // As the time for a bot, it lets us give up once that is idle.

// Why `command` fails within a few questions. A bot that must time out is given little time; the
// others are given plenty, so that a slow machine changes nothing.
std::string failure_of(const std::string& command, double seconds = 60,
                       decltype(make_line_bot) make = make_line_bot) {
  catch_signals();
  Game game = game_of("classic", "A1");
  const auto bot = make(command, command, game, {0, seconds == until_idle});
  Context context{Random(0), {seconds}};
  return refusal<PlayerError>([&] {
    for (int question = 0; question < 100'000; ++question) bot->choose(game, context);
  });
}

TEST(Protocol, OursHasFourFields) {
  const auto question = [](const Game& game) {
    return write_question(Protocol::Ours, game, game.legal_moves());
  };
  EXPECT_EQ(question(game_of("classic", "A1")), "X../.../... O A2,A3,B1,B2,B3,C1,C2,C3 A1\n");
  EXPECT_EQ(question(Game("vanishing", Mark::O)), ".../.../... O A1,A2,A3,B1,B2,B3,C1,C2,C3 -\n");
  Random random(1);
  for (const char* name : {"classic", "vanishing", "picaria", "gomoku", "ultimate"}) {
    const Game game = random_game(name, 20, random);
    EXPECT_EQ(read_question(name, question(game)).board(), game.board());
  }
  EXPECT_THROW(read_question("classic", "X../.../... O A2 B2"), InvalidInput);
  EXPECT_THROW(read_question("classic", "X../.../... O"), InvalidInput);
}

TEST(Protocol, CodinGamesCountsFromZeroAcrossTheWholeGrid) {
  const Game game = game_of("ultimate", "B9");
  EXPECT_THAT(write_question(Protocol::CodinGame, game, game.legal_moves()),
              testing::StartsWith("1 8\n9\n3 6\n3 7\n"));
  EXPECT_THAT(write_question(Protocol::CodinGame, Game(), Game().legal_moves()),
              testing::StartsWith("-1 -1\n9\n0 0\n"));
  EXPECT_EQ(game.to_string(read_answer(Protocol::CodinGame, game, "4  7 good luck")), "E8");
  for (const char* line : {"4", "4 7x", "4 16", "-1 -1", "E8", "0 0"}) {
    EXPECT_THROW(read_answer(Protocol::CodinGame, game, line), Error) << line;
  }
  EXPECT_THROW(make_player("codingame:x", Game("morris")), InvalidInput);
}

TEST(Misbehaviour, DoesNotStart) {
  EXPECT_THAT(failure_of("./no-such-bot"), HasSubstr("no such command"));
}

TEST(Misbehaviour, Crashes) {
  const std::string message = failure_of("read q; printf 'bad \\033 index\\n' >&2; kill -SEGV $$");
  for (const char* part : {"signal 11", "Position: X../.../...", "Sent: \"X../.../... O A2,",
                           "Received: nothing", "bad \\x1b index"}) {
    EXPECT_THAT(message, HasSubstr(part));
  }
}

TEST(Misbehaviour, AnswersOnlyOnce) {
  EXPECT_THAT(failure_of("read q; echo B2"), HasSubstr("must loop"));
}

TEST(Misbehaviour, Hangs) {
  EXPECT_THAT(failure_of("sleep 1000", 0.1), HasSubstr("no answer within 0.1 s"));
}

TEST(Misbehaviour, NeverFlushes) {
  EXPECT_THAT(failure_of("sed s/.*/B2/", until_idle), HasSubstr("not flushed"));
}

TEST(Misbehaviour, ThinksTooLong) {
  const std::string message = failure_of("while :; do :; done", 0.2);
  EXPECT_THAT(message, HasSubstr("--time"));
#ifdef __linux__
  EXPECT_THAT(message, Not(HasSubstr("flush")));
#endif
}

TEST(Misbehaviour, AnExitCodeIsNoSignal) {
  EXPECT_THAT(failure_of("exit 255"), HasSubstr("ended (exit code 255) without"));
  EXPECT_THAT(failure_of("exit 130"), HasSubstr("ended (exit code 130) without"));
  EXPECT_THAT(failure_of("sh -c 'kill -SEGV $$'; exit"), HasSubstr("signal 11"));
}

TEST(Misbehaviour, AnswersAgainLate) {
  // The spare line comes only once the next question has, and with that one's answer behind it.
  const auto bot = make_player("read q; echo A1; read q; printf 'A1\\nC3\\n'; cat", Game());
  Context context{Random(0), {60}};
  bot->choose(Game(), context);
  EXPECT_THAT(refusal<PlayerError>([&] { bot->choose(game_of("classic", "A1 B2"), context); }),
              HasSubstr("more than one line"));
}

#ifdef __linux__
bool process_exists(pid_t pid) { return kill(pid, 0) == 0; }

TEST(Strays, EndWithTheirOwnBotAndNoOther) {
  const OrphanReaper catcher;
  const std::string command = "exec 3<&0; (setsid sh -c 'echo $$; read _ <&3' &); sleep 999";
  std::optional<Process> first(command);
  Process second(command);
  const pid_t firsts = std::stoi(first->next_line("", {60}).line);
  const pid_t seconds = std::stoi(second.next_line("", {60}).line);
  first.reset();
  EXPECT_FALSE(process_exists(firsts));
  EXPECT_TRUE(process_exists(seconds));
}

TEST(Strays, LeaveNoZombiesWhileTheBotRuns) {
  const OrphanReaper catcher;
  Process process("(sleep 0.01 & echo $!); cat");
  const pid_t job = std::stoi(process.next_line("", {60}).line);
  for (int round = 0; round < 6000 && process_exists(job); ++round) {
    process.exchange("move\n", {60});
    usleep(10'000);
  }
  EXPECT_FALSE(process_exists(job));
}
#endif

TEST(Process, OurLackOfDescriptorsIsNoFailureOfTheBot) {
  EXPECT_THROW(failure_of("echo 'sh: 1: Cannot fork' >&2; exit 2"), OutOfResources);
  rlimit usual{};
  getrlimit(RLIMIT_NOFILE, &usual);
  const rlimit few{32, usual.rlim_max};
  std::list<Process> running;
  std::string message;
  setrlimit(RLIMIT_NOFILE, &few);
  try {
    for (int count = 0; count < 32; ++count) running.emplace_back("cat");
  } catch (const OutOfResources& error) {
    message = error.what();
  }
  setrlimit(RLIMIT_NOFILE, &usual);
  EXPECT_THAT(message, HasSubstr("open files"));
}

TEST(Process, SpareLinesComeInOrderWhereTheyAreAllowed) {
  Process process(R"(printf 'one\rtwo \r\n\n'; cat)");
  EXPECT_EQ(process.next_line("", {60}).line, "one");
  EXPECT_EQ(process.next_line("", {60}).raw, "two ");
  EXPECT_EQ(process.next_line("", {0.01}).status, Process::Status::Silent);
  EXPECT_TRUE(process.send("three\n", {60}));
  EXPECT_EQ(process.next_line("", {60}).line, "three");
}

TEST(Misbehaviour, AnswersTwice) {
  EXPECT_THAT(failure_of("read q; printf 'B2\\nC3\\n'; cat"), HasSubstr("more than one line"));
}

TEST(Misbehaviour, StopsReading) {
  Process process("echo B2; sleep 1000");
  EXPECT_EQ(process.exchange(std::string(1 << 22, 'x'), {0.1}).status, Process::Status::NotReading);
}

TEST(Misbehaviour, FloodsItsOutput) {
  EXPECT_THAT(failure_of("cat /dev/zero"), HasSubstr("64 KiB"));
  EXPECT_THAT(failure_of("yes ''", 0.1), HasSubstr("no answer"));
}

TEST(Misbehaviour, FloodsItsErrors) {
  EXPECT_LT(failure_of("yes noise >&2", 0.1).size(), 1000);
  EXPECT_THAT(failure_of("head -c 5000000 /dev/zero >&2; read q; echo A1"),
              HasSubstr("A1 is already occupied"));
}

TEST(Misbehaviour, AnswersNonsense) {
  EXPECT_THAT(failure_of("echo thinking hard; echo B2; cat"), HasSubstr("debugging text"));
  EXPECT_THAT(failure_of("echo 0 2; cat"), HasSubstr("counted from 0"));
  EXPECT_THAT(failure_of("echo 0; cat"), HasSubstr("counted from 0"));
  EXPECT_THAT(failure_of("echo 3 3; cat", 60, make_codingame_bot), HasSubstr("counted from 1"));
}

}  // namespace
}  // namespace ttt
