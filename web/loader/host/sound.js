// The one sound that the page can make. web/app/scene/tones.py composes with it.
let audio;

/** Stops whatever is still to ring. */
export function hush() {
  audio?.close().catch(() => {});
  audio = undefined;
}

export function tone(hertz, delay, seconds, loudness) {
  try {
    if (navigator.userActivation?.hasBeenActive === false) return;
    // "ambient" mixes with the player's own music, and obeys the silent switch.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    const begin = audio.currentTime + delay;
    const wave = new OscillatorNode(audio, { frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, begin);
    volume.gain.linearRampToValueAtTime(loudness, begin + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, begin + seconds);
    wave.connect(volume).connect(audio.destination);
    wave.start(begin);
    wave.stop(begin + seconds);
  } catch {
    // The game plays on in silence.
  }
}
