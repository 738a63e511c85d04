"""Which of a device's voices speaks."""

import json
from pathlib import Path

import pytest

from tools.programs import run

APPLE = [
    ("Albert", "en-US", "speech.synthesis.voice.Albert"),
    ("Amélie", "fr-CA", "voice.compact.fr-CA.Amelie"),
    ("Bulles", "en-US", "speech.synthesis.voice.Bubbles"),
    ("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
    ("Eddy", "fr-FR", "eloquence.fr-FR.Eddy"),
    ("Flo (chinois (Taïwan))", "zh-TW", "eloquence.zh-TW.Flo"),
    ("Grandma", "en-GB", "eloquence.en-GB.Grandma"),
    ("Mauvaises nouvelles", "en-US", "speech.synthesis.voice.BadNews"),
    ("Sinji", "zh-HK", "voice.compact.zh-HK.Sinji"),
    ("Meijia", "zh-TW", "voice.compact.zh-TW.Meijia"),
    ("Samantha", "en-US", "voice.compact.en-US.Samantha"),
    ("Thomas", "fr-FR", "voice.compact.fr-FR.Thomas"),
    ("Tingting", "zh-CN", "voice.compact.zh-CN.Tingting"),
    ("Zarvox", "en-US", "speech.synthesis.voice.Zarvox"),
]
# The page's language, the browser's, and the voice.
ON_APPLE = [
    ("en", "en-US", "Samantha"),
    ("en", "fr-FR", "Samantha"),
    ("en", "en-GB en-US", "Daniel"),
    ("fr", "fr", "Thomas"),
    ("fr", "fr-CA", "Amélie"),
    ("zh", "zh-HK", "Tingting"),
    ("zh-Hant", "zh-HK", "Meijia"),
    ("zh-Hant", "zh-CN", "Meijia"),
    ("de", "de", None),
]
# Of each pair, Chrome's is first and Firefox's second.
ANDROID = {
    "ar": ("ar", "ara-default"),
    "de": ("de_DE", "deu-DEU-f00"),
    "en": ("en_us", "eng-US-f000"),
    "es": ("es_ES", "spa-ESP"),
    "fr": ("fr_FR", "fra-FRA"),
    "hi": ("hi_IN", "hin-IND"),
    "ja": ("ja_JP", "jpn-JPN"),
    "pt": ("pt_BR", "por-BRA"),
    "ru": ("ru_RU", "rus-RUS"),
    "zh": ("zh_CN_#Hans", "zho-CHN"),
    "zh-Hant": ("zh_TW_#Hant", "cmn-TWN"),
}


def voice(lang, name=None, **more):
    name = name or lang
    plain = {"name": name, "voiceURI": name, "lang": lang, "localService": True, "default": False}
    return plain | more


def check(*cases):
    """Each case is the voices, the page's language, the browser's and the voice that is wanted."""
    job = [{"voices": v, "page": page, "browser": tags.split()} for v, page, tags, _ in cases]
    heard = run("node", Path(__file__).with_name("voices.mjs"), stdin=json.dumps(job))
    assert json.loads(heard) == [wanted for *_, wanted in cases]


def test_safari_calls_every_voice_the_default_and_no_joke_speaks():
    voices = [voice(tag, name, voiceURI=f"com.apple.{id}", default=True) for name, tag, id in APPLE]
    no_samantha = [each for each in voices if each["name"] != "Samantha"]
    check(*[(voices, *case) for case in ON_APPLE], (no_samantha, "en", "en-US", "Daniel"))


def test_chrome_on_a_mac_gives_only_translated_names_and_no_joke_speaks():
    voices = [voice(tag, name, default=name == "Albert") for name, tag, _ in APPLE]
    chosen = [*voices, voice("en-US", "Zoe", default=True)]
    check(*[(voices, *case) for case in ON_APPLE], (chosen, "en", "en-US", "Zoe"))


@pytest.mark.parametrize("spelling", [0, 1], ids=["Chrome", "Firefox"])
def test_androids_tags_name_every_language_and_region(spelling):
    others = ["", "?", "fil_PH", "yue_HK_#Hant", "en_au", "eng-GBR", "pt_PT"]
    voices = [voice(tag) for tag in others + [tags[spelling] for tags in ANDROID.values()]]
    check(
        *[(voices, page, "nl", tags[spelling]) for page, tags in ANDROID.items()],
        (voices, "en", "en-AU", "en_au"),
        (voices, "en", "C en en-GB", "eng-GBR"),
    )


def test_a_worse_voice_is_better_than_none_but_a_remote_one_never_speaks():
    cantonese, remote = voice("yue-HK"), voice("zh-TW", localService=False)
    check(
        ([cantonese, remote, voice("cmn-Hans-CN")], "zh-Hant", "zh-HK", "cmn-Hans-CN"),
        ([cantonese, remote], "zh-Hant", "zh-TW", "yue-HK"),
        ([remote], "zh-Hant", "zh-TW", None),
        ([voice("ru", "eSpeak Russian")], "ru", "ru", "eSpeak Russian"),
    )


def test_a_voice_for_another_script_never_speaks():
    latin = voice("hi_IN_#Latn", default=True)
    check(([latin, voice("hi_IN")], "hi", "hi-IN", "hi_IN"), ([latin], "hi", "hi-IN", None))
