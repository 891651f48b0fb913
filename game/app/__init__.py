"""What lies around the games: the menus, the party and the command line."""
