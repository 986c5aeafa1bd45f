// Mixes the arcade's sounds with Web Audio: their side, time, length and room, under a limiter.

const ECHO_SECONDS = 1.8;
const ECHO_GAIN = 0.75;
/** A compressor makes up for its threshold by itself, which is undone after it. */
const LIMITER = { threshold: -4, knee: 0, ratio: 20, attack: 0, release: 0.2 };
const MAKE_UP_DECIBELS = -0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio);

/**
 * A hall's answer to a click: noise that dies away, and is duller than white.
 *
 * @param {number} sampleRate
 * @returns {AudioBuffer}
 */
function echoOfAClick(sampleRate) {
  const buffer = new AudioBuffer({ length: ECHO_SECONDS * sampleRate, numberOfChannels: 2, sampleRate });
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    let level = 0;
    for (let at = 0; at < samples.length; at++) {
      level += (Math.random() * 2 - 1 - level) * 0.4;
      samples[at] = level * (1 - at / samples.length) ** 3;
    }
  }
  return buffer;
}

export class Mixer {
  /** @type {BaseAudioContext} */
  #context;
  /** @type {AudioNode[]} Where the sounds go that are dry, in the hall and far away. */
  #rooms;

  /**
   * @param {BaseAudioContext} context
   * @param {number} farCutoffHz
   */
  constructor(context, farCutoffHz) {
    const dry = new DynamicsCompressorNode(context, LIMITER);
    dry.connect(new GainNode(context, { gain: 10 ** (-MAKE_UP_DECIBELS / 20) })).connect(context.destination);
    const hall = new GainNode(context, { gain: 0.9 });
    hall.connect(dry);
    const echo = new ConvolverNode(context, { buffer: echoOfAClick(context.sampleRate) });
    hall.connect(echo).connect(new GainNode(context, { gain: ECHO_GAIN })).connect(dry);
    const far = new BiquadFilterNode(context, { frequency: farCutoffHz, Q: -3 });
    far.connect(hall);
    this.#context = context;
    this.#rooms = [dry, hall, far];
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {Playing} playing
   * @returns {void}
   */
  play(buffer, { gain, rate, pan, delay, seconds, release, room }) {
    const context = this.#context;
    const start = context.currentTime + delay;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    // A panner gives each side half of the power, and the desktop's mixer gives each all of it.
    const volume = new GainNode(context, { gain: gain * Math.SQRT2 });
    source.connect(volume).connect(new StereoPannerNode(context, { pan })).connect(this.#rooms[room]);
    source.start(start);
    if (seconds !== undefined) {
      // Seven time constants take it down by 60 dB.
      volume.gain.setTargetAtTime(0, start + seconds, release / 7);
      source.stop(start + seconds + release);
    }
  }
}

/**
 * @typedef {object} Playing
 * @property {number} gain
 * @property {number} rate
 * @property {number} pan
 * @property {number} delay
 * @property {number} [seconds]
 * @property {number} release
 * @property {number} room
 */

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Mixer | undefined} */
  #mixer;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** The arcade sets it before it plays anything. */
  farCutoffHz = 0;

  constructor() {
    // Browsers let sound begin only in answer to the player.
    for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, () => this.wake(), { capture: true });
    // A call or another app suspends the sound, and nothing resumes it. A player with a gamepad makes no gesture.
    const comeBack = () => void (document.hidden || this.#context?.resume().catch(() => {}));
    document.addEventListener("visibilitychange", comeBack);
    addEventListener("focus", comeBack);
    navigator.mediaDevices?.addEventListener("devicechange", comeBack);
  }

  /** @returns {boolean} */
  get exists() {
    return "AudioContext" in window;
  }

  /** @returns {void} */
  wake() {
    if (!this.exists) return;
    // Safari may never resume a context that a call has interrupted. The sounds belong to no context, and are kept.
    if (this.#context && ["closed", "interrupted"].includes(this.#context.state)) {
      this.#context.close().catch(() => {});
      this.#context = this.#mixer = undefined;
    }
    this.#context ??= new AudioContext({ latencyHint: "interactive" });
    // With no sound device the context never resumes, and the arcade plays silently.
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /**
   * @param {string} name
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} sampleRate
   * @returns {void}
   */
  load(name, samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    this.#sounds.set(name, buffer);
  }

  /**
   * @param {string} name
   * @param {number} gain
   * @param {number} rate
   * @param {number} pan
   * @param {number} delay
   * @param {number | undefined} seconds
   * @param {number} release
   * @param {number} room
   * @returns {void}
   */
  play(name, gain, rate, pan, delay, seconds, release, room) {
    const buffer = this.#sounds.get(name);
    // Sounds sent to a suspended context would all play at once when it resumed.
    if (this.#context?.state !== "running" || !buffer) return;
    this.#mixer ??= new Mixer(this.#context, this.farCutoffHz);
    this.#mixer.play(buffer, { gain, rate, pan, delay, seconds, release, room });
  }
}
