"""A team's desk in the team duel: its wheels, and each member's face and keys."""

from collections.abc import Callable, Sequence

from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team import Grip, Team
from game.games.arti_eksi.rules.team_duel import TeamAction, TeamEvent, TeamView
from game.games.arti_eksi.scenes import marked_page, paper, wheels
from game.games.arti_eksi.scenes.symbols import Symbols
from game.games.arti_eksi.team_mode import LOCK_KEY, UP_KEY
from game.ui import parts, theme
from game.ui.match_scene import MatchScene
from game.ui.tween import SETTLED, Tween, overshoot, slowing

_DESKS = (Box(20, 782, 850, 238), Box(1050, 782, 850, 238))


class TeamDesk:
    def __init__(
        self,
        scene: MatchScene[TeamOptions, TeamAction, TeamEvent, TeamView],
        side: int,
        symbols: Symbols,
        actions: Sequence[str],
    ) -> None:
        self._scene, self._side, self._symbols, self._actions = scene, side, symbols, actions
        self._spins: dict[int, tuple[int, Tween]] = {}  # by wheel: the last step, and its roll
        self._hops: dict[int, Tween] = {}  # by seat

    @property
    def _team(self) -> Team:
        return self._scene.view.teams[self._side]

    @property
    def _grip_boxes(self) -> list[Box]:
        return _DESKS[self._side].inset(10, 8).columns(len(self._team.grips), 8)

    def spin(self, wheel: int, step: int) -> None:
        self._spins[wheel] = step, self._scene.tween(0.14, ease=slowing)

    def hop(self, seat: int) -> None:
        self._hops[seat] = self._scene.tween(0.25, ease=overshoot)

    def draw(self, canvas: Canvas, mood_of: Callable[[int], parts.Mood], won: bool, marked: bool) -> None:
        """`marked` says that the newest marks have landed."""
        team, over, boxes = self._team, self._scene.view.over, self._grip_boxes
        border = theme.PAPER if team.locked and not over else wheels.TEAM_COLOURS[self._side]
        canvas.panel(_DESKS[self._side], theme.NIGHT, 28, border=theme.GOOD if won else border, width=6)
        for grip, box in zip(team.grips, boxes, strict=True):
            self._draw_grip(canvas, grip, box, mood_of(grip.seat))
        for wheel, digit in enumerate(team.wheels):
            held = [(grip, box) for grip, box in zip(team.grips, boxes, strict=True) if grip.wheel == wheel]
            window = wheels.window([box for _grip, box in held])
            locked = over or all(grip.locked for grip, _box in held)
            step, roll = self._spins.get(wheel, (0, SETTLED))
            fill = wheels.LOCKED if locked else theme.PAPER
            if held[0][0].solved and marked:
                fill = paper.PALE_GREEN
            wheels.draw_wheel(canvas, self._symbols, window, wheel, digit, fill, step * (1 - roll.value))
            if team.marks and marked and not over:
                marked_page.draw_verdict(canvas, window, team, wheel)
                self._draw_helpers(canvas, wheel, window)
            if team.wheels.count(digit) > 1 and not self._scene.setup.options.marked:
                wheels.draw_repeat(canvas, window)
            if locked and not over:
                canvas.art("arti_eksi/lock", Box.around((window.right - 6, window.y + 14), 52))

    def _draw_helpers(self, canvas: Canvas, wheel: int, window: Box) -> None:
        """Their faces stand on the wheel that they turn."""
        team = self._team
        helpers = [seat for seat in team.members if team.wheel_helped_by(seat) == wheel]
        for order, seat in enumerate(helpers):
            face = Box.around((window.centre[0] + 8 + 46 * order, window.y - 18), 64)
            parts.avatar(canvas, self._scene.setup.seats[seat], face, mood="winning")

    def _draw_grip(self, canvas: Canvas, grip: Grip, box: Box, mood: parts.Mood) -> None:
        team, over, seat = self._team, self._scene.view.over, self._scene.setup.seats[grip.seat]
        helps = team.wheel_helped_by(grip.seat) is not None
        active = (helps or team.wheel_of(grip.seat) == grip.wheel) and not over
        canvas.panel(
            box, theme.RAISED if active else theme.PANEL, 20, border=parts.colour_of(seat) if active else None
        )
        on_the_right = any(each.wheel == grip.wheel for each in team.grips[: team.grips.index(grip)])
        zoom = self._hops.get(grip.seat, SETTLED).between(0.7, 1)
        parts.avatar(canvas, seat, wheels.face_box(box, on_the_right), mood=mood, zoom=zoom)
        controller = self._scene.session.controllers[grip.seat]
        if controller and not over:
            actions = self._actions_of(grip.seat)
            with canvas.group(alpha=1 if active else 0.3):
                caps = [controller.cap(each) for each in actions]
                wheels.draw_keys(canvas, box, actions, caps, _useful_key(team, grip) if active else "")
        else:
            name = box.trimmed(6, box.h - 80, 6, 6)
            canvas.text(seat.name, name, 30, parts.colour_of(seat), bold=True, wrap=True)

    def key_at(self, at: Point) -> tuple[int, str] | None:
        """The seat and the action of the key that is drawn there."""
        for grip, box in zip(self._team.grips, self._grip_boxes, strict=True):
            actions = self._actions_of(grip.seat)
            for action, key in zip(actions, wheels.key_boxes(box, len(actions)), strict=True):
                if key.holds(at):
                    return grip.seat, action
        return None

    def _actions_of(self, seat: int) -> list[str]:
        return [each for each in self._actions if not (each == LOCK_KEY and self._team.is_helper(seat))]


def _useful_key(team: Team, grip: Grip) -> str:
    """In a marked duel a key is lit: the one that turns a hopeless wheel, or else the lock."""
    if not team.marks:
        return ""
    helped = team.wheel_helped_by(grip.seat)
    wheel = grip.wheel if helped is None else helped
    return LOCK_KEY if team.wheels[wheel] in team.worth_trying(wheel) else UP_KEY
