"""How far a training error falls short of the error on fresh responses at the same inputs."""

from ..arrays import Floats


def optimism(trace: Floats, n: int, sigma: float) -> Floats:
    """ω = 2σ² tr(S)/n, for ŷ = Sy with S fixed by the inputs, and uncorrelated noise of variance σ²."""
    return 2 * sigma**2 * trace / n
