#include "wasm/requests.hpp"

#include "base/clock.hpp"
#include "base/text.hpp"
#include "computer/computer.hpp"
#include "session/controller.hpp"
#include "wasm/friend.hpp"
#include "wasm/languages.hpp"
#include "wasm/packing.hpp"
#include "wasm/schema.hpp"

namespace ttt {
namespace {

using Words = std::span<const std::string>;

std::uint64_t number_in(const std::string& word) { return parse_number("A number", word); }
std::uint32_t small_number_in(const std::string& word) {
  return static_cast<std::uint32_t>(number_in(word));
}

// One for each element of the page, which knows it by its index.
struct Session {
  Session(std::uint64_t seed, std::uint64_t unique) : controller(seed, unique) {}

  Controller controller;
  const Language* language = &current_language();
};

std::vector<std::unique_ptr<Session>>& sessions() {
  static std::vector<std::unique_ptr<Session>> all;
  return all;
}

// By their codes. One that was never added is English.
Language& language_with(const std::string& code) {
  static std::map<std::string, Language> all;
  return all[code];
}

// In the worker.
std::string run_task(const std::string& task) {
  static JobRunner runner;
  return pack(runner.run(Unpacker(task).read<Task>(), {}));
}

Update update_of(Controller& controller) {
  Update update{controller.snapshot(),
                controller.link(),
                controller.take_events(),
                controller.current_game().game,
                {},
                take_posts(controller)};
  if (const std::optional<Job>& job = controller.job()) update.job = JobInfo{job->id, job->delay};
  return update;
}

GameMenu game_menu(const Game& current) {
  GameMenu menu;
  for (const Level level : all_levels) {
    menu.levels.push_back({level, level_title(level), describe(level, is_solved(current))});
  }
  for (const GameInfo& info : catalogue()) {
    Game game(info.name);
    game.play_all(info.sample);
    menu.games.push_back({info, view_of(game)});
  }
  return menu;
}

Action action_called(std::string_view word) {
  for (const ActionInfo& info : all_actions()) {
    if (info.word == word) return info.action;
  }
  throw InvalidInput(cat("There is no command called ", quote(word), '.'));
}

LinkFields fields_from(Words names_and_values) {
  LinkFields fields;
  for (std::size_t i = 0; i + 1 < names_and_values.size(); i += 2) {
    fields[names_and_values[i]] = names_and_values[i + 1];
  }
  return fields;
}

Store store_called(std::string_view name) {
  return name == "shelf" ? Store::Shelf : Store::Progress;
}

// Returns nothing if the store must be left as it is.
std::string merge_store(Controller& controller, const std::string& name, const std::string& text) {
  try {
    return controller.merge(store_called(name), text);
  } catch (const NewerStore&) {
    return {};
  }
}

void give_input(Controller& controller, std::string_view op, Words args) {
  if (op == "pick") return controller.pick(static_cast<int>(number_in(args[0])));
  if (op == "put-down") return controller.put_down();
  if (op == "act") return controller.act({action_called(args[0]), args[1]});
  if (op == "say") return controller.say(args[0], args[1] == "bad" ? Tone::Bad : Tone::Plain);
  if (op == "choose") return controller.choose(args[0], args[1]);

  if (op == "follow") return controller.follow(fields_from(args));
  if (op == "visit") return controller.visit(fields_from(args));
  if (op == "end-visit") return controller.end_visit();
  if (op == "mark-saved") return controller.mark_saved(store_called(args[0]));
  if (op == "open") {
    return controller.open(open_text(args[0], controller.current_game().game.name()));
  }
  if (op == "start") return controller.open({read_saved_game(args[0]), ""});
  if (op == "restore") return controller.restore(args[0]);
  if (op == "restore-practice") return controller.restore_practice(args[0]);
  if (op == "fail") return controller.fail(small_number_in(args[0]), args[1]);
  if (op == "finish") {
    return controller.finish(small_number_in(args[0]), Unpacker(args[1]).read<Result>());
  }
  throw InvalidInput(cat("There is no request called ", quote(op), '.'));
}

std::string ask_controller(Controller& controller, std::string_view op, Words args) {
  if (op == "update") return json_text(update_of(controller));
  if (op == "task") return controller.job() ? pack(controller.job()->task) : "";
  if (op == "saved") return write_saved_game(controller.game_to_save());
  if (op == "bookmark") return controller.bookmark();
  if (op == "practice-bookmark") return controller.practice_bookmark();
  if (op == "menu") return json_text(game_menu(controller.current_game().game));
  if (op == "merge") return merge_store(controller, args[0], args[1]);
  if (op.starts_with("friend-")) return friend_request(controller, op, args);
  give_input(controller, op, args);
  return {};
}

}  // namespace

std::string respond_to(Words words) {
  const std::string& op = words[0];
  if (op == "run") return run_task(words[1]);
  if (op == "charset") return charset_of(words[1]);
  if (op == "add-language") {
    language_with(words[1]) = read_language(words[2], words[3]);
    return {};
  }
  if (op == "create") {
    sessions().push_back(std::make_unique<Session>(number_in(words[1]), number_in(words[2])));
    sessions().back()->controller.set_clock({milliseconds_since_1970, std::stoi(words[3])});
    return cat(sessions().size() - 1);
  }
  std::unique_ptr<Session>& session = sessions()[small_number_in(words[1])];
  if (op == "destroy") {
    session.reset();
  } else if (op == "speak") {
    session->language = &language_with(words[2]);
  } else {
    const LanguageScope scope(*session->language);
    return ask_controller(session->controller, op, words.subspan(2));
  }
  return {};
}

}  // namespace ttt
