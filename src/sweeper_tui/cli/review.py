"""`sweeper review`: a game's summary, and a judgement on each of its moves."""

import argparse
import json

from sweeper_tui.cli.shared.options import add_data_dir, add_json
from sweeper_tui.cli.shared.printing import titled
from sweeper_tui.cli.shared.stored import add_game_argument, chosen_game
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.training.coaching.game_review import Review, review_game
from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.training.judging.reason import Reason
from sweeper_tui.wording import words
from sweeper_tui.wording.coach import summary as summary_words
from sweeper_tui.wording.explaining.judgements import review_pages
from sweeper_tui.wording.i18n import _

# A reason takes a search of the whole board, so only the first mistakes get one.
_MOST_REASONS = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_argument(parser)
    add_json(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    review = review_game(chosen_game(args, args.game))
    mistakes = review.mistakes
    reasons = review.reasons(mistakes[:_MOST_REASONS])
    if args.json:
        moves = [_move(judgement, reasons.get(number)) for number, judgement in enumerate(review.moves)]
        print(json.dumps({"summary": _summary(review), "moves": moves}))
    else:
        print("\n\n".join(filter(None, [*_summary_text(review), _mistakes_text(reasons, len(mistakes))])))
    return 0


def _summary(review: Review) -> dict[str, object]:
    summary = review.summary
    slowest = [{"move": turn.number, "ms": turn.ms} for turn in summary.slowest]
    return {**summary._asdict(), "slowest": slowest, "time_ms": review.moves[-1].move.time_ms}


def _move(judgement: Judgement, reason: Reason | None) -> dict[str, object]:
    move = judgement.move
    return {
        "action": move.action.name.lower(),
        "cell": move.cell,
        "time_ms": move.time_ms,
        "thinking_ms": judgement.thinking_ms,
        "mark": judgement.mark,
        "risk": 0.0 if judgement.mark is Mark.CERTAIN else judgement.risk,
        "pattern": reason.pattern if reason else judgement.pattern,
        "safe": reason.safe if reason else None,
    }


def _summary_text(review: Review) -> list[str]:
    summary = review.summary
    spent = [(name, summary_words.seconds(ms)) for name, ms in summary_words.spending(summary.spent_ms)]
    slowest = list(map(summary_words.slow_moment, summary.slowest))
    luck = summary_words.luck_text(summary, review.recording.fair)
    return [
        f"{summary_words.marks_text(summary)}\n{luck}".rstrip(),
        titled(_("Where the time went"), spent, [0]),
        titled(_("Slowest moments"), slowest, [1, 2]),
    ]


def _mistakes_text(reasons: dict[int, Reason], mistakes: int) -> str:
    rows = [
        (words.exact_time(move.time_ms), cell_name(move.board_cell), review_pages(reason)[0].text)
        for reason in reasons.values()
        for move in [reason.judgement.move]
    ]
    more = _("And {count} more.").format(count=mistakes - len(rows)) if mistakes > len(rows) else ""
    return f"{titled(_('Mistakes'), rows, [1, 2])}\n{more}".rstrip()
