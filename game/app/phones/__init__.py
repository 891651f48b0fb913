"""Phones as controllers: the room that they join, and the server process that talks to them."""
