/** Each tune is a few pitches in hertz. */
const TUNES = {
  lay: [392, 587],
  draw: [294],
  refuse: [233, 208],
  win: [523, 659, 784, 1047],
};
const NOTE_GAP = 0.09;
const NOTE_LENGTH = 0.22;
/** A sound that would come later than this after its cause is dropped. */
const LATEST_MS = 300;

export type Tune = keyof typeof TUNES;

let context: AudioContext | undefined;

/** A browser holds sound back until the first gesture. What is asked for before then is never played. */
export function playTune(tune: Tune): void {
  // eslint-disable-next-line browsers/script -- A browser without it is simply asked to play.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  const audio = (context ??= new AudioContext());
  const asked = performance.now();
  const playUnlessLate = (): void => {
    if (audio.state === 'running' && performance.now() - asked < LATEST_MS) schedule(audio, TUNES[tune]);
  };
  if (audio.state === 'running') playUnlessLate();
  else audio.resume().then(playUnlessLate, () => undefined);
}

function schedule(audio: AudioContext, frequencies: number[]): void {
  frequencies.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH);
  });
}
