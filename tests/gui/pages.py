"""Reading the docks that have pages."""


def page_of(app, dock, title):
    panel = app.panel(dock)
    turn_to(app, panel.switch, title)
    return panel.page


def turn_to(app, switch, title):
    index = switch.choice.findText(title)
    assert index >= 0, title
    if switch.tabs.isVisible():
        app.click(switch.tabs.mapTo(app.window, switch.tabs.tabRect(index).center()))
    elif switch.list.isVisible():
        switch.list.scrollToItem(item := switch.list.item(index))
        app.click(switch.list.viewport().mapTo(app.window, switch.list.visualItemRect(item).center()))
    else:
        app.choose(switch.choice, title)


def result_of(formula, subject):
    """The number at the end of the equation on show that starts with the subject."""
    line = next(line for line in formula.shown() if line.startswith(subject))
    return float(line.rsplit(" = ", 1)[1].replace("−", "-"))
