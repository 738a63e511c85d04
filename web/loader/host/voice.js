// Speaks for those who cannot read. A voice that is not on the device would send the words away.
import { localeOf } from "../visit/language-tags.js";

// Apple's novelty and robot voices, and eSpeak. Chrome translates the names of the novelty ones, so this
// misses them there. They are all American English, so preferring Samantha keeps them out.
const ODD = /synthesis\.voice|eloquence|^(Albert|Eddy|Flo|Grand[mp]a|Jacques|Reed|Rocko|Sandy|Shelley|eSpeak)\b/;

/** Its merits, weightiest first, as text that sorts higher for a better voice. "" if it will not do. */
function marks(voice) {
  const page = localeOf(document.documentElement.lang).maximize();
  const { language, script, region } = localeOf(voice.lang)?.maximize() ?? {};
  // Cantonese can read out Mandarin, as a last resort. Apple calls it zh-HK.
  const isCantonese = language === "yue" || (language === "zh" && region === "HK");
  if (!voice.localService || (isCantonese ? "zh" : language) !== page.language) return "";
  // A voice for Hindi in Latin letters cannot read Devanagari. A Chinese one reads either script.
  if (script !== page.script && page.language !== "zh") return "";
  const readers = navigator.languages.map(localeOf).find((each) => each?.region && each.language === language);
  return String([
    !isCantonese,
    !ODD.test(voice.voiceURI),
    script === page.script,
    region === readers?.region,
    voice.default,
    region === page.region,
    voice.name.startsWith("Samantha"),
  ]);
}

function ownVoice() {
  let [best, bestMarks] = [undefined, ""];
  for (const each of globalThis.speechSynthesis?.getVoices() ?? []) {
    const own = marks(each);
    if (own > bestMarks) [best, bestMarks] = [each, own];
  }
  return best;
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
