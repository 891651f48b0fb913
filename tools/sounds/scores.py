"""A tune for each place, and one for the finale."""

from tools.sounds.instruments import (
    bell,
    drop,
    drum,
    horn,
    marimba,
    music_box,
    shaker,
    snare,
    string,
    wood_block,
)
from tools.sounds.tunes import Score, urgent

SCORES = {
    # A merry-go-round waltz in C major.
    "fair": Score(
        step=0.24,
        melody="""
            E5 . G5 . C6 .  | B5 . . A5 G5 . | A5 . F5 . A5 .   | G5 . . . E5 .  |
            F5 . D5 E5 F5 . | E5 . C5 D5 E5 . | D5 . A4 . C5 .  | B4 . D5 . G5 . |
            E5 . G5 . C6 .  | E6 . . D6 C6 . | C6 . A5 . F5 A5  | G5 . . . C6 .  |
            A5 . F5 . D5 .  | B4 D5 G5 . F5 . | E5 . . D5 C5 .  | . . G4 . B4 D5
        """,
        leads=(music_box, marimba, string),
        chords={
            "C": "C3 E4 G4",
            "Dm": "D3 D4 F4",
            "Em": "E3 E4 G4",
            "F": "F2 C4 F4",
            "G": "G2 B3 D4",
            "Am": "A2 C4 E4",
        },
        changes="C Em F C Dm Am Dm G C Am F C Dm G C G",
        figure="0 . 12 . 12 .",
        backing=string,
        beats=((shaker, 0.07, ". . C8 . C8 ."),),
        room=1.2,
    ),
    # Slow strings and dripping taps, in the Japanese yo scale on D.
    "bathhouse": Score(
        step=0.33,
        melody="""
            A4 . B4 D5 E5 . . . | D5 E5 G5 . E5 . D5 . | B4 . D5 . B4 A4 G4 . | A4 . . . . . . .   |
            A5 . G5 E5 G5 . A5 . | B5 . A5 G5 E5 . . . | D5 . E5 G5 E5 D5 B4 . | A4 . . . . . G4 A4 |
            B4 . . D5 G5 . E5 . | E5 . D5 B4 A4 . B4 . | G4 . A4 . B4 A4 E4 . | D4 . . . D5 . . .
        """,
        leads=(string, music_box),
        chords={"D": "D3 A3 D4 E4", "E": "E3 B3 E4 G4", "G": "G2 G3 B3 D4", "A": "A2 A3 D4 E4"},
        changes="D E G A A E G A G E A D",
        figure="0 . 1 2 . 3 . .",
        backing=marimba,
        beats=((drop, 0.06, ". . . . . . . D6"),),
        room=2.0,
    ),
    # On tiptoe, in the blues scale on A.
    "cellar": Score(
        step=0.29,
        melody="""
            A4 . C5 . D5 Eb5 E5 . | . . C5 . A4 . . .    | D5 . C5 D5 . . A4 . | C5 . A4 . . . G4 .  |
            A4 . C5 . D5 Eb5 E5 . | G5 . E5 . A5 . . .   | G5 . E5 Eb5 D5 . C5 . | E5 . . . E4 . G4 . |
            A4 A4 . . C5 C5 . .   | D5 D5 . . Eb5 D5 C5 . | E5 . D5 . G4 . E4 . | A4 . . . . . . .
        """,
        leads=(marimba, string),
        chords={"Am": "A2 C4 E4", "Dm": "D3 D4 F4", "F": "F2 A3 C4", "Em": "E2 B3 E4"},
        changes="Am Am Dm Am Am Am Dm Em F Dm Em Am",
        figure="0 . 12 . 0 . . 1",
        backing=marimba,
        beats=((wood_block, 0.12, ". . . . . . A5 ."), (shaker, 0.05, ". . A7 . . . . A7")),
        room=1.6,
    ),
    # A music box over the clock's tick, in E harmonic minor.
    "tower": Score(
        step=0.31,
        melody="""
            B5 . G5 E5 . G5 | B5 . E6 B5 . . | C6 . A5 E5 . A5 | B5 . . F#5 . . |
            G5 . E5 C5 . E5 | A5 . C6 A5 . G5 | F#5 . D#5 B4 . D#5 | F#5 . . . . . |
            E6 . B5 G5 . B5 | E6 . C6 G5 . . | A5 B5 C6 E6 . C6 | B5 . . G5 . . |
            A5 . G5 F#5 . E5 | D#5 . F#5 B5 . D#5 | E5 . . . . . | . . . F#5 . A5
        """,
        leads=(music_box, bell),
        chords={"Em": "E3 G3 B3 E4", "Am": "A2 A3 C4 E4", "B": "B2 F#3 B3 D#4", "C": "C3 G3 C4 E4"},
        changes="Em Em Am B C Am B B Em C Am Em Am B Em B",
        figure="0 1 2 3 2 1",
        backing=music_box,
        beats=((wood_block, 0.13, "B5 . . E5 . ."),),
        room=2.2,
    ),
    # Strings and a hand drum in nine, counted 2+2+2+3, in a tempered Hicaz on D.
    "teahouse": Score(
        step=0.28,
        melody="""
            D4 . G4 . F#4 G4 A4 . .   | A4 Bb4 A4 . G4 F#4 G4 . . | G4 . A4 G4 F#4 . Eb4 . . |
            F#4 Eb4 D4 . . . D4 . A4  | D5 . C5 . Bb4 C5 D5 . .   | Eb5 . D5 C5 C5 . G4 . .  |
            Bb4 . C5 Bb4 A4 . G4 . Bb4 | A4 . . . . . F#4 . G4    | A4 . D5 . C5 Bb4 A4 . .  |
            G4 A4 Bb4 . A4 G4 G4 . F#4 | Eb4 . G4 . F#4 . Eb4 . . | D4 . . . . . . . .
        """,
        leads=(string, marimba),
        chords={"D": "D3 A3 D4", "Gm": "G2 G3 Bb3", "Cm": "C3 G3 C4"},
        changes="D Gm Cm D Gm Cm Gm D D Gm Cm D",
        figure="0 . 1 . 2 . 1 2 .",
        backing=string,
        beats=((drum, 0.25, "D3 . . . D3 . . . ."), (wood_block, 0.09, ". . D5 . . . D5 D5 .")),
        room=1.0,
    ),
    # A curious little machine, in F Lydian.
    "laboratory": Score(
        step=0.26,
        melody="""
            F5 . . A5 . . C6 .  | B5 . . G5 . . D5 . | F5 . A5 . C6 . E6 . | D6 . B5 . . . . .  |
            C6 . . A5 . . E5 .  | G5 . . B5 . . E5 . | F5 E5 D5 . A5 . F5 . | G5 . . . . . B4 . |
            C5 F5 A5 . C5 F5 A5 . | D5 G5 B5 . D5 G5 B5 . | C6 . B5 . A5 . E5 . | G5 . . E5 . . . . |
            D5 . . F5 . . A5 .  | B5 . G5 . D6 . B5 . | A5 . . G5 F5 . . . | . . . . C5 . E5 .
        """,
        leads=(marimba, music_box),
        chords={
            "F": "F2 A3 C4 F4",
            "G": "G2 B3 D4 G4",
            "Am": "A2 A3 C4 E4",
            "Em": "E2 G3 B3 E4",
            "Dm": "D3 A3 D4 F4",
        },
        changes="F G F G Am Em Dm G F G Am Em Dm G F F",
        figure="0 2 1 3 0 2 3 1",
        backing=marimba,
        beats=((wood_block, 0.08, ". . C6 . . . C6 G5"), (shaker, 0.05, "C8 . . C8 . C8 . .")),
        room=0.9,
    ),
    # A music-hall stroll in B flat major.
    "stage": Score(
        step=0.24,
        melody="""
            F4 . Bb4 D5 . F5 . D5 | G5 . F5 . D5 . . .   | Eb5 . G5 Bb5 . G5 . Eb5 | F5 . D5 . Bb4 . . . |
            C5 . Eb5 G5 . Eb5 . C5 | A4 C5 F5 . A5 . F5 . | G5 F5 D5 . Bb4 . D5 .  | C5 . . . F5 . Eb5 . |
            D5 . G5 Bb5 . A5 . G5 | G5 . Eb5 . C5 . Eb5 . | F5 . A5 . G5 F5 C5 .   | Bb4 . . F4 Bb4 . . .
        """,
        leads=(string, marimba),
        chords={"Bb": "Bb2 D4 F4", "Eb": "Eb3 Bb3 G4", "Cm": "C3 Eb4 G4", "F": "F2 A3 C4", "Gm": "G2 Bb3 D4"},
        changes="Bb Bb Eb Bb Cm F Gm F Gm Cm F Bb",
        figure="0 . 12 . 0 . 12 .",
        backing=string,
        beats=((shaker, 0.07, ". . C8 . . . C8 C8"),),
        room=1.1,
    ),
    # A circus gallop in G major.
    "finale": Score(
        step=0.18,
        melody="""
            D5 D5 G5 . D5 D5 G5 . | B5 A5 G5 . D5 . B4 . | C5 C5 E5 . C5 C5 E5 . | A5 G5 F#5 . D5 . . .  |
            D5 D5 G5 . D5 D5 G5 . | B5 A5 G5 . E5 . G5 . | A5 . E5 . C5 E5 A5 G5 | F#5 . D5 . A4 . . .   |
            E5 . E5 F#5 G5 . E5 . | D5 . D5 E5 D5 . B4 . | C5 D5 E5 . E5 F#5 G5 . | F#5 G5 A5 . A5 . . . |
            B5 . G5 . E5 G5 B5 .  | C6 . A5 . E5 A5 C6 . | B5 A5 G5 F#5 E5 . F#5 . | G5 . D5 . G4 . . .
        """,
        leads=(horn, marimba),
        chords={"G": "G2 B3 D4", "C": "C3 E4 G4", "D": "D3 A3 F#4", "Em": "E3 B3 G4", "Am": "A2 C4 E4"},
        changes="G G C D G Em Am D C G C D Em Am D G",
        figure="0 . 12 . 0 . 12 12",
        backing=string,
        beats=((drum, 0.25, "G2 . . . G2 . . ."), (snare, 0.18, ". . G3 . . . G3 G3")),
        room=0.9,
    ),
}
URGENT_SCORES = {f"{name}_urgent": urgent(score) for name, score in SCORES.items()}
