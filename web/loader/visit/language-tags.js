// Language tags as people and systems write them: "zh_tw", "eng-USA-f000", "zh_TW_#Hant".
const TAG = /^([a-z]{2,3})\b(?:-([a-z]{4})\b)?(?:-([a-z]{2})[a-z]?)?(?:-#([a-z]{4}))?/i;

/** An `Intl.Locale`, which knows that "eng" is "en", or nothing if the text is no tag. */
export function localeOf(tag) {
  const [, language, script, region, androidScript] = TAG.exec(String(tag).trim().replaceAll("_", "-")) ?? [];
  return language && new Intl.Locale(language, { script: script ?? androidScript, region });
}

/** The code of one of our languages, or nothing: "pt" for "pt-BR", and "zh-Hant" for "zh-TW". */
export function ours(tag) {
  const { language, script } = localeOf(tag)?.maximize() ?? {};
  return [`${language}-${script}`, language].find((code) => BUILD.languages.includes(code));
}
