"""Page formats. Each reader turns bytes into the same `Page`."""
