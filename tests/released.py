"""Compares JSON with what a release gave."""


def within(released, now):
    """Later releases may add fields, but never change or drop one."""
    if isinstance(released, dict):
        return isinstance(now, dict) and all(
            key in now and within(released[key], now[key]) for key in released
        )
    if isinstance(released, list):
        return isinstance(now, list) and len(now) == len(released) and all(map(within, released, now))
    return released == now and isinstance(released, bool) == isinstance(now, bool)
