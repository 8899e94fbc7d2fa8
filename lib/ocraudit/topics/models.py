"""The four models of Walker, Ringger and Seppi (2013, section 3). They differ in their model of time."""

from numbers import Real
from typing import Any, Literal

from numpy.typing import NDArray

from ocraudit.topics.arrays import FloatArray
from ocraudit.topics.beta import BetaDensities
from ocraudit.topics.corpus import Documents
from ocraudit.topics.errors import ParameterError
from ocraudit.topics.estimator import TopicModel
from ocraudit.topics.mixture import MixtureDensities
from ocraudit.topics.time_density import TimeDensityModel, TimeWeight


class SLDA(TopicModel):
    """Supervised LDA (Blei and McAuliffe 2007): time is linear in a document's topic shares."""


class LDA(TopicModel):
    """Latent Dirichlet allocation. With times it is the PostHoc baseline, regressed after the last sweep."""

    _supervised = False


class TopicsOverTimeModel(TopicModel):
    """A model in which each token draws its document's time from a density that belongs to its topic.

    `time_weight` is the power λ of that density: 1 counts the time once per token, "1/N" once per document.
    """

    _density_type: type[BetaDensities | MixtureDensities]

    def __init__(
        self,
        n_topics: int = 100,
        alpha: float = 0.1,
        beta: float = 0.01,
        sweeps: int = 500,
        seed: int = 0,
        time_weight: TimeWeight = 1.0,
    ) -> None:
        super().__init__(n_topics, alpha, beta, sweeps, seed)
        self.time_weight = time_weight

    def predict(self, documents: Documents, method: Literal["mean", "mode"] = "mean") -> NDArray[Any]:
        """Each document's expected time (`mean`) or most probable time (`mode`), in the type passed to `fit`."""
        if method not in ("mean", "mode"):
            raise ParameterError(f"method must be 'mean' or 'mode', not {method!r}")
        return self._predict_times(documents, method)

    def check_parameters(self) -> None:
        super().check_parameters()
        weight: object = self.time_weight
        if weight != "1/N" and not (isinstance(weight, Real) and 0 < float(weight) <= 1000):
            raise ParameterError(f"time_weight must be '1/N' or a number above 0, up to 1000, not {weight!r}")

    def _create_time_model(self, scaled_times: FloatArray, margin: float) -> TimeDensityModel:
        return TimeDensityModel(self._density_type(self.n_topics, margin), self.time_weight)


class TOT(TopicsOverTimeModel):
    """Topics over Time (Wang and McCallum 2006): each topic has a Beta density, so it is unimodal or U-shaped."""

    _density_type = BetaDensities


class TONPT(TopicsOverTimeModel):
    """Topics over Nonparametric Time: each topic has a mixture of normals, so it can be multimodal."""

    _density_type = MixtureDensities
