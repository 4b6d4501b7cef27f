"""How real players split their time. Written by scripts/fit_reference.py.

Fitted to wins by the players of the ninth Gold Sheep Cup (October 2021), with thanks to the Cup and to them:
https://github.com/putianyi889/Gold-Sheep-Cup
"""

from sweeper_tui.training.coaching.comparing import Reference, Scale
from sweeper_tui.training.coaching.turns import Split

REFERENCES = {
    # 586 wins by 25 players.
    "intermediate": Reference(
        scale=Scale(usual_bbbv=62, time_power=0.56, turns_power=0.74),
        fastest_ms=11000,
        slowest_ms=36000,
        base=Split(turns=88.1146, hand=0.4845, reading=0.3013, travel=0.1689, hard=0.0454),
        by_speed=Split(turns=17.4858, hand=-0.0377, reading=0.0757, travel=-0.0411, hard=0.0031),
        by_style=Split(turns=7.6201, hand=0.0218, reading=-0.007, travel=-0.01, hard=-0.0048),
    ),
    # 484 wins by 24 players.
    "expert": Reference(
        scale=Scale(usual_bbbv=172, time_power=0.54, turns_power=0.72),
        fastest_ms=33000,
        slowest_ms=115000,
        base=Split(turns=186.8889, hand=0.4834, reading=0.24, travel=0.2049, hard=0.0717),
        by_speed=Split(turns=41.9921, hand=-0.0413, reading=0.0663, travel=-0.0303, hard=0.0053),
        by_style=Split(turns=20.7588, hand=0.0102, reading=-0.0004, travel=-0.0078, hard=-0.002),
    ),
}
