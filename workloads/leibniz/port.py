"""leibniz.c in Python, which has no vector types: `vector` keeps its lanes in four variables."""


def add_terms(total: float, first: int, last: int) -> float:
    sign = 1.0
    for i in range(first, last + 1):
        sign = -sign
        total += sign / (2 * i - 1)
    return total


class Port:
    def __init__(self, size: int) -> None:
        self.terms = size

    def scalar(self) -> float:
        return add_terms(1.0, 2, self.terms + 1)

    def vector(self) -> float:
        steps = self.terms // 4
        sum0 = sum1 = sum2 = sum3 = 0.0
        divisor = 3.0
        for _ in range(steps):
            sum0 += -1.0 / divisor
            sum1 += 1.0 / (divisor + 2.0)
            sum2 += -1.0 / (divisor + 4.0)
            sum3 += 1.0 / (divisor + 6.0)
            divisor += 8.0
        return add_terms(1.0 + sum0 + sum1 + sum2 + sum3, 2 + 4 * steps, self.terms + 1)
