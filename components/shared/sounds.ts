import { isOn } from './settings.js';

/** Each tune is a few pitches in hertz. */
const TUNES = {
  lay: [392, 587],
  draw: [294],
  refuse: [233, 208],
  win: [523, 659, 784, 1047],
};
const NOTE_GAP = 0.09;
const NOTE_LENGTH = 0.22;

let context: AudioContext | undefined;

/** Plays a short tune, if the person has asked for sounds. */
export function chime(tune: keyof typeof TUNES): void {
  if (!isOn('sounds') || !globalThis.AudioContext) return;
  const audio = (context ??= new AudioContext());
  void audio.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH);
  });
}
