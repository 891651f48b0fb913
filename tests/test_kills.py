from tools.kills import survive


def test_killing_two_copies_on_one_data_folder_loses_no_announced_result(tmp_path):
    announced, faults = survive(tmp_path, kills=6)
    assert announced >= 6 and faults == []
