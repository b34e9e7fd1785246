import os

os.system("echo hello")


def choose(board, turn):
    return board.index(".")
