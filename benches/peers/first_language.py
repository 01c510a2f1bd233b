"""scikit-learn's side of benches/first-language.js. Prints JSON."""

import json
import statistics
import sys
import time

import numpy
from sklearn.datasets import load_svmlight_file
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC


def milliseconds(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return 1000 * (time.perf_counter() - start)


def identify(corpus, inputs):
    """For each set of texts, the time for a text: in a call of its own, and in one call for all."""
    essays = [json.loads(line) for line in open(corpus, encoding="utf-8")]
    options = {"min_df": 2, "sublinear_tf": True}
    words = TfidfVectorizer(ngram_range=(1, 4), token_pattern=r"\w+|[^\w\s]", **options)
    characters = TfidfVectorizer(ngram_range=(2, 4), analyzer="char", **options)
    model = make_pipeline(make_union(words, characters), LinearSVC(dual=True))
    model.fit([essay["text"] for essay in essays], [essay["l1"] for essay in essays])
    # Otherwise every call copies all the weights.
    model[-1].coef_ = numpy.asfortranarray(model[-1].coef_)
    score = model.decision_function
    return [
        {
            "alone": statistics.median(milliseconds(score, [text]) for text in texts),
            "together": min(milliseconds(score, texts) for _ in range(3)) / len(texts),
        }
        for texts in json.load(open(inputs, encoding="utf-8"))
    ]


def train(path):
    """The time that LinearSVC takes on a matrix, and the objective that it reaches."""
    matrix, labels = load_svmlight_file(path)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    svm = LinearSVC(dual=True, C=1, tol=1e-4)
    seconds = milliseconds(svm.fit, matrix, labels) / 1000
    signs = numpy.where(labels[:, None] == svm.classes_, 1, -1)
    losses = numpy.maximum(0, 1 - signs * svm.decision_function(matrix)) ** 2
    penalty = ((svm.coef_**2).sum() + (svm.intercept_**2).sum()) / 2
    return {"seconds": seconds, "objective": penalty + losses.sum()}


print(json.dumps({"identify": identify, "train": train}[sys.argv[1]](*sys.argv[2:])))
