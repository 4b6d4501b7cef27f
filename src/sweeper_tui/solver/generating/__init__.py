"""Making boards: random ones, no-guess ones, graded ones and the daily ones.

A no-guess board is drawn again and again until logic clears it (rejection sampling), which gives every
solvable board the same chance. Where that would take too long, `repair` moves mines instead (local search).
A seed must give the same board in every release, so nothing here may change which random choices are made.
"""
