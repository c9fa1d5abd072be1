"""The features that `bench_features` times: for each, its table, and how each way of working asks for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pandas as pd
from PySide6.QtWidgets import QPushButton
from scipy.io import arff, loadmat
from scipy.signal import savgol_filter
from sklearn import metrics, model_selection
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis as LDA
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Perceptron, RidgeClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler, scale
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import statpr_core
from statpr_core.formats import read_table
from statpr_core.labs.builtin import find_lab
from statpr_core.storage.open_any import open_project
from statpr_gui.export.dialog import FigureDialog
from statpr_gui.export.report_dialog import ReportDialog
from statpr_gui.labs.grading import grade
from tests.benchmarks.feature_tables import LAB, as_pixels, counted, in_levels, in_triplicate, with_gaps, with_sheets


def tall(rows, features):
    return (rows, features), (10 * rows, features)


def wide(rows, features):
    return (rows, features), (rows, 10 * features)


def call(function, **more):
    return lambda case: function(case.X, case.y, **case.options, **more)


def by_label(case):
    return statpr_core.validate(case.frame, label="class", **case.options)


def folded(*steps, cv=10, **more):
    """scikit-learn's held-out predictions."""
    return lambda case: model_selection.cross_val_predict(make_pipeline(*steps), case.X, case.y, cv=cv, **more)


def on_arrays(function, *before, **more):
    return lambda case: function(*before, case.X.to_numpy(), case.y.to_numpy(), **more)


def by_specimen(case):
    X, cv = case.X.drop(columns="specimen"), model_selection.StratifiedGroupKFold(10)
    return model_selection.cross_val_predict(LDA(), X, case.y, groups=case.X["specimen"], cv=cv)


def searched(step, parameter, values):
    search = model_selection.GridSearchCV(make_pipeline(step, LDA()), {parameter: values})
    return on_arrays(model_selection.cross_val_predict, search, cv=10)


def roc(case):
    return metrics.roc_curve(case.y == "c1", folded(LDA(), method="predict_proba")(case)[:, 1])


def predicted_file(case):
    frame = pd.read_csv(case.file)
    posteriors = LDA().fit(frame[case.X.columns], frame["class"]).predict_proba(pd.read_csv(case.file)[case.X.columns])
    pd.DataFrame(posteriors).to_csv(case.folder / "peer.csv")


def page(dock, topic=""):
    return lambda app, case: app.window.docks[dock].go_to(topic)


def exported(command, dialog=None):
    """An export, with the default button of its dialog pressed once any preview is ready."""

    def act(app, case):
        getattr(app.window.exporter(), command)()
        if dialog:
            app.settle(600)
            buttons = app.window.findChildren(dialog)[-1].findChildren(QPushButton)
            next(button for button in buttons if button.isDefault()).click()

    return act


def predict_and_export(app, case):
    app.panel("predict").open(case.file)
    app.settle(600)
    app.panel("predict").export()


@dataclass(frozen=True)
class Feature:
    name: str
    sizes: tuple
    options: dict = field(default_factory=dict)
    peer: Callable | None = None
    window: Callable | None = None  # what is done once the file is open; without it, the opening is timed
    api: Callable | None = field(default=call(statpr_core.validate))
    command: str = "analyze {file} --json"
    change: Callable = bool
    classes: int = 3
    suffix: str = ".csv"


def prepared(name, function):
    return Feature(f"prepare {name}", wide(70, 130), {"prepare": name}, folded(FunctionTransformer(function), LDA()))


def model(name, sizes, *peer):
    return Feature(f"model {name}", sizes, {"model": name}, folded(StandardScaler(), *peer) if peer else None)


def reader(name, sizes, suffix, peer):
    read = lambda case: read_table(case.file)  # noqa: E731
    return Feature(f"read {name}", sizes, {}, peer and (lambda case: peer(case.file)), api=read, suffix=suffix)


def in_window(name, sizes, act, options=None, command="", **more):
    return Feature(name, sizes, options or {}, window=act, api=None, command=command, **more)


def shares(X):
    return X / X.to_numpy().sum(axis=1, keepdims=True)


