#include "terminal/screen/input_line.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

constexpr double key_delay_seconds = 0.35;

// Whether the action changes nothing, so that any other command can follow it.
bool is_harmless(Action action) {
  return action == Action::Hint || action == Action::Review || action == Action::Save;
}

char first_key(std::string_view text) { return letter_on_key(first_character(text).code); }

// Whether the letter may be the start of a move, as Cyrillic В may be.
bool starts_a_move(std::string_view letter, const Snapshot& snapshot) {
  const bool takes_cells = snapshot.mode == Mode::Play || snapshot.mode == Mode::Friend ||
                           snapshot.mode == Mode::Practice || !snapshot.open.empty();
  return takes_cells && is_cell_name(snapshot.view.shape, cat(letter, '1'));
}

// A translated command may start with any letter, and the keys were not chosen to avoid those.
bool starts_a_translated_word(std::string_view letter, const Snapshot& snapshot) {
  const std::span<const ActionInfo> all = all_actions();
  const auto starts = [&](std::string_view label) {
    return lower_case(label).starts_with(lower_case(letter));
  };
  return !is_ascii(letter) &&
         (std::any_of(all.begin(), all.end(),
                      [&](const ActionInfo& info) {
                        return is_available(info.action, snapshot) && starts(translate(info.label));
                      }) ||
          std::any_of(snapshot.buttons.begin(), snapshot.buttons.end(),
                      [&](const Button& button) { return starts(button.label); }));
}

bool starts_a_word(const std::string& text, const Snapshot& snapshot) {
  const std::span<const ActionInfo> all = all_actions();
  return std::any_of(all.begin(), all.end(), [&](const ActionInfo& info) {
    return info.word.starts_with(lower(text)) && is_available(info.action, snapshot);
  });
}

}  // namespace

std::optional<KeyBinding> binding_of(std::string_view letter, const Snapshot& snapshot) {
  const char key = first_key(letter);
  if (key == 0) return std::nullopt;
  const std::span<const ActionInfo> all = all_actions();
  const auto bound = std::find_if(all.begin(), all.end(), [&](const ActionInfo& info) {
    return info.key == key && is_available(info.action, snapshot);
  });
  if (bound == all.end()) return std::nullopt;
  const bool starts_another = std::any_of(all.begin(), all.end(), [&](const ActionInfo& info) {
    return info.word[0] == bound->key && info.action != bound->action &&
           is_available(info.action, snapshot);
  });
  const bool may_be_word = starts_another || starts_a_translated_word(letter, snapshot);
  return KeyBinding{bound->action, starts_a_move(letter, snapshot) ||
                                       (may_be_word && !is_harmless(bound->action))};
}

InputLine::Entered InputLine::take(const Keystroke& key, const Snapshot& snapshot) {
  if (key.key == Key::Enter) return enter(snapshot);
  if (key.key == Key::None) {
    return acts_at_ && now() >= *acts_at_ ? act_on_key(snapshot) : Entered();
  }

  // No word starts with a letter twice, or has a question mark, so those are two keys.
  const Entered entered =
      acts_at_ && (key.is(first_key(line_)) || key.is('?')) ? act_on_key(snapshot) : Entered();
  const bool is_first = is_empty();
  edit_line(line_, key);
  acts_at_.reset();
  if (!is_first || line_.empty()) return entered;
  if (acted_ && starts_a_word(acted_key_ + line_, snapshot)) {
    line_.insert(0, acted_key_);
    return entered;
  }
  acted_.reset();
  const std::optional<KeyBinding> binding = binding_of(line_, snapshot);
  if (binding && !binding->needs_enter) acts_at_ = now() + key_delay_seconds;
  return entered;
}

InputLine::Entered InputLine::act_on_key(const Snapshot& snapshot) {
  const std::optional<KeyBinding> binding = binding_of(line_, snapshot);
  acts_at_.reset();
  if (!binding) return {};  // The available commands have changed meanwhile.
  acted_key_ = std::exchange(line_, "");
  acted_ = binding->action;
  return {Request{binding->action}};
}

InputLine::Entered InputLine::enter(const Snapshot& snapshot) {
  const InputLine before = std::exchange(*this, {});
  const std::string line(trim(before.line_));
  if (before.file_for_) {
    if (line.empty()) return {};
    // The key that asked for a file may have been the first letter of a whole command.
    const std::string whole = before.acted_key_ + line;
    if (before.acted_ && read_request(whole)) return {{}, whole};
    return {Request{*before.file_for_, line}};
  }
  if (const auto binding = to_utf32(line).size() == 1 ? binding_of(line, snapshot) : std::nullopt) {
    return {Request{binding->action}};
  }
  const bool is_done = before.acted_ && lower(line) == info_of(*before.acted_).word;
  return {{}, is_done ? "" : line};
}

std::string InputLine::prompt(bool wants_move) const {
  std::string question = wants_move ? tr("Move:") : ">";
  if (file_for_) question = file_for_ == Action::Save ? tr("Save to file:") : tr("Open file:");
  return wants_move || !is_empty() ? cat(question, ' ', printable(line_), '_') : "";
}

}  // namespace ttt
