from tests.support.screens import open_screen, rerun, words


def test_with_no_folder_it_says_where_the_data_is():
    assert "xueqingpeng/trading-analysis" in words(open_screen("replication"))


def test_it_shows_the_table_and_each_snapshots_plans(folder):
    screen = open_screen("replication")
    screen = rerun(screen.text_input[0].set_value(str(folder)))
    assert len(screen.selectbox[0].options) == 7
    assert all(part in words(screen) for part in ("100.00", "61.20", "Go online.", "−20"))


def test_a_wrong_folder_is_named(tmp_path):
    screen = rerun(open_screen("replication").text_input[0].set_value(str(tmp_path / "nowhere")))
    assert "nowhere" in words(screen)


def test_the_hotel_shows_both_sellers_and_the_invalid_design():
    shown = words(open_screen("replication", paper="Hotel"))
    assert all(part in shown for part in ("profit-maximiser", "forced-bundle", "stamp invalid"))


def test_a_folder_in_quotation_marks_is_found_and_too_long_a_name_is_explained(folder):
    screen = rerun(open_screen("replication").text_input[0].set_value(f'"{folder}"'))
    assert "Go online." in words(screen)
    assert "not a usable path" in words(rerun(screen.text_input[0].set_value("x" * 300)))
