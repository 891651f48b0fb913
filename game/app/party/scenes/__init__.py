"""The party on screen: joining, the scoreboard between rounds, and the podium."""
