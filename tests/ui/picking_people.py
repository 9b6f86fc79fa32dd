from tests.ui.driver import click, dialog


def pick_people(chooser, names):
    """From a club's menu of people, by way of its entry for somebody new."""
    chooser.choices.aboutToShow.emit()
    chooser.choices.actions()[-1].trigger()
    asking = dialog(chooser.window())
    asking.name.setText(names)
    click(asking, "Done")
