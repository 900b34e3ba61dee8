// A show's sounds, made here from tones. A browser allows them only after a tap.

/** Each note is its pitch in hertz, when it starts and how long it lasts, in seconds. */
const TUNES = {
  next: [[523, 0, 0.12], [784, 0.1, 0.2]],
  answered: [[988, 0, 0.07]],
  tick: [[1175, 0, 0.05]],
  time: [[196, 0, 0.6], [185, 0, 0.6]],
  roll: Array.from({ length: 20 }, (_, beat) => [110 + 5 * beat, beat * 0.065, 0.06]),
  reveal: [[523, 0, 0.5], [659, 0, 0.5], [784, 0, 0.5], [1047, 0.08, 0.6]],
  fanfare: [[392, 0, 0.15], [523, 0.16, 0.15], [659, 0.32, 0.15], [784, 0.48, 0.3], [659, 0.8, 0.15], [784, 0.96, 0.8], [1047, 0.96, 0.8]],
};
const LOUDNESS = 0.16;

let context;

export function play(name, delay) {
  context ??= new AudioContext();
  context.resume();
  for (const [frequency, after, length] of TUNES[name]) {
    const start = context.currentTime + delay + after;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
