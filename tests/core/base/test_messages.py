import pickle

from statpr_core.base.messages import Note, listed


def test_a_list_in_a_note_takes_the_comma_of_its_language_and_names_keep_theirs():
    note = Note("names", "{names}.", names=listed(["a, b", "c", "d", "e"], 2))
    assert str(note) == "a, b, c, … (+2)."
    for each in (note, pickle.loads(pickle.dumps(note))):
        assert each.worded(lambda text: {", ": "、"}.get(text, text)) == "a, b、c、… (+2)."
