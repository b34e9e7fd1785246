import asyncio


def choose(board, turn):
    raise asyncio.CancelledError
