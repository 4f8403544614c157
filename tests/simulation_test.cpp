// Three tabs that share a store, and a friend over each transport, under seeded chance: reloads,
// failed writes, and requests that are late, repeated or lost. The test keeps books of its own.
#include <map>

#include "driver.hpp"
#include "online/match_json.hpp"

namespace ttt {
namespace {

constexpr const char* first_link = "turn=X&game=classic&first=X&id=123456";

struct Tab {
  std::string* store;
  Mark seat;
  std::unique_ptr<Driver> driver{};
  std::size_t states_heard = 0;
};

struct InFlight {
  Tab* from;
  MatchRequest request;
};

class Simulation {
 public:
  explicit Simulation(std::uint64_t seed) : random_(seed) {
    for (Tab& tab : tabs_) reload(tab);
    tabs_[0].driver->open_turn_link(read_fields(first_link));
    save(tabs_[0]);
  }

  void step() {
    time_ += 1000;
    Tab& tab = tabs_[random_.below(4)];
    const int roll = random_.below(100);
    if (roll < 3) return reload(tab);
    if (roll < 10) return open_a_match(tab);
    if (roll < 35) return carry_a_message(tab);
    const Record before = tab.driver->current_game();
    const Shelf shelf_before = tab.driver->shelf();
    tab.driver->take_events();
    bool undoes = false;
    try {
      tab.driver->friend_game() != nullptr ? act_with_friend(tab)
                                           : act_at_home(*tab.driver, undoes);
    } catch (const Error&) {
      ASSERT_EQ(entry_of(tab.driver->current_game()), entry_of(before))
          << "A refusal changed the game.";
    }
    if (tab.seat == Mark::X) enter_in_books(*tab.driver, before, shelf_before, undoes);
    // One write in four fails.
    random_.below(4) == 0 ? void(tab.driver->merge(Store::Shelf, *tab.store)) : save(tab);
  }

  [[nodiscard]] std::size_t games_at_home() const { return latest_versions_.size(); }
  [[nodiscard]] std::size_t games_with_friend() const { return finished_.size(); }

  void check_the_end() {
    for (Tab& tab : tabs_) reload(tab);
    settle_the_server();
    settle_the_links();
    const Shelf shelf = read_shelf(anns_store_);
    check_games_at_home(shelf);
    check_scores(shelf);
    check_scores(read_shelf(bos_store_));
    for (const std::string& moves : server_games_) {
      const auto is_it = [&](const ShelfEntry& entry) {
        return entry.score_id == score_id_of_match("id") && entry.is_finished() &&
               entry.value_of("moves") == moves;
      };
      EXPECT_TRUE(std::any_of(shelf.games.begin(), shelf.games.end(), is_it)) << moves;
    }
  }

 private:
  std::string one_of(std::string_view words) {
    const std::vector<std::string_view> all = split(words, "/");
    return cat(all[random_.below(static_cast<int>(all.size()))]);
  }

  void save(Tab& tab) {
    tab.driver->sync(*tab.store);
    const Shelf shelf = read_shelf(*tab.store);
    for (const ShelfEntry& entry : shelf.games) {
      const std::string game = cat(entry.value_of("moves"), '/', entry.value_of("resigned"));
      if (!shelf.seat_in(entry.score_id)) continue;
      const std::pair key(tab.seat, entry.id);
      if (entry.is_finished()) finished_.try_emplace(key, game);
      ASSERT_TRUE(!finished_.contains(key) || finished_[key] == game)
          << "A finished game has changed.";
    }
  }

  // A page saves as it is closed.
  void reload(Tab& tab) {
    std::string bookmark;
    if (tab.driver) {
      save(tab);
      bookmark = tab.driver->bookmark();
    }
    tab.driver = std::make_unique<Driver>(LinkFields{{"level", "easy"}}, random_.next());
    tab.driver->set_clock({[this] { return time_; }});
    save(tab);
    if (!bookmark.empty()) tab.driver->restore(bookmark);
  }

  void act_at_home(Driver& driver, bool& undoes) {
    const int roll = random_.below(100);
    if (const std::optional<Job> job = driver.job(); job && roll < 80) {
      driver.finish(job->id, driver.runner.run(job->task, no_hurry));
    } else if (roll < 80 && !driver.snapshot().open.empty()) {
      driver.type(
          driver.snapshot().game.to_string(random_.pick(driver.snapshot().game.legal_moves())));
    } else if (roll < 88) {
      const std::string line = one_of("new/new/new/undo/redo/swap/reset/setup X........");
      undoes = line == "undo";
      driver.type(line);
    } else if (roll < 94 && !driver.shelf().games.empty()) {
      const std::vector<ShelfEntry>& games = driver.shelf().games;
      const ShelfEntry& entry = games[random_.below(std::min(4, static_cast<int>(games.size())))];
      if (entry.match.empty()) driver.take_up(entry.id);
    } else {
      const std::string setting = one_of(
          "game=classic/game=misere/players=1/players=2/mark=X/mark=O/first=you/first=toss/"
          "first=turns/level=easy/level=random/name1=Ann/name1=Al");
      driver.choose(split(setting, "=")[0], split(setting, "=")[1]);
    }
  }

