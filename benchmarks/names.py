"""How many players' names are read rightly from files that don't declare their encoding."""

import random

from benchmarks.timing import fresh_seed, print_table
from sweeper_tui.formats.replay import read_name

NAMES = 1000
# Common surnames, and common characters of given names.
SIMPLIFIED = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈",
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华文辉鹏飞宇浩然子轩梓涵欣怡俊博志建国海波晓东嘉宁晨阳",
)
TRADITIONAL = (
    "陳林黃張李王吳劉蔡楊許鄭謝郭洪曾邱廖賴周徐蘇葉莊呂江何蕭羅高潘簡朱鍾彭游詹胡施沈",
    "家豪志明俊傑建宏淑芬美玲雅婷怡君宗翰冠宇承恩柏彥廷詩涵欣文偉華國榮惠麗秀英智銘信佳慧哲瑋",
)
GIVEN = "Jürgen René José François Søren Björn Åsa Zoë André João Jérôme Hélène Éric Tomáš Raúl Inês Kai Ann"
FAMILY = (
    "Müller García Lindström Gonçalves Weiß Muñoz Lefèvre Mäkinen Núñez Schröder O’Brien Côté Møller Peña"
)


def main() -> None:
    rng = random.Random(fresh_seed())

    def chinese(surnames: str, given: str) -> list[str]:
        return [
            rng.choice(surnames) + "".join(rng.choices(given, k=rng.choice([1, 2, 2]))) for _ in range(NAMES)
        ]

    western = [
        f"{given} {family}".strip() for given in ["", *GIVEN.split()] for family in ["", *FAMILY.split()]
    ]
    names = {"gbk": chinese(*SIMPLIFIED), "big5": chinese(*TRADITIONAL), "cp1252": western[1:]}
    names["utf-8"] = [name for group in names.values() for name in group]
    rows = [
        [
            encoding,
            len(group),
            100 * sum(read_name(name.encode(encoding)) == name for name in group) / len(group),
        ]
        for encoding, group in names.items()
    ]
    print_table("Names of undeclared encoding", ["encoding", "names", "right, %"], rows)


if __name__ == "__main__":
    main()
