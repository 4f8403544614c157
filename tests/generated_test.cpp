// The marker against generated homework, which runs without a process.
#include <csignal>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/console_menu.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/modes.hpp"
#include "homework/generator.hpp"
#include "support.hpp"

namespace ttt::classroom {
namespace {

constexpr int shards = 10;
constexpr int programs_in_a_shard = 100;

class GeneratedTty final : public Tty {
 public:
  explicit GeneratedTty(std::unique_ptr<generated::Program> program)
      : program_(std::move(program)), reply_(program_->start()) {}

  void press(std::string_view keys) override {
    reply_ = program_->type(std::string(keys.substr(0, keys.size() - 1)));
  }

  Output::State wait(std::string& bytes, const Limits& /*limits*/) override {
    bytes = replaced(std::exchange(reply_.bytes, ""), "\n", "\r\n");
    if (reply_.status == generated::Status::Hung) return Output::State::Hung;
    return reply_.status == generated::Status::Waiting ? Output::State::Waiting
                                                       : Output::State::Ended;
  }

  bool has_more(const Limits& /*limits*/) override { return false; }
  [[nodiscard]] bool takes_single_keys() const override { return false; }
  [[nodiscard]] bool can_see_work() const override { return true; }
  [[nodiscard]] ExitStatus exit_status() const override {
    return {0, reply_.status == generated::Status::Crashed ? SIGSEGV : 0};
  }

 private:
  std::unique_ptr<generated::Program> program_;
  generated::Output reply_;
};

// None if we found no way to play it.
std::vector<Verdict> verdicts_on(const generated::Homework& homework) {
  const ConsoleProgram program = [&homework, runs = std::make_shared<std::uint64_t>()] {
    return std::make_unique<GeneratedTty>(homework.start(++*runs));
  };
  try {
    return judge_modes(find_console_modes(program, {}, {}), {}, 1).verdicts;
  } catch (const CannotAsk&) {
    return {};
  }
}

std::string story_of(const Verdict& verdict) {
  return verdict.has_failed()
             ? cat(as_keys(verdict.account().inputs), ": ", verdict.account().expected.in_words(),
                   ' ', verdict.account().got.in_words())
             : verdict.text();
}

class Generated : public testing::TestWithParam<int> {};

TEST_P(Generated, NoCorrectProgramFails) {
  int decided = 0;
  for (int i = 0; i < programs_in_a_shard; ++i) {
    const generated::Homework homework =
        generated::correct_homework((GetParam() * programs_in_a_shard) + i);
    const std::vector<Verdict> verdicts = verdicts_on(homework);
    bool is_decided = !verdicts.empty();
    for (std::size_t at = 0; at < verdicts.size(); ++at) {
      EXPECT_FALSE(verdicts[at].has_failed())
          << all_criteria()[at].name << ": " << story_of(verdicts[at]) << '\n'
          << homework.description;
      is_decided &= verdicts[at].result() != Result::Unknown;
    }
    decided += is_decided ? 1 : 0;
  }
  EXPECT_GE(decided,
            programs_in_a_shard * 3 / 4);  // To answer `unknown` to everything is no way out.
}

TEST_P(Generated, NoFaultPasses) {
  int caught = 0;
  for (int i = 0; i < programs_in_a_shard; ++i) {
    const generated::Homework homework =
        generated::faulty_homework((GetParam() * programs_in_a_shard) + i);
    const std::vector<Verdict> verdicts = verdicts_on(homework);
    for (std::size_t at = 0; at < verdicts.size(); ++at) {
      if (all_criteria()[at].name != homework.fault) continue;
      EXPECT_FALSE(verdicts[at].has_passed())
          << homework.fault << ": " << story_of(verdicts[at]) << '\n'
          << homework.description;
      caught += verdicts[at].has_failed() ? 1 : 0;
    }
  }
  EXPECT_GE(caught, programs_in_a_shard / 2);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Generated, testing::Range(0, shards));

}  // namespace
}  // namespace ttt::classroom
