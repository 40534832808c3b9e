// Cards, chips and a knock on the table, each made of short bursts of noise.

import { speaker } from "../live/cues.js";

/** @type {Record<string, { pitch: number, ring: number, length: number, beats: number[] }>} In hertz and seconds. */
const SOUNDS = {
  card: { pitch: 1800, ring: 0.7, length: 0.09, beats: [0] },
  knock: { pitch: 170, ring: 3, length: 0.09, beats: [0, 0.13] },
  chips: { pitch: 4200, ring: 7, length: 0.04, beats: [0, 0.05, 0.085] },
  pot: { pitch: 3600, ring: 7, length: 0.04, beats: [0.3, 0.35, 0.38, 0.44, 0.47, 0.54, 0.63] },
};

function current() {
  return document.getElementById("poker")?.dataset.pokerSound ?? "";
}

let heard = current();
/** @type {AudioBuffer | undefined} */
let noise;

export function playSound() {
  if (heard === current()) return;
  heard = current();
  const [sound, audio] = [SOUNDS[heard.split(":")[0]], speaker()];
  if (!sound || !audio) return;
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  for (const beat of sound.beats) {
    const start = audio.currentTime + beat;
    const burst = new AudioBufferSourceNode(audio, { buffer: noise });
    const colour = new BiquadFilterNode(audio, { type: "bandpass", frequency: sound.pitch, Q: sound.ring });
    const volume = new GainNode(audio, { gain: 0 });
    // A narrow band lets little through, and so needs more gain to be as loud.
    volume.gain.setValueAtTime(6 * Math.sqrt(sound.ring / sound.pitch), start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + sound.length);
    burst.connect(colour).connect(volume).connect(audio.destination);
    burst.start(start);
  }
}
