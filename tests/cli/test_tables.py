import json

import pytest

from gdgui.cli import main


@pytest.fixture
def files(tmp_path):
    for name, text in {"well": "1;2\n0,5;1\n1,5;3\n2;1\n", "ill": "1;2\n5;6,5\n6;8\n7,5;6\n"}.items():
        (tmp_path / f"{name}.csv").write_text(text)
    return str(tmp_path / "well.csv"), str(tmp_path / "ill.csv")


def test_options_may_stand_between_the_files(files, capsys):
    assert main(["report", files[0], "--header", "yes", "--json", "--criterion", "bic", files[1]]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [(each["name"], each["count"]) for each in report["classes"]] == [("well", 3), ("ill", 3)]
    assert (report["features"], report["label"], report["criterion"]) == (["1", "2"], None, "bic")


def test_a_file_given_twice_is_refused(files, capsys):
    assert main(["report", files[0], files[0]]) == 2
    assert "given twice" in capsys.readouterr().err


def test_the_report_names_the_label_and_what_is_ignored(tmp_path, capsys):
    rows = [f"{k};{'ŽM'[k % 2]};{k * 7 % 5},5;{k * 3 % 7};{int(k > 6)}" for k in range(1, 13)]
    (tmp_path / "a.csv").write_text("\n".join(["id;pohlaví;věk;příjem;koupil", *rows]), "cp852")
    command = ["report", str(tmp_path / "a.csv"), "--encoding", "cp852"]
    assert main(command) == 0
    text = capsys.readouterr().out
    assert "column “koupil”" in text and "--label pohlaví" in text and "(identifier): “id”" in text
    assert main([*command, "--label", "pohlaví", "--json"]) == 0
    assert [each["name"] for each in json.loads(capsys.readouterr().out)["classes"]] == ["M", "Ž"]
