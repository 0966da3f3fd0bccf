import os


class Port:
    def __init__(self, label):
        self.length, self.calls = os.path.getsize(label), 0

    def reset(self):
        self.value = self.length

    def shift(self):
        self.length *= 10

    def run(self):
        self.value += 1
        return self.value

    def drifting(self):
        self.calls += 1
        return -1 if self.calls == 3 else 7
