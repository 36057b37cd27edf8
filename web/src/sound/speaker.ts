import { CUES, type Cue } from "./cues";
import { lengthOf, voice, whiteNoise } from "./voices";

/** In seconds. A table where everyone moves at once is no louder than one busy player. */
const PAUSE = 0.06;

/** Plays one sound at a time, and keeps no queue: a more telling one cuts in, and any other is dropped. */
export class Speaker {
  private device: { readonly audio: AudioContext; readonly noise: AudioBuffer } | undefined;
  private playing: { readonly cue: Cue; readonly output: AudioNode; readonly until: number } | undefined;

  /** Browsers allow sound only from a press onwards. Settles once it can be heard. */
  async wake(): Promise<void> {
    if (!this.device) {
      const audio = new AudioContext();
      this.device = { audio, noise: whiteNoise(audio) };
    }
    await this.device.audio.resume();
  }

  play(cue: Cue): void {
    const { device, playing } = this;
    // The clock of a device that sleeps stands still, so all that it was given would sound together on waking.
    if (device?.audio.state !== "running") return;
    const now = device.audio.currentTime;
    if (playing && now < playing.until && CUES.indexOf(cue) <= CUES.indexOf(playing.cue)) return;
    playing?.output.disconnect();
    this.playing = { cue, output: voice(device.audio, device.noise, cue), until: now + lengthOf(cue) + PAUSE };
  }

  /** Lets go of the sound card. */
  close(): void {
    this.device?.audio.close();
    this.device = this.playing = undefined;
  }
}
