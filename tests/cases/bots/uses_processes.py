from concurrent.futures import ProcessPoolExecutor

pool = None


def value(i):
    return [4, 0, 2, 6, 8, 1, 3, 5, 7].index(i)


def choose(board, turn):
    global pool
    pool = pool or ProcessPoolExecutor(1)
    free = [i for i in range(9) if board[i] == "."]
    return min(zip(pool.map(value, free), free, strict=True))[1]


if __name__ == "__main__":
    print(choose("X........", "O"))
