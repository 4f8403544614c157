// All that the page may ask of the core. The words of a request are read by the types of these
// parameters, and the page's own types are generated from them.
#pragma once

#include "base/clock.hpp"
#include "wasm/languages.hpp"
#include "wasm/packing.hpp"
#include "wasm/session.hpp"

namespace ttt {

using Text = const std::string&;

// Calls `request` with the name and the function of each. These need no element.
template <class Visit>
void for_each_global_request(const Visit& request) {
  request("run", [](const Bytes& task) {
    static JobRunner runner;
    const auto asked = Unpacker(task.data).read<Task>();
    return Bytes{pack(runner.run(asked, limits_in_page(asked)))};
  });
  request("charset", [](const Bytes& file) { return charset_of(file.data); });
  request("add-language", [](Text code, Text plural_rule, Text messages) {
    language_with(code) = read_language(plural_rule, messages);
  });
  request("create", [](Text seed, Text unique, int utc_offset_minutes) {
    sessions().push_back(
        std::make_unique<Session>(parse_number("seed", seed), parse_number("seed", unique)));
    sessions().back()->controller.set_clock({milliseconds_since_1970, utc_offset_minutes});
    return sessions().size() - 1;
  });
  request("destroy", [](int session) { sessions().at(session).reset(); });
}

template <class Visit>
void for_each_input_request(const Visit& request) {
  request("pick", [](Session& to, int place) { to.controller.pick(place); });
  request("put-down", [](Session& to) { to.controller.put_down(); });
  request("act",
          [](Session& to, Action action, Text argument) { to.controller.act({action, argument}); });
  request("say", [](Session& to, Text text, Tone tone) { to.controller.say(text, tone); });
  request("choose", [](Session& to, const LinkFields& changes) { to.controller.choose(changes); });
  request("choose-game", [](Session& to, Text game) { to.controller.choose_game(game); });
  request("make-own-game", [](Session& to) { to.controller.make_own_game(); });
  request("set-level",
          [](Session& to, Text level) { to.controller.set_level(parse_level(level)); });
  request("follow", [](Session& to, const LinkFields& fields) { to.controller.follow(fields); });
  request("visit", [](Session& to, const LinkFields& fields) { to.controller.visit(fields); });
  request("end-visit", [](Session& to) { to.controller.end_visit(); });
  request("go-home", [](Session& to) { to.controller.go_home(); });
  request("paste", [](Session& to, const Bytes& text) { to.controller.paste(text.data); });
  request("open-saved",
          [](Session& to, Text saved) { to.controller.open({read_saved_game(saved), ""}); });
  request("finish", [](Session& to, int job, const Bytes& result) {
    to.controller.finish(job, Unpacker(result.data).read<Result>());
  });
  request("fail", [](Session& to, int job, Text cause) { to.controller.fail(job, cause); });
}

template <class Visit>
void for_each_store_request(const Visit& request) {
  request("has-changed", [](Session& of, Store store) { return of.controller.has_changed(store); });
  request("merge", [](Session& to, Store store, Text stored) { return to.merge(store, stored); });
  request("mark-saved", [](Session& to, Store store) { to.controller.mark_saved(store); });
  request("absorb",
          [](Session& to, Store store, Text other) { to.controller.absorb(store, other); });
  request("bookmark", [](Session& of) { return of.controller.bookmark(); });
  request("restore", [](Session& to, Text bookmark) { to.controller.restore(bookmark); });
  request("practice-bookmark", [](Session& of) { return of.controller.practice_bookmark(); });
  request("restore-practice",
          [](Session& to, Text bookmark) { to.controller.restore_practice(bookmark); });
}

template <class Visit>
void for_each_friend_request(const Visit& request) {
  using online::FriendClient;
  request("open-turn-link", [](Session& to, const LinkFields& link, Text seat) {
    to.controller.open_turn_link(link, read_mark(seat));
  });
  request("open-match", [](Session& to, Text id) { to.controller.open_match(id, ""); });
  request("connect", [](Session& to, Text mark, Text token, Text key, Text spare_key) {
    FriendActivity* game = to.controller.friend_game();
    if (game != nullptr) {
      to.client.emplace(*game, online::Credentials{read_mark(mark), token, key}, spare_key);
    }
  });
  request("take-piece", [](Session& to, int call, const Bytes& piece) {
    to.with_client([&](FriendClient& client, FriendActivity& game) {
      client.take_piece(game, call, piece.data);
    });
  });
  request("take-answer", [](Session& to, int call, int status, Text body) {
    to.with_client([&](FriendClient& client, FriendActivity& game) {
      client.take_answer(game, call, status, body);
    });
  });
  request("reconnect", [](Session& to, bool is_hidden) {
    to.with_client(
        [&](FriendClient& client, FriendActivity& /*game*/) { client.reconnect(is_hidden); });
  });
  request("lose-contact", [](Session& to) {
    to.with_client([](FriendClient& client, FriendActivity& game) { client.lose_contact(game); });
  });
  request("other-matches", [](Session& of) { return of.controller.other_matches(); });
  request("take-news",
          [](Session& to, Text id, int status, Text body) { to.take_news(id, status, body); });
}

// The same for those to one element, whose session is the first word after the name.
template <class Visit>
void for_each_session_request(const Visit& request) {
  request("update", [](Session& of) { return of.update(); });
  request("menu", [](Session& /*of*/) { return game_menu(); });
  request("task", [](Session& of) {
    return Bytes{of.controller.job() ? pack(of.controller.job()->task) : ""};
  });
  request("saved", [](Session& of) { return write_saved_game(of.controller.game_to_save()); });
  request("speak", [](Session& to, Text code) { to.language = &language_with(code); });
  for_each_input_request(request);
  for_each_store_request(request);
  for_each_friend_request(request);
}

}  // namespace ttt
