"""What the monkey types and pastes."""

from tests.images import FLAG_SVG, flag

_NUMBERS = (
    *("0", "-0", "1", "-1", "0.5", "0,25", "1/3", "−2", "99%", "1e-9", "1e9", "1e-49", "1e49", "-1e50", "1e-300"),
    *("1e308", "1e999", "5e-324", "0.999999999999", "nAn", "iNf", "-iNf", "1/0", "", " ", "-", "1e", "1 2", "٣"),
)
_WORDS = ("sea bass", "ω3", "<b>&amp;", "a_b^{", "%s {0}", "$x$ \\", "žluťoučký", "W" * 70, r"\frac{1}{2}", '"a",b')
_ANSWERS = ("1", "2", "1, 0; 0, 1", "x1 = 2", "x1^2 + x2^2 = 9", "2027-03-04")
_PROSE = ("**bold** and *slanted*", r"$\mu_1$ and $$\Sigma$$", "- a point", "1. first", "***", "$", "word " * 30)
KEYS = (
    *("Esc", "Return", "Tab", "Shift+Tab", "Space", "Del", "Backspace", "Home", "End", "PgUp", "PgDown", "F2"),
    *("Left", "Right", "Up", "Down", "Shift+Left", "Shift+Down", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y"),
)


def entry(random):
    return random.choice(random.choices([[f"{random.uniform(-2, 6):.2f}"], _NUMBERS, _WORDS], [4, 5, 1])[0])


def prose(random):
    return random.choice(_PROSE + _WORDS)


def picture(random):
    """A file's suffix and its bytes, now and then cut short."""
    size = random.choice([(80, 40), (2, 1), (2, 900), (1600, 3)])
    suffix, data = random.choice([(".png", flag("png", size)), (".jpg", flag("jpeg", size)), (".svg", FLAG_SVG)])
    return suffix, data[: len(data) // 2] if random.random() < 0.1 else data


def answer(random):
    return random.choice([entry(random), f"{entry(random)}; {entry(random)}", random.choice(_ANSWERS)])


def answers(random):
    """Sheets of a homework for the first few variants, some of which the deck may lack."""
    columns = ("mean1", "mean2", "variance", "covariance", "covariance1", "boundary", "posterior1", "decision", "error")
    students = [[str(random.randint(1, 3)), random.choice(_WORDS[:3])] for _ in range(5)]
    rows = [[*student, *(answer(random) for _ in columns)] for student in students]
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
