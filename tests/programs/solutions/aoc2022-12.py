import sys

hill = {}
for row, line in enumerate(sys.stdin.read().split()):
    for col, letter in enumerate(line):
        here = complex(row, col)
        if letter == "S":
            start, letter = here, "a"
        elif letter == "E":
            end, letter = here, "z"
        hill[here] = ord(letter)

steps = {start: 0}
pending = [start]
while pending:
    here = pending.pop(0)
    for move in (1j, -1j, -1, 1):
        there = here + move
        if there in hill and there not in steps and hill[there] - hill[here] <= 1:
            steps[there] = steps[here] + 1
            pending.append(there)
print(steps.get(end, -1))
# plant depth-first: ["pending.pop(0)", "pending.pop()"]
# plant other: ["hill[there] - hill[here] <= 1", "abs(hill[there] - hill[here]) <= 1"]
