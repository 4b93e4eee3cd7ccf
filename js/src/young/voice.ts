import type { Keyframe } from "../protocol";

const TONES: Partial<Record<Keyframe["kind"], number>> = {
  roll: 220,
  hop: 440,
  card: 660,
  pay: 880,
};

// A Mac lists its novelty voices first, and Safari calls every voice the default.
const ORDINARY =
  /\b(Samantha|Alex|Ava|Daniel|Karen|Moira|Tessa|Rishi|Microsoft|Google|Chrome OS)\b/;
const NOVELTY = new Set([
  ...["Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Good News"],
  ...["Hysterical", "Jester", "Organ", "Pipe Organ", "Superstar", "Trinoids", "Whisper", "Wobble"],
  "Zarvox",
]);

/** Only a voice that is on this machine: the others send the words to a server. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang, name }) => localService && lang.startsWith("en") && !NOVELTY.has(name),
  );
  return voices.find(({ name }) => ORDINARY.test(name)) ?? voices[0];
}

/** Speech and sound. Both are off until they are asked for. */
export class Voice {
  private aloud = false;
  private audio: AudioContext | null = null;
  private said = "";

  get speaks(): boolean {
    return this.aloud;
  }

  /** It reads the sign at once: iOS drops all speech until some has been started inside a tap. */
  set speaks(on: boolean) {
    if (this.aloud) speechSynthesis.cancel();
    this.aloud = on;
    this.speak(this.said);
  }

  get sounds(): boolean {
    return this.audio !== null;
  }

  set sounds(on: boolean) {
    this.audio?.close();
    this.audio = on ? new AudioContext() : null;
    this.wake();
  }

  /** Whether the table should wait, so as not to run ahead of the words. */
  get busy(): boolean {
    return this.speaks && speechSynthesis.speaking;
  }

  say(text: string): void {
    if (text !== this.said) this.speak(text);
    this.said = text;
  }

  /** For each tap. Only inside one does Safari start sound, or restart it after the screen slept. */
  wake(): void {
    this.audio?.resume();
  }

  chime(kind: Keyframe["kind"], count = 0): void {
    const [audio, tone] = [this.audio, TONES[kind]];
    if (!audio || !tone) return;
    const note = new OscillatorNode(audio, { frequency: tone * 2 ** (count / 12) });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.25);
    note.connect(volume).connect(audio.destination);
    note.start();
    note.stop(audio.currentTime + 0.25);
  }

  hush(): void {
    this.speaks = this.sounds = false;
  }

  private speak(text: string): void {
    const voice = this.aloud && text && localVoice();
    if (!voice) return;
    const words = new SpeechSynthesisUtterance(text.replace("\u2212", "take away"));
    speechSynthesis.speak(Object.assign(words, { voice, rate: 0.9 }));
  }
}
