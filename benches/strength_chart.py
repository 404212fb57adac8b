"""The chart in docs/strength.md: each player's net points as a bar, with its interval."""

from collections.abc import Iterator

from rummy_solver.arena.scores import Estimate

PANEL, LABELS, ROW, TOP = 330, 100, 28, 64


def chart(panels: dict[str, dict[str, Estimate]]) -> str:
    players = list(next(iter(panels.values())))
    width, height = LABELS + PANEL * len(panels), TOP + ROW * len(players) + 12
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" font-size="13" fill="#222">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        '<text x="12" y="22" font-weight="bold">Net points a round against min-distance, with 95% intervals</text>',
    ]
    parts += [f'<text x="12" y="{TOP + ROW * row + 18}">{player}</text>' for row, player in enumerate(players)]
    for column, (preset, estimates) in enumerate(panels.items()):
        parts += _panel(preset, list(estimates.values()), LABELS + PANEL * column)
    return "\n".join([*parts, "</svg>", ""])


def _panel(title: str, estimates: list[Estimate], left: float) -> Iterator[str]:
    low = min(0, *(estimate.mean - estimate.margin for estimate in estimates))
    high = max(0, *(estimate.mean + estimate.margin for estimate in estimates))

    def x(points: float) -> float:
        return round(left + (points - low) / (high - low) * (PANEL - 80), 1)

    yield f'<text x="{x(0)}" y="{TOP - 10}" font-weight="bold" text-anchor="middle">{title}</text>'
    for row, estimate in enumerate(estimates):
        y, mean, margin = TOP + ROW * (row + 0.5), estimate.mean, estimate.margin
        colour = "#5aa17f" if mean > 0 else "#d98a7e"
        yield f'<path d="M{x(0)} {y}H{x(mean)}" stroke="{colour}" stroke-width="18"/>'
        yield f'<path d="M{x(mean - margin)} {y}H{x(mean + margin)}" stroke="#222" stroke-width="1.5"/>'
        yield f'<text x="{x(max(0, mean + margin)) + 6}" y="{y + 4}">{mean:+.2f}</text>'
    yield f'<path d="M{x(0)} {TOP - 4}V{TOP + ROW * len(estimates)}" stroke="#888"/>'
