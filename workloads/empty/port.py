"""empty.c in Python."""


class Port:
    def __init__(self, size: int) -> None:
        pass

    def run(self) -> int:
        return 0
