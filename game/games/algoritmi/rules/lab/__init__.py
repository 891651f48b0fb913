"""The lab, where the player builds the tests. The modules named `*_rules` spoil its ladder."""
