"""What the monkey types and pastes."""

_NUMBERS = (
    *("0", "-0", "1", "-1", "0.5", "0,25", "1/3", "−2", "99%", "1e-9", "1e9", "1e-49", "1e49", "-1e50", "1e-300"),
    *("1e308", "1e999", "5e-324", "0.999999999999", "nAn", "iNf", "-iNf", "1/0", "", " ", "-", "1e", "1 2", "٣"),
)
_WORDS = ("sea bass", "ω3", "<b>&amp;", "a_b^{", "%s {0}", "$x$ \\", "žluťoučký", "W" * 70, r"\frac{1}{2}", '"a",b')
_ANSWERS = ("1", "2", "1, 0; 0, 1", "x1 = 2", "x1^2 + x2^2 = 9", "2027-03-04")
KEYS = (
    *("Esc", "Return", "Tab", "Shift+Tab", "Space", "Del", "Backspace", "Home", "End", "PgUp", "PgDown", "F2"),
    *("Left", "Right", "Up", "Down", "Shift+Left", "Shift+Down", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y"),
)


def entry(random):
    return random.choice(random.choices([[f"{random.uniform(-2, 6):.2f}"], _NUMBERS, _WORDS], [4, 5, 1])[0])


def answers(random):
    """Sheets of a homework for the first few variants, some of which the deck may lack."""
    columns = ("mean1", "mean2", "variance", "covariance", "covariance1", "boundary", "posterior1", "decision", "error")

    def cell():
        return random.choice([entry(random), f"{entry(random)}; {entry(random)}", random.choice(_ANSWERS)])

    rows = [[str(random.randint(1, 3)), random.choice(_WORDS[:3]), *(cell() for _ in columns)] for _ in range(5)]
    return "\n".join("\t".join(row) for row in [["variant", "name", *columns], *rows])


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
