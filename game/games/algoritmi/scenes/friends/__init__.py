"""The human machine on the big screen and on phones."""
