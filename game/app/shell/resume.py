"""The offer to go on with a match that a quit, a kill or a crash left unfinished."""

from game.app import catalogue
from game.core.codec import encode
from game.core.language import _
from game.core.mode import AnyMode
from game.core.options import Choice
from game.ui.context import AppContext
from game.ui.dialog import Dialog


def offer_to_resume(context: AppContext, only: AnyMode | None = None) -> None:
    """Asks about the newest unfinished match, if there is one."""
    modes = catalogue.modes()
    offered = (each for each in context.store.unfinished(modes) if not each.declined)
    journal = next((each for each in offered if only in (None, modes[each.replay.setup.game])), None)
    if journal is None:
        return
    from game.app import today  # most starts have no unfinished match

    setup = journal.replay.setup
    options = encode(setup.options)

    def chosen(resume: bool | None) -> None:
        if resume and journal.party:
            from game.app.party.scenes.start import resume_party  # most starts never need it

            resume_party(context, journal)
        elif resume and (played := today.challenge_played(setup.game, options)):
            from game.app.shell.today.page import TodayPage

            page = TodayPage(context)
            context.loop.stack.push(page)
            page.resume_attempt(journal, *played)
        elif resume:
            context.launcher.resume(journal)
        elif resume is False:
            context.store.abandon(journal, modes)
            offer_to_resume(context, only)

    title = _("Go on with the last party?") if journal.party else _("Go on with the unfinished match?")
    names = " · ".join(seat.name for seat in setup.seats)
    text = f"{today.match_title(modes[setup.game], options)}\n{names}"
    choices = [Choice(True, _("Resume")), Choice(None, _("Not now")), Choice(False, _("Quit match"))]
    context.loop.stack.push(Dialog(context, title, text, choices), chosen)
