"""One game: its tree of moves, and the ways to add to it."""

from dataclasses import replace

from ..core.errors import IllegalMove, whole
from ..core.luck import chance_move
from ..core.moves import UNTOLD, Move, Verb
from ..core.state import State, Step, due
from ..core.turns import MAX_MOVES_IN_A_TURN
from .clock import Clock
from .dealers import Dealers
from .history.cursor import Cursor
from .history.edits import Edits
from .history.tree import Moment, Node, Tree
from .moves.autoplay import MAX_ROUNDS, EndlessTurn, asks_bot, due_move, follow_up, learners_move
from .moves.legality import actor, check, legal_moves
from .moves.notation import read_move, write_move
from .seats import Seat
from .setup import Setup


class Match:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.tree = Tree(setup)
        self.cursor = Cursor(self.tree)
        self.edits = Edits(self.tree, self.cursor)
        self.browsing = False  # whether the cursor was last moved by hand, and not by a move
        self.ready_at: Node | None = None  # where a bot last asked for real dice to be rolled
        self.clock: Clock | None = None
        self.dealers = Dealers()
        self._bot_is_thinking = False

    @property
    def moment(self) -> Moment:
        return self.tree.moment(self.cursor.node)

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def looks_back(self) -> bool:
        return self.browsing and not self.cursor.at_end

    @property
    def bot_is_due(self) -> bool:
        """Someone who has gone back to just before a bot's follow-up may play on without it."""
        state, _, memory = self.moment
        if not self.looks_back and follow_up(self.setup, state, memory):
            return True
        if state.over or not self.setup.seats[actor(state)].is_bot:
            return False
        if self.setup.table_dice:
            return asks_bot(self.setup, state) and self.ready_at is not self.cursor.node
        return True

    def moves(self, by: object = None) -> list[str]:
        legal = legal_moves(self.setup, self.state, self.seat(by, self.state))
        return [write_move(self.setup.edition, move) for move in legal]

    def play(self, text: object, by: object = None) -> None:
        self._refuse_meddling()
        move = read_move(self.setup.edition, self.state, text, self.seat(by, self.state))
        check(self.setup, self.state, move)
        self._follow(self._outcome(move) if move.value == UNTOLD else move)
        self._draw_due_cards()

    def play_bot(self) -> None:
        if not self.bot_is_due:
            raise IllegalMove("No bot is due to move.")
        self._play_automatically()
        self._draw_due_cards()

    def advance(self, turns: int | None = None, rounds: int = MAX_ROUNDS) -> None:
        """Play on for so many `turns`, or else `rounds`, unless a person is needed first."""
        state = self.state
        turn, round_ = max(state.turn_number, 1), max(state.round_number, 1)
        moves_in_turn = 0
        while not (state.over or turns == 0):
            if turns is None and state.round_number >= round_ + rounds:
                return
            if turns is not None and state.turn_number >= turn + turns:
                return
            if moves_in_turn == MAX_MOVES_IN_A_TURN:
                raise EndlessTurn(
                    f"{self.setup.names[state.turn]}'s turn has not ended after "
                    f"{MAX_MOVES_IN_A_TURN:,} moves. Check the bots' strategies and the dice."
                )
            if not self._play_automatically():
                return
            same_turn = self.state.turn_number == state.turn_number
            moves_in_turn = moves_in_turn + 1 if same_turn else 0
            state = self.state

    def seek(self, depth: int) -> None:
        self._refuse_meddling()
        self.cursor.seek(depth)
        self.browsing = True

    def goto(self, number: object) -> None:
        self._refuse_meddling()
        self.cursor.goto(self.node(number))
        self.browsing = True

    def node(self, number: object) -> Node:
        node = self.tree.nodes.get(whole(number, "node", 0, self.tree.newest))
        if node is None:
            raise ValueError(f"This game has no node {number}.")
        return node

    def variation(self) -> Node:
        if first := self.cursor.variation:
            return first
        raise ValueError("This is the main line. Go to a move in a variation first.")

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self.setup = self.tree.setup = replace(self.setup, seats=seats)

    def stand_in(self, away: list[int]) -> None:
        """Bots play for the people in these seats, and for no others."""
        seats = self.setup.seats
        wanted = tuple(seat._replace(is_away=number in away) for number, seat in enumerate(seats))
        if wanted != seats:
            self.reseat(wanted)

    def choose_piece(self, seat: int, piece: int) -> None:
        """Choosing a piece that is taken swaps the two."""
        old = self.setup.pawns
        pawns = [old[seat] if each == piece else each for each in old]
        pawns[seat] = piece
        unnamed = [seat] if self.setup.seats[seat].named_after else []
        self.setup = self.tree.setup = self.setup.with_pieces(pawns).named_after_pawns(unnamed)
        self.edits.count += 1

    def seat(self, by: object, state: State) -> int:
        if by is None:
            return actor(state)
        try:
            return whole(by, "by, a seat,", 0, len(self.setup.seats) - 1)
        except ValueError as error:
            raise IllegalMove(str(error)) from None

    def _outcome(self, move: Move) -> Move:
        if not self.setup.table_dice:
            state, luck, _ = self.moment
            return chance_move(self.setup.key, luck, self.setup.edition.board.dice, state)
        if move.verb == Verb.ROLL:
            faces = ", ".join(["1"] * self.setup.edition.board.dice.count)
            raise IllegalMove(f"With table dice, say what was rolled, as in roll({faces}).")
        raise IllegalMove(f"With table dice, say which card was drawn: {', '.join(self.moves())}.")

    def _draw_due_cards(self) -> None:
        while not (self.setup.table_dice or self.state.over) and due(self.state).step == Step.CARD:
            self._play_automatically()

    def _play_automatically(self) -> bool:
        """False if a person is needed."""
        self._refuse_meddling()
        if self._play_follow_up():
            return True
        self._bot_is_thinking = True
        try:
            own = learners_move(self.setup, self.state)
        finally:
            self._bot_is_thinking = False
        move = due_move(self.setup, *self.moment, own)
        if move is not None:
            self._follow(move)
            self._play_follow_up(left_to_bot=own is None)  # in the same step, before anyone rolls
        elif self.bot_is_due:
            self.ready_at = self.cursor.node
        return move is not None

    def _play_follow_up(self, *, left_to_bot: bool = False) -> bool:
        if move := follow_up(self.setup, self.state, self.moment.memory, left_to_bot=left_to_bot):
            self._follow(move)
        return move is not None

    def _refuse_meddling(self) -> None:
        """A strategy's answer is legal only in the position that it was asked about."""
        if self._bot_is_thinking:
            raise IllegalMove(
                "A strategy cannot play or go to another move while it is being asked. "
                "Return the move, as in: return moves[0]."
            )

    def _follow(self, move: Move) -> None:
        self.cursor.goto(self.tree.follow(self.cursor.node, move))
        self.browsing = False
        if self.clock and self.state.over:  # or its running out would change the game's review
            self.clock = self.clock.stopped()
