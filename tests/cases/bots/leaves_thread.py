import threading
import time

threading.Thread(target=time.sleep, args=[999]).start()


def choose(board, turn):
    return board.index(".")
