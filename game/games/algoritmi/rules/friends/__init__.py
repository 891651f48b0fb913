"""The rules of the human machine, in which the hidden rule is a friend."""
