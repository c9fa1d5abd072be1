"""The working as equations, with the numbers in."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Translate, phrase
from statpr_core.maths.metrics import ratio
from statpr_core.models.classifiers.forms import term_heading
from statpr_core.working.arithmetic import Worked
from statpr_core.working.boundary import Boundary
from statpr_core.working.direction import Projected
from statpr_core.working.notation import (
    MINUS,
    PLUS,
    TIMES,
    Equation,
    Over,
    Piece,
    Plain,
    Symbol,
    equal,
    latex_of,
    number,
    summed,
    text_of,
    vector,
    words,
)
from statpr_core.working.point import PointWorking
from statpr_core.working.shares import share_equation

MOST_TERMS = 15  # of a long sum on show; a copy has them all
MOST_SHARES = 2  # worked out at a point; their own table has them all
MOST_PRODUCTS = 6  # of a weighted sum

_J = Symbol("J(w)", "J(w)")
_G = Symbol("g(x)", "g_k(x)")
_G_TERMS = Symbol(
    "(x − μ)ᵀ Σ⁻¹ (x − μ) + ln|Σ| − 2 ln P", r"(x - \mu_k)^{T} \Sigma_k^{-1} (x - \mu_k) + \ln|\Sigma_k| - 2 \ln P_k"
)
_DENSITY = Symbol("p(x | k)", r"p(x \mid k)")
_MIXTURE = Symbol("Σ w_j p_j(x)", r"\Sigma_j \, w_j \, p_j(x)")
_SCORE = Symbol("s(x)", "s_k(x)")
_WEIGHTED_SUM = Symbol("b + wᵀ x", "b_k + w_k^{T} x")
_SOFTMAX = Symbol("exp s_k / Σ exp s_j", r"\frac{\exp s_k}{\sum_j \exp s_j}")
_POSTERIOR = Symbol("P(k | x)", r"P(k \mid x)")
_BAYES = Symbol("P p(x | k) / p(x)", r"\frac{P_k \, p(x \mid k)}{p(x)}")
_AGREEMENTS = {"pₒ": Symbol("pₒ", "p_o"), "pₑ": Symbol("pₑ", "p_e")}

# The formula behind each of the discriminant tables. A divisor depends on the settings, so the caption gives it.
TABLE_FORMULAS = {
    "means": Symbol("μ_k = Σ x / n_k", r"\mu_k = \frac{1}{n_k} \sum_{x \in k} x"),
    "deviations": Symbol("s_kj = √(Σ_k)_jj", r"s_{kj} = \sqrt{(\Sigma_k)_{jj}}"),
    "pooled_covariance": Symbol("Σ ∝ S_W", r"\Sigma \propto S_W"),
    "class_covariance": Symbol("Σ_k ∝ Σ (x − μ_k)(x − μ_k)ᵀ", r"\Sigma_k \propto \sum (x - \mu_k)(x - \mu_k)^{T}"),
    "within": Symbol("S_W = Σ Σ (x − μ_k)(x − μ_k)ᵀ", r"S_W = \sum_k \sum_{x \in k} (x - \mu_k)(x - \mu_k)^{T}"),
    "between": Symbol("S_B = Σ n_k (μ_k − μ)(μ_k − μ)ᵀ", r"S_B = \sum_k n_k (\mu_k - \mu)(\mu_k - \mu)^{T}"),
    "univariate": Symbol(
        "F = ((S_B)_jj / (K − 1)) / ((S_W)_jj / (N − K))", r"F_j = \frac{(S_B)_{jj} / (K - 1)}{(S_W)_{jj} / (N - K)}"
    ),
    "eigenvalues": Symbol(
        "S_B w = λ S_W w, r = √(λ / (1 + λ))", r"S_B w = \lambda S_W w, \quad r = \sqrt{\lambda / (1 + \lambda)}"
    ),
    "wilks": Symbol("Λ = Π 1 / (1 + λ_i)", r"\Lambda = \prod_i \frac{1}{1 + \lambda_i}"),
    "raw_coefficients": Symbol("LD = wᵀ x − wᵀ μ", r"\mathrm{LD} = w^{T} x - w^{T} \mu"),
    "standardized_coefficients": Symbol("w_j √Σ_jj", r"w_j \sqrt{\Sigma_{jj}}"),
    "structure": Symbol(
        "(S_W w)_j / √((S_W)_jj wᵀ S_W w)", r"r_j = \frac{(S_W w)_j}{\sqrt{(S_W)_{jj} \, w^{T} S_W w}}"
    ),
    "centroids": Symbol("wᵀ (μ_k − μ)", r"w^{T} (\mu_k - \mu)"),
    "distances": Symbol(
        "D² = δᵀ Σ⁻¹ δ, F = D² · n_i n_j / (n_i + n_j) · (ν − d + 1) / (ν d)",
        r"D^2 = \delta^{T} \Sigma^{-1} \delta, \quad F = D^2 \frac{n_i n_j}{n_i + n_j} \frac{\nu - d + 1}{\nu d}",
    ),
    "classification": Symbol(
        "μ_kᵀ Σ⁻¹ x − ½ μ_kᵀ Σ⁻¹ μ_k + ln P_k",
        r"\mu_k^{T} \Sigma^{-1} x - \tfrac{1}{2} \mu_k^{T} \Sigma^{-1} \mu_k + \ln P_k",
    ),
    "box_m": Symbol(
        "M = (N − K) ln|Σ| − Σ (n_k − 1) ln|Σ_k|", r"M = (N - K) \ln|\Sigma| - \sum_k (n_k - 1) \ln|\Sigma_k|"
    ),
}


def direction_equations(projected: Projected, best: float, translate: Translate = str) -> list[Equation]:
    """Two classes along w, and the J of Fisher's direction."""
    fraction = Over([number(projected.between)], [number(projected.within)])
    between, within = words(translate(phrase("Between"))), words(translate(phrase("Within")))
    gap = summed([projected.means[0], -projected.means[1]])
    return [
        equal(_J, Over([between], [within]), fraction, number(projected.j)),
        equal(between, Symbol("(m₁ − m₂)²", "(m_1 - m_2)^2"), Plain(f"({text_of(gap)})²", f"({latex_of(gap)})^2")),
        equal(within, Symbol("s₁² + s₂²", "s_1^2 + s_2^2"), summed(projected.scatters.tolist())),
        equal(Symbol("w", "w"), vector(projected.w.round(12).tolist(), ".3f")),
        equal(words(translate(phrase("Threshold"))), number(projected.threshold, ".4g", translate)),
        equal(words(translate(phrase("Greatest J"))), number(best)),
    ]


