import pygame

from game.engine.box import Box


def everything(canvas, shift=0):
    """Uses every drawing call. `shift` moves some of it."""
    canvas.backdrop("fair")
    canvas.glow(Box(100 + shift, 100, 600, 300), "#ffc857", 0.6)
    canvas.dim(0.3)
    canvas.panel(Box(700, 80, 900, 500), "#2e2660", 40, border="#6557b8", shadow=12)
    canvas.panel(Box(100, 900, 1700, 90), "#ffc857", 26, border="#ffffff", shadow=8)
    canvas.panel(Box(60, 500 + shift, 500, 300), "#ffffff", alpha=0.5)
    canvas.art("title/host", Box(800 + shift, 120, 270, 270), angle=20, zoom=0.8, alpha=0.7)
    canvas.text("Three Wits", Box(1100, 120, 460, 140), 130, outline="#2b2140")
    canvas.line([(740, 540), (1000, 420 + shift), (1500, 420), (1500, 540)], "#6fe39a", 12)
    canvas.polygon([(1700, 100), (1850, 100), (1850, 300), (1775, 220), (1700, 300)], "#ff7a70")
    canvas.polygon([(1700, 400), (1850, 420), (1830, 500), (1690, 480)], "#ff7a70")
    with canvas.clip(Box(700, 620, 500, 200)), canvas.group(move=(shift - 80, 60)):
        canvas.disc((800, 700), 120, "#2468e0")
    with canvas.group((1500, 740), zoom=(1.2, 0.8), angle=shift - 10, alpha=0.8):
        canvas.panel(Box(1300, 640, 400, 200), "#f7e3b5")
        with canvas.group((1500, 740), zoom=0.5), canvas.clip(Box(1300, 640, 250, 200)):
            canvas.text("Nested", Box(1300, 640, 400, 200), 100, "#2b2140")


def unlike(one, other, tolerance=40):
    """The share of the pixels that differ."""
    one, other = (pygame.image.frombytes(pygame.image.tobytes(s, "RGB"), s.size, "RGB") for s in (one, other))
    alike = pygame.mask.from_threshold(one, "black", (tolerance,) * 3 + (255,), other).count()
    return 1 - alike / (one.width * one.height)
