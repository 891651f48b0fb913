"""The date that picks a daily run and a daily secret."""

from datetime import UTC, datetime


def today() -> str:
    """In UTC, so that everyone has the same one at the same time."""
    return datetime.now(UTC).date().isoformat()
