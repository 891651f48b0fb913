"""The window, the fixed-step loop, the scene stack, stamped input and sound."""