ONE_HOT = OneHotEncoder(drop="first", sparse_output=False, handle_unknown="ignore")
COMPARED = "compare {file} --models lda,qda,naive,logistic"
REPEATED = model_selection.RepeatedStratifiedKFold(n_splits=10, n_repeats=7)
FEATURES = [
    Feature("groups", tall(690, 13), {}, by_specimen, api=by_label, change=in_triplicate),
    Feature("gaps", tall(870, 23), {"fill_missing": True}, folded(SimpleImputer(), LDA()), change=with_gaps),
    Feature("categories", tall(730, 9), {}, folded(ONE_HOT, LDA()), change=in_levels),
    Feature("counts", tall(410, 4), api=by_label, change=counted),
    Feature("forty classes", tall(830, 11), {}, folded(LDA()), classes=40),
    prepared("log", np.log),
    prepared("sqrt", np.sqrt),
    prepared("share", shares),
    prepared("clr", lambda X: scale(np.log(X), axis=1, with_std=False)),
    prepared("snv", partial(scale, axis=1)),
    prepared("derivative", partial(savgol_filter, window_length=11, polyorder=2, deriv=1)),
    Feature("select 12 by F", wide(90, 370), {"select": "f", "keep": 12}, folded(SelectKBest(k=12), LDA())),
    Feature(
        "select by F, automatic", wide(90, 170), {"select": "f"}, searched(SelectKBest(), "selectkbest__k", [3, 30])
    ),
    Feature("select stepwise", tall(430, 37), {"select": "stepwise"}),
    Feature("select subsets", tall(170, 7), {"select": "subsets"}),
    Feature(
        "PCA, automatic",
        wide(70, 110),
        {"reduce": "pca"},
        searched(PCA(svd_solver="full"), "pca__n_components", [3, 20]),
    ),
    Feature("PLS, automatic", tall(310, 47), {"reduce": "pls"}),
    Feature("shrinkage", wide(110, 43), {"model": "qda"}),
    Feature(
        "repeats",
        tall(910, 14),
        {"repeats": 7},
        on_arrays(model_selection.cross_val_score, LDA(), cv=REPEATED),
        page("uncertainty"),
    ),
    Feature(
        "permutations",
        tall(330, 9),
        {"permutations": 19},
        on_arrays(model_selection.permutation_test_score, LDA(), cv=10, n_permutations=19),
        page("uncertainty"),
    ),
    Feature("intervals", tall(2_300, 6), window=page("uncertainty"), classes=2),
    Feature("threshold and ROC", tall(2_100, 7), {"threshold": 0.3}, roc, page("decisions"), classes=2),
    Feature(
        "ranking",
        wide(130, 290),
        {},
        on_arrays(f_classif),
        page("features", "ranking"),
        call(statpr_core.rank_features),
    ),
    Feature(
        "distances and tables",
        tall(530, 17),
        window=page("statistics"),
        api=lambda case: dict(call(statpr_core.analyze)(case).tables),
        command="analyze {file}",
        classes=11,
    ),
    Feature("assumptions", tall(610, 19), window=page("assumptions"), api=call(statpr_core.assumptions)),
    Feature(
        "casewise",
        tall(970, 8),
        api=call(statpr_core.casewise),
        command="analyze {file} --json --casewise {folder}/out.csv",
    ),
    Feature(
        "compare",
        tall(570, 12),
        window=page("compare", "models"),
        api=call(statpr_core.compare, models=COMPARED.split()[-1].split(",")),
        command=COMPARED,
    ),
    in_window("learning curve", tall(770, 12), page("compare", "n")),
    in_window("panel-size curve", wide(110, 190), page("features", "size")),
    model("logistic", tall(670, 21), LogisticRegression()),
    model("least-squares", tall(670, 21), RidgeClassifier()),
    model("perceptron", tall(670, 21), Perceptron()),
    model("mixture", tall(190, 5)),
    model("subspace", wide(130, 70)),
    model("svm", tall(170, 11), SVC()),
    model("tree", tall(170, 11), DecisionTreeClassifier()),
    Feature("model forest", tall(110, 7), {"model": "forest", "trees": 20}, folded(RandomForestClassifier(20))),
    model("network", tall(30, 5), MLPClassifier(16, "tanh", solver="lbfgs", alpha=0.3, max_iter=500)),
    in_window("training, step by step", tall(370, 2), page("training"), {"model": "perceptron"}),
    in_window("pictures", tall(190, 144), page("pictures", "eigenvectors"), change=as_pixels, classes=10),
    Feature(
        "predict",
        tall(3_100, 9),
        {},
        predicted_file,
        predict_and_export,
        lambda case: call(statpr_core.fit)(case).predict_proba(case.X),
        "predict {file} {file} -o {folder}/out.csv",
    ),
    reader("wide CSV", wide(60, 870), ".csv", pd.read_csv),
    reader("samples in columns", wide(50, 630), ".turned.csv", lambda path: pd.read_csv(path, index_col=0).T),
    reader("gzip", tall(3_700, 11), ".csv.gz", pd.read_csv),
    reader("xlsx", tall(730, 11), ".xlsx", partial(pd.read_excel, engine="calamine")),
    reader("SPSS", tall(1_900, 11), ".sav", pd.read_spss),
    reader("MATLAB", tall(1_900, 11), ".mat", loadmat),
    reader("npz", wide(70, 430), ".npz", None),
    reader("ARFF", tall(1_900, 11), ".arff", arff.loadarff),
    Feature("open a project", tall(4_300, 13), api=lambda case: open_project(case.file), suffix=".statpr"),
    in_window("save a project", wide(70, 430), lambda app, case: app.window.saving.save_to(case.folder / "out.statpr")),
    in_window("export a figure", tall(1_700, 6), exported("figure", FigureDialog)),
    in_window(
        "export a report", tall(590, 14), exported("report", ReportDialog), command="report {file} -o {folder}/out.pdf"
    ),
    in_window("export a workbook", tall(470, 10), exported("all_tables"), command="report {file} -o {folder}/out.xlsx"),
    in_window(
        "export a wide workbook", wide(50, 170), exported("all_tables"), command="report {file} -o {folder}/out.xlsx"
    ),
    in_window("export a script", tall(1_700, 12), exported("script")),
    in_window(
        "mark answer sheets",
        tall(6, 2),
        lambda app, case: grade(app.window, find_lab(LAB), case.folder / "sheets"),
        command=f"grade {LAB} {{folder}}/sheets",
        change=with_sheets,
    ),
]
