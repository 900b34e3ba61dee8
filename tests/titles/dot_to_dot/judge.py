def answers(puzzle):
    if puzzle["count"] == "letters":
        return [[chr(ord("A") + n) for n in range(puzzle["dots"])]]
    step = {"ones": 1, "twos": 2, "fives": 5, "tens": 10}[puzzle["count"]]
    return [[str(n) for n in range(step, step * puzzle["dots"] + 1, step)]]
