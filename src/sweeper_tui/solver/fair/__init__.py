"""Fair rules: a forced guess always survives, and a needless one always loses."""
