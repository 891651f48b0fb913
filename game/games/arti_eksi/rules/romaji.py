"""Kana from Latin letters, as a Japanese input method makes them, for a keyboard that has none."""

# The kana for a, i, u, e and o after each consonant.
_ROWS = {
    "": "あ い う え お",
    "k": "か き く け こ",
    "s": "さ し す せ そ",
    "t": "た ち つ て と",
    "n": "な に ぬ ね の",
    "h": "は ひ ふ へ ほ",
    "m": "ま み む め も",
    "y": "や い ゆ いぇ よ",
    "r": "ら り る れ ろ",
    "w": "わ うぃ う うぇ を",
    "g": "が ぎ ぐ げ ご",
    "z": "ざ じ ず ぜ ぞ",
    "d": "だ ぢ づ で ど",
    "b": "ば び ぶ べ ぼ",
    "p": "ぱ ぴ ぷ ぺ ぽ",
    "f": "ふぁ ふぃ ふ ふぇ ふぉ",
    "v": "ゔぁ ゔぃ ゔ ゔぇ ゔぉ",
    "sh": "しゃ し しゅ しぇ しょ",
    "ch": "ちゃ ち ちゅ ちぇ ちょ",
    "j": "じゃ じ じゅ じぇ じょ",
    "ts": "つぁ つぃ つ つぇ つぉ",
    "th": "てゃ てぃ てゅ てぇ てょ",
    "dh": "でゃ でぃ でゅ でぇ でょ",
    **dict.fromkeys(("x", "l"), "ぁ ぃ ぅ ぇ ぉ"),
    **dict.fromkeys(("xy", "ly"), "ゃ ぃ ゅ ぇ ょ"),
}
_KANA = {
    start + vowel: kana
    for start, row in _ROWS.items()
    for vowel, kana in zip("aiueo", row.split(), strict=True)
}
_KANA |= {
    f"{start}y{vowel}": _KANA[f"{start}i"] + _KANA[f"xy{vowel}"]
    for start in "kstnhmrgzjdbp"
    for vowel in "aiueo"
}
_KANA |= {"nn": "ん", "n'": "ん", "-": "ー"} | dict.fromkeys(("xtu", "ltu", "xtsu", "ltsu"), "っ")
_BEGINNINGS = {spelling[:end] for spelling in _KANA for end in range(1, len(spelling))}


def to_kana(typed: str) -> tuple[str, str]:
    """The kana so far, and the letters that still wait for a vowel. What spells nothing stays as it is."""
    done = waiting = ""
    for letter in typed:
        if waiting and waiting + letter not in _KANA and waiting + letter not in _BEGINNINGS:
            if waiting == "n" or (waiting == "m" and letter in "bp"):
                done += "ん"
            else:
                done += "っ" if waiting == letter or waiting + letter == "tc" else waiting
            waiting = ""
        waiting += letter
        if waiting not in _BEGINNINGS:
            done, waiting = done + _KANA.get(waiting, waiting), ""
    return done, waiting
