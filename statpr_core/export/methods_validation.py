"""The end of the methods paragraph: how the performance and its uncertainty were estimated."""

from collections.abc import Iterator

from statpr_core.analysis.repeats import repeat_count
from statpr_core.analysis.roc import aucs
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.performance import held_out_performance, positive_class
from statpr_core.evaluation.results import Results
from statpr_core.export.methods_topics import Topics
from statpr_core.maths.splitters import GivenFolds
from statpr_core.version import VERSION


def validation_name(results: Results, tr: Translate = str) -> str:
    """How the rows were held out, as a noun."""
    rows = results.dataset.rows
    if isinstance(rows.splitter, GivenFolds):
        return tr(phrase("cross-validation on {folds} predefined folds")).format(folds=rows.part_count)
    if rows.splitter.has_folds:
        return tr(phrase("stratified {folds}-fold cross-validation")).format(folds=rows.part_count)
    if rows.splitter.cross_validates and rows.groups is not None:
        return tr(phrase("leave-one-group-out cross-validation"))
    if rows.splitter.cross_validates:
        return tr(phrase("leave-one-out cross-validation"))
    if rows.splitter.uses_test_file:
        return tr(phrase("validation on a separate test set"))
    return tr(phrase("hold-out validation") if rows.has_test_part else phrase("resubstitution"))


class ValidationTopics(Topics):
    """The sentences on the validation, the intervals and the tests."""

    def validation(self) -> Iterator[str]:
        splitter, held = self.rows.splitter, int(HeldOutRows(self.results).sizes.sum())
        if not splitter.holds_out:
            yield self.say(phrase("Performance was measured on the training samples themselves, so it is optimistic."))
            return
        if splitter.uses_test_file and self.loaded and self.loaded.test:
            text = phrase("Performance was estimated on a separate test set ({name}; n = {count:,}).")
            yield self.say(text, name=self.loaded.test.name, count=held)
            for code in ("test-dropped", "test-other", "test-unseen", "copies-in-test"):
                yield from [self.notes[code].worded(self.tr)] if code in self.notes else []
            yield from self.noted(
                "groups-in-test",
                phrase("Some test samples (n = {count:,}) shared their “{column}” with training samples."),
            )
        elif splitter.has_test_part:
            text = phrase(
                "Performance was estimated on a stratified random hold-out of {share:.0%} (n = {count:,}), "
                "and the other {rest:,} samples trained the model."
            )
            yield self.say(text, share=self.project.validation.held_out_share, count=held, rest=len(self.rows) - held)
        else:
            yield self.say(
                phrase("Performance was estimated by {method}."), method=validation_name(self.results, self.tr)
            )
        grouped = phrase("Samples with the same “{column}” ({count:,} groups) were always held out together.")
        if splitter.uses_test_file:
            grouped = phrase("The training samples were grouped by “{column}” ({count:,} groups).")
        yield from self.noted("groups", grouped)
        replicates = phrase("Replicates, as marked by “{column}”, were grouped ({count:,} groups).")
        yield from self.noted("replicates", replicates)
        yield from self.noted("copies", phrase("Duplicate samples (n = {count:,}) were grouped with their originals."))
        if splitter.cross_validates:
            yield self.say(
                phrase("All preprocessing and fitting were repeated in each fold, without its held-out samples.")
            )
        else:
            yield self.say(phrase("All preprocessing and fitting used the training samples alone."))
        shared = phrase("The automatic choice was made once for each fifth of the samples, without that fifth.")
        yield from self.noted("shared-search", shared)
        if (repeats := repeat_count(self.results)) > 1:
            text = phrase(
                "The cross-validation was run {count} times with different folds: the rates are those of the first, "
                "and the spread over all of them is also given."
            )
            yield self.say(text, count=repeats)

    def uncertainty(self) -> Iterator[str]:
        if positive_class(self.results) is None:
            text = phrase(
                "The 95% confidence intervals are Wilson's for rates, "
                "and DeLong's for each class's area under the ROC curve (AUC) against the rest."
            )
        else:
            text = phrase(
                "The 95% confidence intervals are Wilson's for rates, Donner and Zou's for likelihood ratios, "
                "and DeLong's for the area under the ROC curve (AUC)."
            )
        yield self.say(text)
        areas, positive = list(aucs(self.results).values()), positive_class(self.results)
        if 1 in (areas if positive is None else [areas[positive]]):
            yield self.say(phrase("An AUC of 1 has Wilson's interval instead."))
        if HeldOutRows(self.results).groups is not None:
            text = phrase(
                "They count groups, not samples (Kish's effective number; Obuchowski's variance for the AUC)."
            )
            yield self.say(text)
        if held_out_performance(self.results).at_priors:
            yield self.say(phrase("Rates are also given with each class weighted by its prior probability."))
        if count := self.project.validation.permutations:
            text = phrase(
                "Significance was tested by repeating the whole procedure on {count:,} permutations of the labels."
            )
            if self.rows.groups is not None:
                text = phrase(
                    "Significance was tested by repeating the whole procedure on {count:,} permutations of the labels "
                    "that respected the groups."
                )
            yield self.say(text, count=count)
        text = phrase("The analysis was carried out in StatPR {version}, with the random seed {seed}.")
        yield self.say(text, version=VERSION, seed=self.project.seed)
