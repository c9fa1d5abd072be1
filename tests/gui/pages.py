"""Reading the docks that have pages."""


def page_of(app, dock, title):
    panel = app.panel(dock)
    app.choose(panel.choice, title)
    return panel.page


def result_of(formula, subject):
    """The number at the end of the equation on show that starts with the subject."""
    line = next(line for line in formula.shown() if line.startswith(subject))
    return float(line.rsplit(" = ", 1)[1].replace("−", "-"))
