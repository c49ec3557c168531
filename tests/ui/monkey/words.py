"""What the monkey types and pastes."""

_NUMBERS = (
    *("0", "-0", "1", "-1", "0.5", "0,25", "1/3", "−2", "99%", "1e-9", "1e9", "1e-49", "1e49", "-1e50", "1e-300"),
    *("1e308", "1e999", "5e-324", "0.999999999999", "nAn", "iNf", "-iNf", "1/0", "", " ", "-", "1e", "1 2", "٣"),
)
_WORDS = ("sea bass", "ω3", "<b>&amp;", "a_b^{", "%s {0}", "$x$ \\", "žluťoučký", "W" * 70, r"\frac{1}{2}", '"a",b')
KEYS = (
    *("Esc", "Return", "Tab", "Shift+Tab", "Space", "Del", "Backspace", "Home", "End", "PgUp", "PgDown", "F2"),
    *("Left", "Right", "Up", "Down", "Shift+Left", "Shift+Down", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y"),
)


def entry(random):
    return random.choice(random.choices([[f"{random.uniform(-2, 6):.2f}"], _NUMBERS, _WORDS], [4, 5, 1])[0])


def table(random):
    """Cells as a spreadsheet copies them: at any scale, with or without a header, labels, ties and mistakes."""
    columns, labels = random.choice([1, 2, 2, 2, 3, 4, 6]), random.choice(["", "12", "abc", _WORDS[:4]])
    scale, shift = random.choice([(1, 0)] * 5 + [(1e-9, 0), (1, 1e9), (1e40, 0), (1e-40, 0), (0, 1)])
    digits, mistakes = random.choice([0, 3]), random.choice([0, 0, 0.1])

    def cell():
        return entry(random) if random.random() < mistakes else repr(round(random.gauss(2, 2), digits) * scale + shift)

    rows = [[*"uvwzpq"[:columns], "kind"]] * random.randrange(2)
    rows += [[*(cell() for _ in range(columns)), random.choice(labels or "-")] for _ in range(random.randint(1, 24))]
    return "\n".join("\t".join(row if labels else row[:-1]) for row in rows)
