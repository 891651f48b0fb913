"""Shows the lab: its ladder, its bench and its blackboard."""
