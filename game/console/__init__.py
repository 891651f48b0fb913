"""What commands share: their flags, and the loop that answers lines."""
