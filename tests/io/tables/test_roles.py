"""Which column is taken for the label, which for features, and what is said about the rest."""

import pytest

from gdgui.explain.blocks import plain_text
from gdgui.explain.origin import origin_blocks, origin_json
from gdgui.io.tables import read_text
from gdgui.io.tables.identifiers import Split

ROWS = 24
COLUMNS = {
    "u": [f"{k * 7 % 11}.{k % 9 + 1}" for k in range(ROWS)],
    "v": [f"{k * 5 % 13}.{k % 7 + 1}" for k in range(ROWS)],
    "sex": "FM" * 12,
    "words": ["cat"] * 12 + ["dog"] * 12,
    "binary": "0" * 12 + "1" * 12,
    "mixed": "001" * 8,
    "three": "1" * 8 + "2" * 8 + "3" * 8,
    "count": range(1, ROWS + 1),
    "gaps": [k for k in range(1, 27) if k not in (5, 17)],
    "restarts": [*range(1, 13)] * 2,
    "pairs": [k // 2 + 1 for k in range(ROWS)],
    "codes": [1_000_003 + (k * 7919 % 23) * 1013 for k in range(ROWS)],
    "prices": [150_000 + (k * 7 % 24) * 1500 for k in range(ROWS)],
    "ages": [20 + k * 7 % 24 for k in range(ROWS)],
    "names": [f"p{k}" for k in range(ROWS)],
    "subjects": [f"s{k // 6}" for k in range(ROWS)],
    "part": ["train", "train", "Test"] * 8,
    "dates": [f"2026-03-0{k // 8 + 1}" for k in range(ROWS)],
    "tickets": [f"A/{k}" if k % 2 else 3100 + k for k in range(ROWS)],
    "years": [2011 + k % 3 for k in range(ROWS)],
    "months": ["Jan", "Feb", "Mar"] * 8,
    "dotted": [f"{k + 1}. 3. 2026" for k in range(ROWS)],
    "serials": [46_092 + k * 5 % 24 for k in range(ROWS)],
    "marks": ["", "", "x"] * 8,
    "only_test": ["", "", "test"] * 8,
    "truth": "TTF" * 8,
}


def table_of(columns, above=""):
    """`columns` reads "heading=kind …"; without any heading the table has no header."""
    headings, _, kinds = zip(*(each.rpartition("=") for each in columns.split()), strict=True)
    header = ",".join(heading or kind for heading, kind in zip(headings, kinds, strict=True)) + "\n"
    rows = "\n".join(",".join(map(str, row)) for row in zip(*(COLUMNS[kind] for kind in kinds), strict=True))
    return read_text(above + (header if any(headings) else "") + rows)


def origin_of(table):
    return table.origin(table.label, table.features_for(table.label))


def roles(table):
    origin = origin_of(table)
    features = " ".join(table.columns[k] for k in table.features_for(table.label))
    return origin.label, features, {each.column: each.reason for each in origin.ignored}


@pytest.mark.parametrize(
    ("columns", "label", "features", "ignored"),
    [
        ("sex u v bought=binary", "bought", "u v", {"sex": "text"}),
        ("u v sex y=three", "y", "u v", {"sex": "text"}),
        ("Y=binary home=sex u v", "Y", "u v", {"home": "text"}),
        ("Survived=binary sex u v", "Survived", "u v", {"sex": "text"}),
        ("x=u y=binary kind=sex", "kind", "x y", {}),
        ("kind=sex x=u y=binary", "kind", "x y", {}),
        ("species=words u v smoker=mixed", "species", "u v smoker", {}),
        ("pet=words u v male=mixed", "pet", "u v male", {}),
        ("pet=words u v sex", "pet", "u v", {"sex": "text"}),
        ("u v target=binary species=words", "species", "u v", {"target": "repeats_label"}),
        ("u v class_id=three", "class_id", "u v", {}),
        ("name=names u v grade=three", "grade", "u v", {"name": "text"}),
        ("PassengerId=codes u v pet=words", "pet", "u v", {"PassengerId": "identifier"}),
        ("u v grade=three patient_id=subjects", "grade", "u v", {"patient_id": "identifier"}),
        ("u index=restarts v pet=words", "pet", "u v", {"index": "identifier"}),
        ("subject=pairs u v pet=words", "pet", "u v", {"subject": "identifier"}),
        ("bird=gaps u v pet=words", "pet", "u v", {"bird": "identifier"}),
        ("age=ages u Number=mixed pet=words", "pet", "age u Number", {}),
        ("index=u v pet=words", "pet", "index v", {}),
        ("gaps u v words", "class", "x1 x2", {"column 1": "identifier"}),
        ("restarts u v binary", "class", "x1 x2", {"column 1": "identifier"}),
        ("codes words u v", "class", "x1 x2", {"column 1": "identifier"}),
        ("prices u v words", "class", "x1 x2 x3", {}),
        ("ages u v words", "class", "x1 x2 x3", {}),
        ("u v grade=three is_train=mixed", "grade", "u v", {"is_train": "test_rows"}),
        ("u v grade=three set=part", "grade", "u v", {"set": "test_rows"}),
        ("u v binary part", "class", "x1 x2", {"column 4": "test_rows"}),
        ("u v train=truth", None, "u v", {"train": "test_rows"}),
        ("u v grade=binary fold=three", "grade", "u v", {"fold": "split"}),
        ("day=dates u v grade=three", "grade", "u v", {"day": "text"}),
        ("u ticket=tickets pet=words", "pet", "u", {"ticket": "text"}),
        ("u customerid=ages pet=words", "pet", "u", {"customerid": "identifier"}),
        ("bought=binary u v sex", "bought", "u v", {"sex": "text"}),
        ("sex u v bought=binary note=names", "bought", "u v", {"sex": "text", "note": "text"}),
        ("u v test=binary", "test", "u v", {}),
        ("u v y=binary test=mixed", "y", "u v", {"test": "test_rows"}),
        ("u v bought=binary test=mixed", "bought", "u v", {"test": "test_rows"}),
        ("grade=three u v Test=mixed", "grade", "u v", {"Test": "test_rows"}),
        ("u v grade=three holdout=mixed", "grade", "u v", {"holdout": "test_rows"}),
        ("u v grade=three testset=marks", "grade", "u v", {"testset": "test_rows"}),
        ("u v grade=three split=only_test", "grade", "u v", {"split": "test_rows"}),
        ("u v test=binary is_train=mixed", "test", "u v", {"is_train": "test_rows"}),
        ("births=pairs u v age=ages test=binary", "test", "births u v age", {}),
        ("day=dotted u v pet=words", "pet", "u v", {"day": "text"}),
        ("StartDate=serials day=ages u pet=words", "pet", "day u", {"StartDate": "date"}),
        ("year=years failed=binary u v", "failed", "year u v", {}),
        ("years binary u v", "class", "x1 x2 x3", {}),
        ("month=months u grade=three v pet=words", "pet", "u grade v", {"month": "text"}),
    ],
)
def test_roles(columns, label, features, ignored):
    assert roles(table_of(columns)) == (label, features, ignored)


@pytest.mark.parametrize(
    ("flag", "test"), [("is_train=mixed", "0"), ("isTest=mixed", "1"), ("train=truth", "F"), ("set=part", "Test")]
)
def test_the_table_remembers_which_rows_are_for_testing(flag, test):
    assert table_of(f"u {flag} class=words").split == Split(1, test)


def test_a_column_called_test_is_the_flag_once_another_label_is_chosen():
    table = table_of("u pairs v test=mixed")
    assert (table.label, table.features_for(1), len(table.to_problem(1, (0, 2)).test)) == (3, (0, 2), 8)


def test_a_row_of_totals_is_no_class_and_spoils_no_guess():
    rows = "".join(f"{'FM'[k % 2]},{k / 8},{k // 150}\n" for k in range(300))
    table = read_text(f"sex,u,bought\n{rows}Total,5606.25,150")
    problem = table.to_problem(table.label, table.features_for(table.label))
    assert ([(each.name, len(each.points)) for each in problem.classes], problem.unlabelled) == (
        [("0", 150), ("1", 150)],
        1,
    )


def test_arff_types_count():
    types = {"u": "real", "ward": "{1,2,3}", "sex": "{F,M}", "ill": "{0,1}", "visits": "integer"}
    above = "".join(f"@attribute {name} {kind}\n" for name, kind in types.items()) + "@data\n% it's a comment\n"
    table = table_of("u three sex binary mixed", above)
    assert roles(table) == ("ill", "u visits", {"ward": "nominal", "sex": "text"})


@pytest.mark.parametrize(
    "above",
    [
        "u,kind,batch,age,sex\nc,d,c,continuous,F M\n,class,i,,\n",
        "C#u,cD#kind,i#batch,age,D#sex\n",
    ],
)
def test_oranges_headers(above):
    table = table_of("u three mixed ages sex", above)
    assert (table.rows, roles(table)) == (ROWS, ("kind", "u age", {"batch": "declared", "sex": "text"}))


def test_oranges_row_of_roles_may_be_empty():
    table = table_of("u three v", "u,kind,v\nc,d,c\n,,\n")
    assert (table.rows, roles(table)) == (ROWS, ("kind", "u v", {}))


def test_a_doubtful_label_is_said_with_the_way_to_change_it():
    table = table_of("id=count sex u v bought=binary")
    assert plain_text(origin_blocks(origin_of(table), on_command_line=True)).splitlines() == [
        "  The class is in the column “bought”.",
        "  The class could also be in “sex”. To change it, add an option such as --label sex.",
        "  Ignored (identifier): “id”.",
        "  Ignored (text): “sex”.",
    ]
    assert origin_json(table.origin(1, [2])) == {
        "label": "sex",
        "other_labels": [],
        "ignored": [
            {"column": "id", "reason": "identifier"},
            {"column": "v", "reason": "not_chosen"},
            {"column": "bought", "reason": "not_chosen"},
        ],
    }


def test_a_column_called_class_leaves_no_doubt():
    assert origin_of(table_of("sex u v class=three")).other_labels == ()


def test_a_nameless_label_is_told_by_its_number():
    assert plain_text(origin_blocks(origin_of(table_of("three u v")))) == "  The class is in column 1."
