"""How many players' names are read rightly from files that don't declare their encoding.

The names are made up, in the forms that real replays have. Most real GBK names are Latin letters with
full-width brackets, which is the form that statistical detectors get wrong.
"""

from collections.abc import Iterable
from itertools import product

from benchmarks.timing import print_table
from sweeper_tui.formats.replay import read_name

PINYIN_SURNAMES = "Wang Li Zhang Liu Chen Yang Huang Zhao Wu Zhou Xu Sun Guo"
PINYIN_GIVEN = "Wei Fang Na Min Jing Lei Jun Yang Tao Haoran Zixuan Jiaming"
AFTER_THE_NAME = ("（China）G100", "（China）", "（CHN）7215", "（Beijing）")
# Common surnames, and common characters of given names.
SURNAMES = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹"
GIVEN = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚文辉鹏飞宇浩然子轩梓涵欣怡俊博"
RARE_GIVEN = "喆堃玥珺旻祎"  # in GBK, but not in GB2312
TRADITIONAL_SURNAMES = "陳林黃張李王吳劉蔡楊許鄭謝郭洪"
TRADITIONAL_GIVEN = "豪明傑宏芬玲婷君翰宇恩彥涵偉華"
WESTERN_GIVEN = (
    "Jürgen René José François Søren Björn Åsa Zoë André João Jérôme Hélène Éric Tomáš Raúl Inês Kai"
)
WESTERN_FAMILY = "Müller García Gonçalves Weiß Muñoz Lefèvre Núñez Schröder O’Brien Conceição"


def joined(*parts: Iterable[str]) -> list[str]:
    """Every name that takes one choice from each part."""
    return ["".join(choices) for choices in product(*parts)]


def main() -> None:
    pinyin = joined(PINYIN_SURNAMES.split(), " ", PINYIN_GIVEN.split(), AFTER_THE_NAME)
    chinese = joined(SURNAMES, GIVEN) + joined(SURNAMES, GIVEN, "华东")
    western = joined(WESTERN_GIVEN.split(), " ", WESTERN_FAMILY.split())
    kinds = [
        ("Latin, with full-width brackets", "gbk", pinyin),
        ("Chinese", "gbk", chinese),
        ("Western", "cp1252", western),
        ("all of those", "utf-8", pinyin + chinese + western),
        # No real replay is known to have these two kinds.
        ("Chinese, with a rare character", "gbk", joined(SURNAMES, RARE_GIVEN)),
        ("Traditional Chinese", "big5", joined(TRADITIONAL_SURNAMES, TRADITIONAL_GIVEN)),
    ]
    rows = []
    for kind, encoding, names in kinds:
        right = sum(read_name(name.encode(encoding)) == name for name in names)
        rows.append([kind, encoding, len(names), 100 * right / len(names)])
    print_table("Names of undeclared encoding", ["kind", "encoding", "names", "right, %"], rows)


if __name__ == "__main__":
    main()
