"""Special functions in plain arithmetic, so that loops over them compile to SIMD instructions.

A call to the C library's exp, log or lgamma would hold such a loop to one value at a time.
"""

import math

import numpy as np

from stylokit.plugin import compiled

# Sums may be reordered, but infinities and NaNs keep their meaning.
kernel = compiled(fastmath={"reassoc", "contract", "nsz"}, no_cfunc_wrapper=True)
inlined = compiled(fastmath={"contract"}, forceinline=True, no_cfunc_wrapper=True)

LOG_2 = math.log(2)
EXP_SERIES = tuple(1 / math.factorial(k) for k in range(11, -1, -1))
ATANH_SERIES = tuple(2 / k for k in range(19, 0, -2))


@inlined
def polynomial(coefficients: tuple[float, ...], x: float) -> float:
    """Return the value by Horner's rule; the highest power comes first."""
    value = 0.0
    for coefficient in coefficients:
        value = value * x + coefficient
    return value


@inlined
def power_of_two(k: np.int32) -> float:
    return np.int64((np.int64(k) + 1023) << 52).view(np.float64)


@inlined
def exp(x: float) -> float:
    """Return e^x for |x| < 700, as 2^k times a Taylor series in the remainder."""
    k = np.floor(x * (1 / LOG_2) + 0.5)
    return polynomial(EXP_SERIES, x - k * LOG_2) * power_of_two(np.int32(k))


@inlined
def log_growth(x: float, rise: float) -> float:
    """Return log((x + rise) / x) for x > 0 and rise >= 0, accurate even when rise is tiny.

    The bits of the two floats give the nearest power of two, and 2 atanh(s) gives the rest.
    """
    bits = np.float64(x + rise).view(np.int64) - np.float64(x).view(np.int64)
    k = np.int32((bits + (1 << 51)) >> 52)
    scale = power_of_two(k)
    s = (rise + x * (1 - scale)) / (rise + x * (1 + scale))
    return float(k) * LOG_2 + s * polynomial(ATANH_SERIES, s * s)


@inlined
def _corrections(x: float) -> tuple[float, float, float, float, float]:
    """Return p = x(x+1)(x+2)(x+3), 1/y, and what Stirling's series at y = x + 4 adds to logarithms.

    log Γ(x) = (y - 1/2) log y - y + log √(2π) - log p + first;  ψ(x) = log y + second;
    ψ'(x) = 1/y + third.
    """
    u, du, y = x * (x + 3), 2 * x + 3, x + 4
    product = u * (u + 2)
    both = 1 / (product * y)
    r, inverse = both * product, both * y
    q = r * r
    harmonic = du * (2 * u + 2) * inverse
    squares = harmonic * harmonic - (2 * du * du + 4 * u + 4) * inverse
    return (
        product,
        r,
        r * (1 / 12 - q * (1 / 360 - q * (1 / 1260 - q * (1 / 1680)))),
        -0.5 * r - q * (1 / 12 - q * (1 / 120 - q * (1 / 252 - q * (1 / 240)))) - harmonic,
        q * (0.5 + r * (1 / 6 - q * (1 / 30 - q * (1 / 42 - q * (1 / 30))))) + squares,
    )


@inlined
def log_rising(x: float, count: float) -> tuple[float, float, float]:
    """Return log Γ(x + count) - log Γ(x) and its first two derivatives in x, to about 1e-8.

    No two large numbers are subtracted, so it holds as x runs to the multinomial limit.
    """
    p0, r0, first0, second0, third0 = _corrections(x)
    p1, r1, first1, second1, third1 = _corrections(x + count)
    growth = log_growth(x + 4, count)
    value = (x + 3.5) * growth + count * (log_growth(1.0, x + count + 3) - 1)
    value += first1 - first0 - log_growth(p0, p1 - p0)
    return value, growth + (second1 - second0), third1 - third0 - count * r0 * r1
