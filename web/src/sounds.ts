// Quiet sounds, made of sine waves. None says anything that the screen does not.
import type { TemplateResult } from "lit";
import { toggle } from "./controls";
import type { Snapshot, Update } from "./core-types";
import { personWon } from "./element";
import type { Translate } from "./language";
import { prefer, preferences } from "./preferences";

/** The notes of each sound, in semitones above middle C. */
const tunes = {
  X: [7],
  O: [0],
  pick: [12],
  refusal: [-10],
  win: [0, 4, 7, 12],
  loss: [3, 0, -5],
  draw: [2, 2],
  praise: [7, 12],
};

type Sound = keyof typeof tunes;

const [middleC, loudness, gap, length] = [261.63, 0.07, 0.11, 0.22];

let audio: AudioContext | undefined;

function playNow(sound: Sound): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, note] of tunes[sound].entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { frequency: middleC * 2 ** (note / 12) });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start);
    fade.gain.linearRampToValueAtTime(loudness, start + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

function play(sound: Sound): void {
  // A browser allows sound only after a tap, and would save up what was played before.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device takes a while, so the move is drawn first.
  requestAnimationFrame(() => setTimeout(() => playNow(sound)));
}

function soundOf({ snapshot, events }: Update, before: Snapshot): Sound | undefined {
  const {
    game: { outcome, moves },
    remark,
    view,
  } = snapshot;
  if (events.some(({ kind }) => kind === "ended")) {
    return outcome === "draw" ? "draw" : personWon(snapshot) ? "win" : "loss";
  }
  const remarked = snapshot.remark_number !== before.remark_number;
  if (remarked && remark.tone === "bad") return "refusal";
  if (remarked && remark.tone === "good") return "praise";
  if (moves.length === before.game.moves.length + 1)
    return view.cells[view.last?.to ?? -1]?.pieces.at(-1)?.side;
  return snapshot.picked !== null && snapshot.picked !== before.picked ? "pick" : undefined;
}

/** Plays what fits a change of the controller. */
export function playSound(update: Update, before: Snapshot): void {
  const sound = preferences().sound && soundOf(update, before);
  if (sound) play(sound);
}

export function soundSwitch(t: Translate): TemplateResult {
  return toggle(t("Sound"), preferences().sound, (sound) => {
    prefer({ sound });
    if (sound) play("praise");
  });
}
