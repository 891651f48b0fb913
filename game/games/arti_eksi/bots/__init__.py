"""The bots, the solver behind them, and the review. Most of the solver loads numpy, which is slow."""