  // Each stored version has a time of its own. One is replaced only by a change that was made to
  // it.
  void enter_in_books(Driver& driver, const Record& before, const Shelf& shelf_before,
                      bool undoes) {
    const Record& after = driver.current_game();
    if (after.played_at < time_) {
      // A finished game takes other names, and keeps its time.
      if (after.id == before.id && write_record(after) != write_record(before)) {
        latest_versions_.erase(before.played_at);
      }
      return;
    }
    const std::vector<Event> events = driver.take_events();
    const auto is_another = [](const Event& event) {
      return event.kind == Event::Kind::Began || event.kind == Event::Kind::Opened;
    };
    if (std::none_of(events.begin(), events.end(), is_another)) {
      ASSERT_TRUE(!before.outcome() || undoes) << "A finished game has changed.";
      latest_versions_.erase(before.played_at);
    } else if (const ShelfEntry* taken_up = shelf_before.find(after.id)) {
      // A game that one goes back to takes the level that is chosen now.
      ASSERT_EQ(taken_up->value_of("moves"), entry_of(after).value_of("moves"));
      latest_versions_.erase(taken_up->played_at);
    }
    latest_versions_[after.played_at] = write_record(after);
    all_versions_.emplace(write_record(after), after.played_at);
  }

  void check_games_at_home(const Shelf& shelf) {
    for (const auto& version : latest_versions_) {
      const std::string& text = version.second;
      const auto is_it = [&](const ShelfEntry& entry) {
        return entry.played_at == version.first && entry.text == text;
      };
      // Two tabs that make the same change to one game still have one game.
      EXPECT_TRUE(std::any_of(shelf.games.begin(), shelf.games.end(), is_it) ||
                  all_versions_.count(text) > 1)
          << "Missing:\n"
          << text;
    }
  }

  static void check_scores(const Shelf& shelf) {
    ASSERT_LT(shelf.games.size(), Shelf::capacity);
    for (const Scoreboard& board : shelf.scoreboards) {
      std::array<int, 3> counted{};
      for (const ShelfEntry& entry : shelf.games) {
        const SavedGame saved = read_saved_game(entry.text);
        const std::string result =
            saved.resigned ? cat(other(*saved.resigned)) : outcome_of(saved.game);
        if (entry.score_id != board.id || result.empty() || entry.played_at <= board.reset_at) {
          continue;
        }
        ++counted[result == "draw" ? 2 : static_cast<int>(result != cat(saved.mark))];
      }
      const Score score = shelf.score(board.id);
      EXPECT_EQ((std::array{score.wins, score.losses, score.ties}), counted) << board.pairing;
    }
  }

  void open_a_match(Tab& tab) {
    // A page hears of what other tabs store as it happens.
    tab.driver->merge(Store::Shelf, *tab.store);
    if (random_.below(2) == 0) {
      tab.driver->open_match("id", "").sit(tab.seat);
    } else if (!links_.empty()) {
      // Mostly one of the latest links, which may be your own.
      const int back =
          random_.below(std::min(random_.below(4) == 0 ? 30 : 2, static_cast<int>(links_.size())));
      const LinkFields link = read_fields(links_[links_.size() - 1 - back]);
      const bool is_known = tab.driver->shelf().match_of(score_id_of_match("123456")) != nullptr;
      if (is_known || link.at("turn") == cat(tab.seat)) tab.driver->open_turn_link(link);
    } else if (tab.seat == Mark::X) {
      tab.driver->open_turn_link(read_fields(first_link));
    }
    save(tab);
  }

  void act_with_friend(Tab& tab) {
    Driver& driver = *tab.driver;
    const bool by_links = driver.snapshot().match->by_links;
    if (by_links) save(tab);
    const Snapshot now = driver.snapshot();
    if (!now.open.empty() && random_.below(10) > 0) {
      driver.type(now.game.to_string(random_.pick(now.game.legal_moves())));
      if (!by_links) {
        promised_ = std::max(promised_, driver.friend_game()->stored().match.revision + 1);
      }
    } else {
      driver.enter(one_of("takeback/decline/rematch/rematch/rematch misere/resign/name Cy/leave"));
      if (driver.snapshot().mode == Mode::Confirm) driver.type("yes");
      if (driver.friend_game() != nullptr && driver.friend_game()->stored().resigns) {
        promised_ = std::max(promised_, driver.friend_game()->stored().match.revision + 1);
      }
    }
    if (driver.friend_game() == nullptr) return;
    if (by_links && driver.snapshot().match->wants_sending) {
      save(tab);
      links_.push_back(driver.snapshot().match->link);
    }
    collect_requests(tab);
  }

