"""The tabs beside the board. Each is a generator, so that a move can be played between its steps.

It yields None while it works, and an answer whenever it has one. The last is the whole answer.
"""
