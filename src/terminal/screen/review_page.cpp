#include "terminal/screen/review_page.hpp"

#include "coach/coach.hpp"
#include "game/queries.hpp"
#include "terminal/dialogue/console.hpp"
#include "terminal/screen/job.hpp"
#include "terminal/screen/layout.hpp"
#include "terminal/screen/picker.hpp"

namespace ttt {
namespace {

class ReviewPage {
 public:
  ReviewPage(Screen& screen, Session& session, const Setup& setup)
      : screen_(&screen),
        session_(&session),
        limits_(limits_in_review(setup.limits)),
        picker_(setup.numpad) {}

  std::string run() {
    for (;;) {
      judge_moves();
      const Event event = screen_->present(draw(), !complete());
      if (event.is('q')) throw Quit();
      if (event.key == Key::Escape || event.key == Key::Enter) return {};
      if (event.is('t') && can_try_again()) {
        if (std::string praise = second_try(); !praise.empty()) return praise;
      }
      step(event);
    }
  }

 private:
  [[nodiscard]] const Game& game() const { return session_->game(); }
  [[nodiscard]] bool complete() const { return review_.moves.size() == game().moves().size(); }
  [[nodiscard]] const MoveReview* current() const {
    return index_ < review_.moves.size() ? &review_.moves[index_] : nullptr;
  }

  [[nodiscard]] bool can_try_again() const {
    return current() != nullptr && is_error(current()->verdict) &&
           session_->is_person(current()->mark);
  }

  // One move at a time, so that the first can be read while the rest are judged.
  void judge_moves() {
    while (!complete()) {
      if (!job_.active()) {
        const std::size_t ply = review_.moves.size();
        job_.start(limits_,
                   [before = game_after(game(), ply), move = game().moves()[ply]](
                       const Limits& limits) { return review_move(before, move, limits); });
      }
      if (!job_.done()) return;
      review_.moves.push_back(job_.take());
      review_ = conclude(game(), std::move(review_.moves));
      if (review_.decisive && !stepped_) index_ = *review_.decisive;
    }
  }

  void step(const Event& event) {
    const std::size_t last = game().moves().size() - 1;
    const std::size_t before = index_;
    if (event.key == Key::Left && index_ > 0) --index_;
    if (event.key == Key::Right && index_ < last) ++index_;
    if (event.key == Key::Home) index_ = 0;
    if (event.key == Key::End) index_ = last;
    if (event.is('d')) index_ = review_.decisive.value_or(index_);
    stepped_ = stepped_ || index_ != before;
    revealed_ = index_ == before && (revealed_ || event.is('b'));
  }

  [[nodiscard]] Page draw() const {
    const std::size_t total = game().moves().size();
    std::vector<Label> panel = {{cat("Review: move ", index_ + 1, " of ", total), Ink::Strong}};
    panel.push_back(
        {complete() ? summary(game(), review_)
                    : cat("The coach is thinking (", review_.moves.size(), " of ", total, ")...")});
    std::vector<KeyHint> keys = {{"Left", "back", {Key::Left}}, {"Right", "forward", {Key::Right}}};
    if (review_.decisive) keys.push_back({"d", "deciding move", key_event('d')});
    if (const MoveReview* move = current()) {
      const bool hidden = can_try_again() && !revealed_;
      panel.insert(
          panel.end(),
          {{},
           {heading(game(), *move, index_), is_error(move->verdict) ? Ink::Bad : Ink::Strong},
           {move->reason},
           {},
           {hidden ? "Can you find a better move? Press t to try, or b to see it." : move->advice,
            hidden ? Ink::Accent : Ink::Plain}});
    }
    if (can_try_again()) {
      keys.insert(keys.end(),
                  {{"t", "try again", key_event('t')}, {"b", "show better", key_event('b')}});
    }
    keys.insert(keys.end(),
                {{"Esc", "leave review", {Key::Escape}}, {"q", "quit", key_event('q')}});
    Page page = Screen::blank_page();
    draw_scene(page, view_of(game_after(game(), index_ + 1)), {true}, panel, {}, keys,
               screen_->unicode());
    return page;
  }

  // Returns the coach's praise, or nothing if the player gives up.
  std::string second_try() {
    const Game before = game_after(game(), index_);
    const Move first_try = game().moves()[index_];
    const View view = view_of(before);
    picker_.reset(view);
    Job<Attempt> job;
    Move attempt;
    std::string message;
    for (;;) {
      Page page = Screen::blank_page();
      draw_scene(
          page, view, picker_.overlay(view),
          {{"Try again", Ink::Strong},
           {cat("Find a better move for ", before.to_move(), " than ", before.to_string(first_try),
                '.')},
           {view.note},
           {},
           {job.active() ? "The coach is thinking..." : message, Ink::Accent}},
          {cat("Move: ", printable(picker_.typed()), '_')},
          {{"Arrows", "move"}, {"Enter", "play", {Key::Enter}}, {"Esc", "give up", {Key::Escape}}},
          screen_->unicode());
      const Event event = screen_->present(page, job.active());
      if (event.key == Key::Escape && picker_.typed().empty() && !picker_.picked()) return {};
      try {
        if (const auto move = picker_.handle(event, view)) {
          attempt = *move;
          job.start(limits_, [=](const Limits& limits) {
            return try_again(before, first_try, *move, limits);
          });
        }
        if (!job.done()) continue;
        const Attempt result = job.take();
        message = result.message;
        if (!result.better) continue;
        session_->rewind(index_);
        session_->play(attempt);
        return message;
      } catch (const Error& error) {
        message = error.what();
      }
    }
  }

  Screen* screen_;
  Session* session_;
  Limits limits_;
  Picker picker_;
  Review review_;
  Job<MoveReview> job_;
  std::size_t index_ = 0;
  bool stepped_ = false;
  bool revealed_ = false;
};

}  // namespace

std::string run_review(Screen& screen, Session& session, const Setup& setup) {
  if (session.game().moves().empty()) return "There are no moves to review.";
  return ReviewPage(screen, session, setup).run();
}

}  // namespace ttt
