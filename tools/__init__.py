"""Scripts for developers: asset builders, screenshots and benchmarks."""