  void collect_requests(Tab& tab) {
    for (const MatchRequest& request : tab.driver->friend_game()->take_requests()) {
      in_flight_.push_back({&tab, request});
    }
  }

  static FriendActivity* on_server(const Tab& tab) {
    FriendActivity* game = tab.driver->friend_game();
    return game != nullptr && !game->stored().match.by_links ? game : nullptr;
  }

  void carry_a_message(Tab& tab) {
    if (random_.below(2) == 0 || in_flight_.empty()) {
      // A stream may be behind, but it keeps the order.
      tab.states_heard += random_.below(4) == 0 ? 0 : states_.size() - 1 - tab.states_heard;
      return hear(tab, states_[tab.states_heard]);
    }
    const auto chosen = in_flight_.begin() + random_.below(static_cast<int>(in_flight_.size()));
    const int fate = random_.below(10);
    if (fate < 9) deliver(*chosen);
    if (fate >= 8 && on_server(*chosen->from) != nullptr) {
      on_server(*chosen->from)->lose_contact("");
    }
    if (fate > 1) in_flight_.erase(chosen);  // Otherwise it will come again.
  }

  void hear(Tab& tab, const std::string& state) {
    if (on_server(tab) == nullptr) return;
    on_server(tab)->receive(online::read_state(state).match, {});
    collect_requests(tab);
  }

  void deliver(const InFlight& message) {
    const FriendMatch before = server_;
    try {
      server_.apply(message.from->seat, message.request);
    } catch (const Error& error) {
      if (on_server(*message.from) != nullptr) {
        on_server(*message.from)->refused(message.request, error.what());
      }
    }
    const std::string state = online::write_state(server_, {});
    if (state == states_.back()) return;
    ASSERT_EQ(message.request.revision, before.revision) << "A late request has changed the game.";
    states_.push_back(state);
    if (server_.outcome() && !before.outcome()) {
      server_games_.push_back(join(move_names(server_.game, server_.game.moves()), " "));
    }
  }

  // Each comes back to the game once, with a good connection.
  void settle_the_server() {
    in_flight_.clear();
    for (const int index : {0, 3, 0}) {
      Tab& tab = tabs_[index];
      save(tab);
      tab.driver->open_match("id", "").sit(tab.seat);
      hear(tab, states_.back());
      for (const InFlight& message : std::exchange(in_flight_, {})) deliver(message);
      hear(tab, states_.back());
      save(tab);
    }
    EXPECT_GE(server_.revision, promised_) << "A move or a resignation never arrived.";
  }

  // After both have sent their latest link, one of them can go on.
  void settle_the_links() {
    const auto held = [](const Tab& tab) {
      return tab.driver->shelf().match_of(score_id_of_match("123456"));
    };
    if (held(tabs_[3]) == nullptr) return;
    for (const int sender : {0, 3, 0}) {
      Tab& reader = tabs_[3 - sender];
      const StoredMatch sent = read_stored_match(held(tabs_[sender])->match);
      if (sent.match.turn() == reader.seat) {
        reader.driver->open_turn_link(read_fields(write_turn_link(sent)));
      }
      save(reader);
    }
    const FriendMatch anns = read_stored_match(held(tabs_[0])->match).match;
    const FriendMatch bos = read_stored_match(held(tabs_[3])->match).match;
    EXPECT_TRUE(anns.turn() == Mark::X || bos.turn() == Mark::O) << "Each waits for the other:\n"
                                                                 << held(tabs_[0])->match << '\n'
                                                                 << held(tabs_[3])->match;
  }

  Random random_;
  std::int64_t time_ = 1'800'000'000'000;
  std::string anns_store_;
  std::string bos_store_;
  std::array<Tab, 4> tabs_{{{&anns_store_, Mark::X},
                            {&anns_store_, Mark::X},
                            {&anns_store_, Mark::X},
                            {&bos_store_, Mark::O}}};

  FriendMatch server_{Game(), {{"Ann", "Bo"}}};
  std::vector<std::string> states_{online::write_state(server_, {})};
  std::vector<InFlight> in_flight_;
  std::vector<std::string> links_;

  // The books.
  std::map<std::int64_t, std::string> latest_versions_;
  std::multimap<std::string, std::int64_t> all_versions_;
  std::map<std::pair<Mark, GameId>, std::string> finished_;
  std::vector<std::string> server_games_;
  std::uint64_t promised_ = 0;
};

TEST(Simulation, NoGameMoveOrPointIsLost) {
  std::size_t at_home = 0;
  std::size_t with_friend = 0;
  for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Simulation simulation(seed);
    for (int step = 0; step < 1500 && !HasFailure(); ++step) {
      simulation.step();
      if (simulation.games_at_home() + simulation.games_with_friend() >= 40) break;
    }
    simulation.check_the_end();
    at_home += simulation.games_at_home();
    with_friend += simulation.games_with_friend();
  }
  EXPECT_GT(at_home, 500);
  EXPECT_GT(with_friend, 50);
}

}  // namespace
}  // namespace ttt