def kept_equations(eigenvalues: Floats, kept: int, translate: Translate = str) -> list[Equation]:
    """J of the first axes, and its share."""
    j, total = float(eigenvalues[:kept].sum()), float(eigenvalues.sum())
    trace = Symbol("Tr{(Wᵀ S_W W)⁻¹ (Wᵀ S_B W)}", r"\mathrm{Tr}\{(W^{T} S_W W)^{-1} (W^{T} S_B W)\}")
    terms = [summed(eigenvalues[:kept].tolist())] if 1 < kept <= 6 else []
    share = number(float(ratio(j, total)), ".2%", translate)
    return [
        equal(Symbol("J(W)", "J(W)"), trace, *terms, number(j)),
        equal(words(translate(phrase("Share kept"))), Over([number(j)], [number(total)]), share),
    ]


def point_equations(working: PointWorking, k: int) -> list[Equation]:
    """Class k's g or weighted sum, if the model has one, and its posterior, worked out as the model gets it."""
    equations = [equal(Symbol("k", "k"), words(working.classes[k]))]
    if "g" in working.terms:
        *terms, g = (float(column[k]) for column in working.terms.values())
        equations.append(equal(_G, _G_TERMS, summed(terms), number(g)))
    if term_heading(1) in working.terms:
        parts = [float(column[k]) for column in working.terms.values() if column[k]]
        equations.append(equal(_MIXTURE, *([summed(parts)] if len(parts) > 1 else []), number(sum(parts))))
    if working.levels:
        equations += [
            share_equation(table, level, k, working.classes[k]) for table, level in working.levels[:MOST_SHARES]
        ]
        if len(working.terms) > 1 and (product := working.densities) is not None:
            factors = [piece for term in working.terms.values() for piece in (TIMES, number(term[k]))][1:]
            factors = (
                factors if len(working.terms) <= MOST_TERMS else [*factors[: 2 * MOST_TERMS], Plain("…", r"\dots")]
            )
            equations.append(equal(_DENSITY, factors, number(product[k])))
    score = number(working.scores[k], ".6g")
    if working.weighted:
        weights, inputs, constants = working.weighted
        equations.append(equal(_SCORE, _WEIGHTED_SUM, _products(weights[k], inputs, constants[k]), score))
    if working.posteriors is None:
        return equations if working.weighted else [*equations, equal(_SCORE, score)]
    steps: list[Piece] = [_SOFTMAX] if working.weighted else []
    if (densities := working.densities) is not None and np.isfinite(densities).all():
        evidence = float(working.priors @ densities)
        if evidence > 0 and np.allclose(working.priors * densities / evidence, working.posteriors):
            steps = [_BAYES, Over([number(working.priors[k]), TIMES, number(densities[k])], [number(evidence)])]
    return [*equations, equal(_POSTERIOR, *steps, number(working.shown_posteriors[k], ".6g"))]


def _products(weights: Floats, inputs: Floats, constant: float) -> list[Piece]:
    """The constant, and then each weight times its feature."""
    pieces: list[Piece] = [number(constant)]
    for weight, value in zip(weights[:MOST_PRODUCTS].tolist(), inputs.tolist(), strict=False):
        factor = number(value) if value >= 0 else vector([value])
        pieces += [MINUS if weight < 0 else PLUS, number(abs(weight)), TIMES, factor]
    return pieces + [PLUS, Plain("…", r"\cdots")] * (len(weights) > MOST_PRODUCTS)


def boundary_equations(boundary: Boundary) -> list[Equation]:
    """The equation, then the roots of a quadratic in one feature."""
    whole = Equation([Plain(part) for part in boundary.parts(most=MOST_TERMS)], (boundary.text, boundary.latex))
    if len(boundary.features) > 1 or boundary.a is None or boundary.coefficients[0] is None:
        return [whole]
    places = boundary.crossings()
    return [whole, *(equal(words(boundary.features[0]), number(x, f".{boundary.digits}g")) for x in places)]


def metric_equation(worked: Worked, translate: Translate = str) -> Equation:
    def side(text: str) -> list[Piece]:
        terms = text.split(" + ")
        text = " + ".join([*terms[:6], "…"]) if len(terms) > 7 else text
        return [_AGREEMENTS.get(token, Plain(token)) for token in text.split()]

    named = [_AGREEMENTS[worked.symbol]] if worked.symbol else []
    fractions = [Over(side(top), side(bottom)) for top, bottom in worked.fractions]
    shown = equal(words(worked.title), *named, *fractions, number(worked.value, ".4g", translate))
    return Equation(shown.pieces, (lambda: worked.text, lambda: worked.latex))
