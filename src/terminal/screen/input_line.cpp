#include "terminal/screen/input_line.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "base/message.hpp"

namespace ttt {
namespace {

constexpr double key_delay_seconds = 0.35;

// Whether the action changes nothing, so that any other command can follow it.
bool is_harmless(Action action) {
  return action == Action::Hint || action == Action::Review || action == Action::Save;
}

bool starts_a_word(const std::string& text, const Snapshot& snapshot) {
  const std::span<const ActionInfo> all = all_actions();
  return std::any_of(all.begin(), all.end(), [&](const ActionInfo& info) {
    return info.word.starts_with(lower(text)) && is_available(info.action, snapshot);
  });
}

}  // namespace

std::optional<KeyBinding> binding_of(char key, const Snapshot& snapshot) {
  const std::span<const ActionInfo> all = all_actions();
  const auto bound = std::find_if(all.begin(), all.end(), [&](const ActionInfo& info) {
    return info.key == lower(key) && is_available(info.action, snapshot);
  });
  if (bound == all.end()) return std::nullopt;
  const bool starts_another = std::any_of(all.begin(), all.end(), [&](const ActionInfo& info) {
    return info.word[0] == bound->key && info.action != bound->action &&
           is_available(info.action, snapshot);
  });
  const bool takes_cells = snapshot.mode == Mode::Play || snapshot.mode == Mode::Friend ||
                           snapshot.mode == Mode::Practice || !snapshot.open.empty();
  const bool is_row =
      takes_cells && bound->key >= 'a' && bound->key < 'a' + snapshot.view.shape.rows;
  return KeyBinding{bound->action, is_row || (starts_another && !is_harmless(bound->action))};
}

InputLine::Entered InputLine::take(const Keystroke& key, const Snapshot& snapshot) {
  if (key.key == Key::Enter) return enter(snapshot);
  if (key.key == Key::None) {
    return acts_at_ && now() >= *acts_at_ ? act_on_key(snapshot) : Entered();
  }

  // No word starts with a letter twice, or has a question mark, so those are two keys.
  const Entered entered =
      acts_at_ && (key.is(lower(line_[0])) || key.is('?')) ? act_on_key(snapshot) : Entered();
  const bool is_first = is_empty();
  edit_line(line_, key);
  acts_at_.reset();
  if (!is_first || line_.empty()) return entered;
  if (acted_ && starts_a_word(acted_key_ + line_, snapshot)) {
    line_.insert(0, acted_key_);
    return entered;
  }
  acted_.reset();
  const std::optional<KeyBinding> binding = binding_of(line_[0], snapshot);
  if (binding && !binding->needs_enter) acts_at_ = now() + key_delay_seconds;
  return entered;
}

InputLine::Entered InputLine::act_on_key(const Snapshot& snapshot) {
  const std::optional<KeyBinding> binding = binding_of(line_[0], snapshot);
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
  if (const auto binding = line.size() == 1 ? binding_of(line[0], snapshot) : std::nullopt) {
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
