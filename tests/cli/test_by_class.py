"""Priors and losses go to the classes that the user means."""

import re

import pytest

from gdgui.cli import main
from gdgui.cli.dispatch import shared_parser
from gdgui.cli.options import load
from gdgui.io.decks.deck import write_deck


@pytest.fixture
def table(tmp_path):
    def write(*labels):
        rows = (f'{k}.5,{k % 3}.25,"{label}"\n' for k, label in enumerate(labels * 4))
        (tmp_path / "t.csv").write_text("u,v,class\n" + "".join(rows), "utf-8")
        return str(tmp_path / "t.csv")

    return write


def loaded(*arguments):
    return load(shared_parser("report", "").parse_args(arguments))


@pytest.mark.parametrize(
    ("labels", "priors"),
    [
        (("1", "0"), "1=0.1,0=0.9"),
        (("0", "1"), "0.9,0.1"),
        (("1", "-1"), "-1=9/10,+1=10%"),
        (("2.0", "1.0"), "2=0.1, 1=0.9"),
        (("<=50K", ">50K"), ">50K=0.1,<=50K=0.9"),
        (("yes, often", "No"), "no=0.1,yes, often=0.9"),
    ],
)
def test_priors(table, labels, priors):
    members = loaded(table(*labels), "--priors", priors)[0].analysis.members
    assert [each.prior for each in members] == pytest.approx([0.9, 0.1])


@pytest.mark.parametrize("losses", ["0=0,1,2;1=3,0,4;2=5,6,0", "2=0,5,6;0=2,0,1;1=4,3,0"])
def test_the_columns_of_losses_follow_the_named_rows(table, losses):
    assert loaded(table("2", "0", "1"), "--losses", losses)[0].problem.losses == ((0, 1, 2), (3, 0, 4), (5, 6, 0))


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--priors", "0.9,0.1", "--priors 0=P,1=P"),
        ("--losses", "0,1;5,0", '--losses "0=0,L;1=L,0"'),
        ("--priors", "0=0.9,2=0.1", "no class is called “2”"),
        ("--priors", "0=0.9", "lacks “1”"),
        ("--priors", "0=0.9,0.0=0.1", "twice"),
        ("--priors", "0=0.9,0.1", "name every class"),
        ("--priors", "0=0.9,1=0.9", "sum to 1"),
        ("--losses", "1=5,0;0=0,1", r"columns follow the rows \(1, 0\)"),
        ("--losses", "1=0,5;0=1", "a row and a column"),
    ],
)
def test_refusals(table, capsys, option, value, words):
    assert main(["report", table("1", "0"), option, value]) == 2
    assert re.search(words, capsys.readouterr().err)


def test_a_deck_takes_names_or_its_own_order(table, tmp_path):
    write_deck(tmp_path / "a.gdeck", loaded(table("1", "0")))
    for priors in ("0.9,0.1", "1=0.1,0=0.9"):
        classes = loaded(str(tmp_path / "a.gdeck"), "--priors", priors)[0].problem.classes
        assert {each.name: each.weight for each in classes} == {"0": 0.9, "1": 0.1}
