import gettext
import io
from string import Formatter

import pygame.freetype
import pytest

from game.engine.typeset import FONTS
from tools import translations
from tools.translations import TRANSLATED


@pytest.fixture(scope="module")
def template():
    return translations.template()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_text_has_a_translation_and_no_translation_is_left_over(template, code):
    catalog = translations.read(code)
    assert {(each.context, each.id) for each in catalog} == {(each.context, each.id) for each in template}
    assert translations.untranslated(catalog) == []
    assert [each.id for each in catalog if each.fuzzy] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_fields(code):
    for message in filter(lambda each: each.id, translations.read(code)):
        for form in forms(message.string):
            assert fields(form) in [fields(source) for source in forms(message.id)], message.id


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_file_matches_its_source(code):
    def texts(content):
        return gettext.GNUTranslations(io.BytesIO(content))._catalog | {"": ""}

    shipped = translations.po_path(code).with_suffix(".mo").read_bytes()
    assert texts(shipped) == texts(translations.compiled(translations.read(code)))


@pytest.mark.parametrize("bold", FONTS)
def test_the_font_has_every_letter(bold):
    pygame.freetype.init()
    font = pygame.freetype.Font(FONTS[bold], 20)
    messages = [message for code in TRANSLATED for message in translations.read(code) if message.id]
    letters = {
        letter for each in messages for text in (*forms(each.id), *forms(each.string)) for letter in text
    }
    assert font.get_metrics("ก") == [None]
    assert [letter for letter in sorted(letters - {"\n"}) if font.get_metrics(letter) == [None]] == []
