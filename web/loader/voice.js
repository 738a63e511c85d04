// Speaks for those who cannot read. A voice that is not on the device would send the words away.
const { lang } = document.documentElement;

function ownVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === lang,
  );
  return voices.find((voice) => navigator.languages.includes(voice.lang)) ?? voices.find((voice) => voice.default) ?? voices[0];
}

export const voice = {
  /** Browsers list their voices only a moment after they are first asked. */
  watchVoices(listener) {
    const tell = () => listener(Boolean(ownVoice()));
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", tell);
    tell();
  },
  /** Cuts short whatever was being said, so that it keeps up with the table. */
  say(text) {
    try {
      const chosen = ownVoice();
      speechSynthesis.cancel();
      if (chosen && text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang }));
    } catch {
      // The game plays on in silence.
    }
  },
};
