"""The column headings and labels that people use, in the languages that they most often write them."""

import re

from game.games.arti_eksi.rules.spelling import ANY_LANGUAGE, fold


def _names(text: str) -> frozenset[str]:
    return frozenset(fold(text, ANY_LANGUAGE).replace("ı", "i").split())


WORDS = _names(
    "word words wordlist term terms vocabulary vocab lemma headword answer answers solution solutions "
    "secret secrets guesses spelling sana sanat sanasto sanalista kelime kelimeler sözcük sözcükler 単語 "
    "言葉 ことば たんご 語句 見出し語 読み よみ よみがな ふりがな ひらがな かな kana reading wort wörter "
    "mot mots palabra palabras palavra parola woord ord słowo slovo слово слова λέξη λέξεις מילה كلمة "
    "단어 शब्द คำ"
)
_OTHERS = _names(
    "level count frequency freq rank id no nr number index score length letters difficulty category topic "
    "theme type class pos group grade unit week lesson meaning definition translation hint clue example "
    "sentence note notes comment tag tags date name title description language lang author source licence "
    "license version english finnish turkish japanese french german spanish front back taso määrä luokka "
    "merkitys selitys vihje käännös suomi englanti seviye düzey anlam anlamı sayı sıra tür ipucu türkçe "
    "ingilizce レベル 意味 番号 品詞 回数 難易度 英語 niveau stufe nivel уровень"
)
LABELS = _names(
    "easy medium normal hard noun verb adj adjective adverb true false yes no helppo vaikea kolay orta zor"
)
TOTALS = _names("total totals sum yhteensä toplam 合計")


def plain(cell: str) -> str:
    """A heading without its case, number or note: "Word 2 (new)" is "word"."""
    return re.sub(r"\(.*|[\W\d_]+", " ", fold(cell[:80], ANY_LANGUAGE)).replace("ı", "i").strip()


def names_words(cell: str) -> bool:
    parts = plain(cell).split()
    return (0 < len(parts) <= 2 and parts[-1] in WORDS) or "".join(parts) in WORDS


def names_other(cell: str) -> bool:
    parts = plain(cell).split()
    return 0 < len(parts) <= 2 and parts[-1] in _OTHERS and not names_words(cell)
