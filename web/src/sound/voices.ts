/** Each sound, made from filtered noise and sine tones. Times are in seconds, and pitches in hertz. */

import type { Cue } from "./cues";

interface Stroke {
  /** A rustle is noise round the pitch. */
  readonly kind: "rustle" | "tone";
  readonly at: number;
  readonly lasts: number;
  readonly pitch: number;
  readonly loudness: number;
}

const stroke =
  (kind: Stroke["kind"]) =>
  (at: number, lasts: number, pitch: number, loudness: number): Stroke => ({ kind, at, lasts, pitch, loudness });
const [rustle, tone] = [stroke("rustle"), stroke("tone")];

const VOICES: Record<Cue, readonly Stroke[]> = {
  put: [rustle(0, 0.05, 900, 0.9), tone(0, 0.07, 170, 0.5)],
  flip: [rustle(0, 0.07, 3_200, 0.45), rustle(0.07, 0.05, 1_300, 0.8)],
  deal: [0, 0.075, 0.15].map((at) => rustle(at, 0.07, 2_200 + at * 4_000, 0.55)),
  roll: [0, 0.09, 0.2, 0.27, 0.32].flatMap((at, bounce) => [
    rustle(at, 0.025, 2_600, 0.8 - at * 1.6),
    tone(at, 0.03, bounce % 2 ? 760 : 940, 0.3 - at * 0.6),
  ]),
  shuffle: [
    ...Array.from({ length: 12 }, (_, card) => rustle(card * 0.03, 0.035, 2_000 + card * 130, 0.5)),
    rustle(0.4, 0.08, 1_000, 0.8),
  ],
  chat: [tone(0, 0.16, 880, 0.3)],
  turn: [tone(0, 0.3, 587, 0.4), tone(0.13, 0.45, 784, 0.4)],
};

const VOLUME = 0.22;
const ATTACK = 0.004;
const SILENCE = 0.001;
const NOISE_SECONDS = 0.2;

export const lengthOf = (cue: Cue): number => Math.max(...VOICES[cue].map(({ at, lasts }) => at + lasts));

export function whiteNoise(audio: BaseAudioContext): AudioBuffer {
  const noise = audio.createBuffer(1, audio.sampleRate * NOISE_SECONDS, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (const index of samples.keys()) samples[index] = Math.random() * 2 - 1;
  return noise;
}

/** Starts at once. Disconnecting what it returns cuts it short. */
export function voice(audio: BaseAudioContext, noise: AudioBuffer, cue: Cue): AudioNode {
  const output = new GainNode(audio, { gain: VOLUME });
  for (const { kind, at, lasts, pitch, loudness } of VOICES[cue]) {
    const start = audio.currentTime + at;
    const source =
      kind === "tone"
        ? new OscillatorNode(audio, { frequency: pitch })
        : new AudioBufferSourceNode(audio, { buffer: noise });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + lasts);
    source
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch }))
      .connect(envelope)
      .connect(output);
    source.start(start);
    source.stop(start + lasts);
  }
  output.connect(audio.destination);
  return output;
}
