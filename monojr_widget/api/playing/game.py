"""`Game`, and `load` to reopen one."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, cast

from ...classroom.lessons import ON_A_PAGE
from ...core.errors import MAX_AMOUNT, IllegalMove, one_of, quote, whole
from ...core.files import read_path
from ...play.bot import Bot
from ...play.history.questions import forget_guesses
from ...play.moves.dry_run import play_together
from ...play.moves.notation import split_moves
from ...play.position import position_of
from ...play.records import links, loading, writing
from ...play.records.autosave import AutosavedGame, unsaved
from ...play.seats import PAWNS, person, read_seats
from ...play.setup import read_setup
from ...view.text.summary import summary
from ..edition import EditionLike, resolve
from ..misplaced import options_go_in_the_edition
from ..probability.estimate import EstimatedOdds, estimate
from ..probability.odds import Odds, odds
from ..results.targets import read_target
from ..simulating.win_chances import WinChances, win_chances
from .hint import Hint, hint
from .ledger import Ledger
from .position import Position
from .replay import Replay
from .review import Review, review
from .weighing import Weighing, weigh

if TYPE_CHECKING:
    from ...widget.game import GameWidget


class Game(Replay):
    """A game to play by clicking or from Python. Show it in a notebook to get the board.

    A seat is a player's place in the list of players. Seats count from 0, and so do
    squares, starting at GO. Every move is kept, so you can go back and try another.

    Args:
        edition: The board and its rules. The built-in editions are "junior" (the default),
            "junior-2013", "junior-1990" and "eight-squares", which are Monopoly Junior, and
            "classic", "classic-uk" and "park", which are the trading game. You can also give
            the path of a TOML file, a dictionary of what one would hold,
            or the result of `mj.edition`, which is where house rules are set.
        players: A list of people's names and `mj.Bot`s, or a number of people. Junior takes
            2 to 4 players, and the trading game 2 to 8. A name has up to 40 characters. By
            default, one person plays against a bot. A person with no name is "Player 1" or so,
            until they pick a piece and take its name.
        seed: A whole number from 0 to 2**64 - 1. The same seed gives the same dice and
            cards, in every release. By default, one is picked at random.
        dice: With "computer" (the default), the computer rolls and draws. With "table", you
            use real dice and cards, and the game waits to be told each one.
        first: The seat that starts. By default, an opening roll decides; but in "junior-2013"
            the youngest starts, who is seat 0.
        start: A position to start from, as in `dict(cash=[5, 9], owners={14: 1})`. It may
            have `cash` and `squares`, with a number for each seat, and `owners`, as
            {square: seat}. The trading game also takes `buildings`, `mortgaged`, `jailed`
            and `bail_cards`, written as in `mj.Position`; a Junior board with a jail takes the
            last two. It must obey the rules: for
            example, buildings stand evenly on a whole group, and come out of the bank's
            stock. Prisoners are put on the jail square unless `squares` is given.
        autosave: The path of a file to write after each change. Running the same code again
            resumes the game in that file. Missing folders are made. By default, nothing is written.

    Attributes:
        position: Where the game stands: cash, pawns, owners, and whose turn it is.
        node: The number of this position, which `goto` comes back to.
        variations: The moves that have been played from this position.
        notes: The text of every note.
        annotations: Every note, mark, question and highlight.
        guesses: What the viewer guessed at each question.
        widget: The board, with settings such as its speed.

    Example:
        >>> game = mj.Game("junior", ["Ana", "Ben"], dice="table", first=0)
        >>> game.roll(2)  # Ana lands on a ride, and buys it for $1
        >>> game.position.cash, game.position.owners
        ((30, 31), {2: 0})
        >>> game = mj.Game("classic", ["Ana", mj.Bot("Cat", "builder")], seed=7)
        >>> game = mj.Game(mj.edition("junior", salary=3), 4)  # with a house rule
    """

    _live: AutosavedGame
    _widget: "GameWidget | None" = None
    _settings: Any = None  # in its place, on a lesson's page

    @options_go_in_the_edition
    def __init__(
        self,
        edition: EditionLike = "junior",
        players: int | Iterable[str | Bot] | None = None,
        *,
        seed: int | None = None,
        dice: Literal["computer", "table"] = "computer",
        first: int | None = None,
        start: Mapping[str, Any] | None = None,
        autosave: str | PathLike[str] | None = None,
    ) -> None:
        chosen = resolve(edition, "Game")
        default = [person(1), Bot(chosen.theme.opponent)]
        seats = read_seats(chosen, default if players is None else players)
        setup = read_setup(chosen, seats, dice=dice, seed=seed, first=first, start=start)
        path = None if autosave is None else read_path(autosave, "game.json")
        self._live = AutosavedGame(path, setup, seed is not None)

    def __getstate__(self) -> dict[str, object]:
        """A copy has a board of its own, and leaves the autosave file to the original."""
        return vars(self) | {"_widget": None, "_settings": None}

    def roll(self, *faces: int) -> None:
        """Roll for whoever is due, or say which faces came up.

        When the computer rolls, it also draws any cards that the roll leads to.

        Args:
            *faces: The number on each die, as in `roll(3)` or `roll(2, 4)`. Give none to
                have the computer roll. With `dice="table"`, they are needed.

        Raises:
            IllegalMove: No roll is due, or the dice cannot show these faces.

        Example:
            >>> game = mj.Game("classic", 2, dice="table", first=0)
            >>> game.roll(2, 4)
            >>> game.position.squares
            (6, 0)
        """
        for face in faces:
            if isinstance(face, bool) or not isinstance(face, Integral) or abs(face) > MAX_AMOUNT:
                raise IllegalMove(f"A face is a small whole number, not {quote(face)}.")
        self.play(" ".join(["roll", *map(str, faces)]))

    def draw(self, card: str | None = None) -> None:
        """Draw a card for whoever is due, or say which card came up.

        Args:
            card: The card's id in the edition's file, such as "to-24" or "booth-red". Leave
                it out to have the computer draw. With `dice="table"`, it is needed.

        Raises:
            IllegalMove: No card is due, or that card cannot come up.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(1)  # to Chance
            >>> game.draw("to-24")
            >>> game.position.squares
            (24, 0)
        """
        self.play("draw" if card is None else f"draw {card}")

    def moves(self, by: int | None = None) -> list[str]:
        """List the moves that a player may make now.

        Only a few of the possible bids are listed. Offers, "time" and "reshuffle" are never
        listed, but `play` takes them all.

        Args:
            by: The seat to ask about, counting from 0. By default, it is whoever must
                answer.

        Returns:
            A list of moves, each as the text that `play` takes.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(1)
            >>> game.draw("booth-red")
            >>> game.moves()
            ['booth 18', 'booth 19']
        """
        with self._live.reading() as match:
            return match.moves(by)

    def play(self, move: str, by: int | None = None) -> None:
        """Play one move, written as text. `moves` lists what can be played now.

        Both games have "roll", "roll 3" (with a number for each die), "draw" and "draw
        to-24". They also have "reshuffle", to say that a real deck was shuffled.

        Junior adds "booth 14", "go 10", "redraw", "keep", "collect" and "forget".

        The trading game adds "buy", "decline", "bid 120", "pass", "bail", "bail card",
        "build 39", "sell 39", "mortgage 39", "redeem 39", "keep", "accept", "reject",
        "bankrupt", and "time", which ends the game on assets. An offer reads "offer to=1
        give=39,$100 take=5,card": `to` is a seat, and the items are squares, cash after a
        $, and "card" for each bail card.

        Choices may be joined, as in "mortgage 5; buy". Then all are played, or none.

        Args:
            move: The move. The square in "booth 14" or "build Park Place" is its number or name.
            by: The seat that plays it, counting from 0. By default, it is whoever must
                answer. Give it to build or trade out of turn.

        Raises:
            IllegalMove: The move cannot be played. The message says why, and nothing
                changes.

        Example:
            >>> game = mj.Game("classic", 2, dice="table", first=0)
            >>> game.play("roll 2 4")
            >>> game.play("buy")
            >>> game.position.owners
            {6: 0}
        """
        with self._live.changing() as match:
            if several := split_moves(match.setup.edition, move):
                play_together(match, [(by, each) for each in several])
            else:
                match.play(move, by)

    def pick_piece(self, piece: str, seat: int = 0) -> None:
        """Give a player another piece, as tapping theirs on the board does.

        A person with no name takes the piece's. Picking one that is taken swaps the two.

        Args:
            piece: "dinosaur", "rocket", "frog" or "duck". The trading game also has "octopus",
                "whale", "rabbit" and "owl".
            seat: Whose it is, counting from 0.

        Example:
            >>> game = mj.Game("junior", 2, first=0)
            >>> game.pick_piece("frog")
            >>> "Frog" in repr(game)
            True
        """
        with self._live.changing() as match:
            offered = list(PAWNS)[: match.setup.edition.players[-1]]
            number = offered.index(one_of(piece, "piece", offered))
            match.choose_piece(whole(seat, "seat", 0, len(match.setup.seats) - 1), number)

    def advance(self, turns: int | None = None) -> None:
        """Roll for everyone and play the bots, until a person must choose or the game ends.

        In a script, bots move only when you call this. On a board that is showing, they
        move by themselves.

        Args:
            turns: Stop after this many turns at the latest, counting each player's turn as
                one. By default, it stops after 1,000 rounds, in each of which every player
                has a turn.

        Raises:
            RuntimeError: A single turn took over 10,000 moves.

        Example:
            >>> game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
            >>> game.advance(turns=10)
            >>> game.advance()  # to the end
            >>> game.position.winners
            (0,)
        """
        limit = None if turns is None else whole(turns, "turns", 0, MAX_AMOUNT)
        with self._live.changing() as match:
            match.advance(limit)

    @property
    def position(self) -> Position:
        """A read-only copy of where the game stands. `mj.Position` explains its fields."""
        with self._live.reading() as match:
            return Position(
                **vars(position_of(match.setup.edition, match.state)), _names=match.setup.names
            )

    def ledger(self) -> Ledger:
        """List every payment on the way to this position.

        Returns:
            A `Ledger`, which is a list of payments, oldest first. Its methods `balances`,
            `flows`, `lots` and `expected` add them up in different ways.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> payment = game.ledger()[0]
            >>> payment.payer, payment.payee, payment.amount, payment.reason
            (0, 'bank', 1, 'purchase')
        """
        with self._live.reading() as match:
            return Ledger(self._live, match)

    def odds(
        self,
        until: Literal["roll", "turn", "lap"] = "turn",
        *,
        turns: int | None = None,
        policy: Literal["buy", "bail", "decline"] = "buy",
    ) -> Odds:
        """Work out exact chances for the player whose turn it is, while the rivals stand still.

        Extra rolls, doubles and cards are all followed, and the cards already seen count.

        Args:
            until: How far to look. "turn" (the default) is to the end of the turn. "roll"
                is until the next roll to move is due. "lap" is until the pawn next reaches
                GO; it sets money aside, and gives only the chance of landing on each
                square.
            turns: How many of the player's own turns to look ahead, from 1 (the default) to
                10. More than one needs `until="turn"`. To look further, use `estimate`.
            policy: How the player decides on the way. With "buy" (the default), they take
                any booth or deed that they can, redraw when they may, and try for a double
                in jail. "bail" is the same, but pays to leave jail at once. With "decline",
                they buy no deed, replace no booth and never redraw. No policy bids, builds
                or trades.

        Returns:
            An `Odds`. Its `squares` has the chance of ending on each square, `visits` the
            chance of landing there, `cash` the chance of each change in cash, and
            `expected` the mean change.

        Example:
            >>> game = mj.Game("classic", 2, first=0)
            >>> game.odds("roll").squares[6]
            Fraction(5, 36)
        """
        return odds(self._live, until, turns, policy)

    def estimate(
        self,
        turns: int = 20,
        *,
        games: int = 100_000,
        policy: Literal["buy", "bail", "decline"] = "buy",
        seed: int | None = None,
    ) -> EstimatedOdds:
        """Estimate what `odds` works out, for more turns than it can follow, by simulation.

        As there, the player whose turn it is plays on, while the rivals stand still. The dice
        are never those that this game has in store, and this game does not change.

        Args:
            turns: How many of the player's own turns to look ahead, from 1 to 10,000. The
                default is 20.
            games: How many times to play those turns, from 1 to 10,000,000. The default is
                100,000. In all, there may be up to 200,000,000 turns.
            policy: How the player decides on the way: "buy" (the default), "bail" or
                "decline", as in `odds`.
            seed: A whole number from 0 to 2**64 - 1. Another seed gives another sample of
                games. Leaving it out is the same as giving 0.

        Returns:
            Estimates of `squares`, `visits`, `cash`, `expected`, `out` and `jail`, as floats.
            Its `intervals` says how far off each may be.

        Raises:
            RuntimeError: A single turn took over 10,000 rolls and cards.

        Example:
            >>> game = mj.Game("classic", 2, first=0, start=dict(cash=[50, 1500], owners={39: 1}))
            >>> ahead = game.estimate(turns=20, games=10_000)
            >>> 0 < ahead.out < 0.5  # the risk of ruin
            True
        """
        return estimate(self._live, turns, games, policy, seed)

    def win_chances(self, games: int = 10_000, *, seed: int | None = None) -> WinChances:
        """Estimate each player's chance of winning, by playing many games from here.

        The default bot takes each person's seat. The dice are never those that this game
        has in store, and this game does not change.

        Args:
            games: How many games to play, from 1 to 100,000,000. The default is 10,000.
            seed: A whole number from 0 to 2**64 - 1. Another seed gives another sample of
                games. Leaving it out is the same as giving 0.

        Returns:
            A `WinChances`. Its `wins` has each seat's chance, and `intervals` says how far
            off each may be.

        Example:
            >>> game = mj.Game("junior", 2, first=0, start=dict(cash=[30, 5]))
            >>> game.win_chances(games=200).wins[0] > 0.9
            True
        """
        return win_chances(self._live, games, seed)

    def hint(self, games: int | None = None, *, seed: int | None = None) -> Hint:
        """Find which move wins most, for whoever must answer now.

        Bots play on from each move, on the same dice. The default bot stands in for people.
        The dice are never those that this game has in store, and this game does not change.

        It tries the listed moves and the bot's own, which may be an offer. One deed stands for
        its group, and money is raised only for a debt or a price, or where the bot would.

        Args:
            games: How many games to play after each move, from 2 to 1,000,000. By default, it
                is as many as take about half a second.
            seed: A whole number from 0 to 2**64 - 1. Another seed gives another sample of
                games. Leaving it out is the same as giving 0.

        Returns:
            A `Hint`, which has a row for each move, the best first. Its `best` is that move, or
            None if it is too close to call.

        Raises:
            ValueError: The game is over, or a card is due.

        Example:
            >>> game = mj.Game("classic", 2, dice="table", first=0, start=dict(owners={39: 0}))
            >>> game.play("offer to=1 give=39 take=$1500")
            >>> game.hint(games=500).best
            'reject'
        """
        return hint(self._live, games, seed)

    def weigh(
        self,
        offer: str | None = None,
        by: int | None = None,
        *,
        games: int | None = None,
        seed: int | None = None,
    ) -> Weighing:
        """Find what a trade does to each side's chance of winning, and what cash makes it even.

        Bots play on with the offer accepted now, and without it, on the same dice. The default
        bot stands in for people. They make no other trade until the next roll or turn, but then
        deal as usual, so a trade that they would soon make anyway seems to change little. This
        does not say whether a bot would accept.

        The dice are never those that this game has in store, and this game does not change.

        Args:
            offer: An offer that could be played now, written as for `play`. By default, it is
                the offer that is waiting for an answer, which is compared with rejecting it.
            by: The seat that would make `offer`, counting from 0. By default, it is whoever
                must answer.
            games: How many games to play with the trade, without it, and at each sum that is
                tried, from 2 to 1,000,000. By default, it is as many as take about two seconds.
            seed: A whole number from 0 to 2**64 - 1. Another seed gives another sample of
                games. Leaving it out is the same as giving 0.

        Returns:
            A `Weighing`, with each side's chance `without` the trade and with it `accepted`,
            the seat that it `favours`, and the cash that would make it `even`.

        Raises:
            IllegalMove: The offer could not be played now.
            ValueError: It is not an offer, or none was given and none is waiting.

        Example:
            >>> game = mj.Game("classic", 2, first=0, start=dict(owners={37: 0, 39: 1}))
            >>> game.weigh("offer to=1 give=$10 take=39", games=400).favours
            0
        """
        return weigh(self._live, offer, by, games, seed)

    def review(self, games: int | None = None, *, seed: int | None = None) -> Review:
        """Find how the game was won, and how much of that was luck.

        It estimates the chances of winning after every move of the current line of play,
        and tries other choices in place of those that were made. The default bot stands in
        for people, and a bot's `otherwise` for your own function.

        Args:
            games: How many games to play from each position, from 100 to 100,000. By
                default, each gets 50 to 4,000, and the likely mistakes and turning points
                get most. Ask for 2,000 or more to find smaller mistakes.
            seed: A whole number from 0 to 2**64 - 1. Another seed gives another sample of
                games. Leaving it out is the same as giving 0.

        Returns:
            A `Review`, with the `chances` after every move, the `turning_points`, the
            `mistakes`, and each player's luck in `players`.

        Example:
            >>> game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
            >>> game.advance(turns=4)
            >>> game.review(games=100).mistakes
            ()
        """
        return review(self._live, games, seed)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game, with its variations and notes, to a file that `mj.load` reopens.

        Args:
            path: The file to write, such as "game.json". A file of that name is replaced,
                unless it is read-only or holds other work, such as a notebook or a quiz.

        Example:
            >>> game = mj.Game("junior", ["Ana", "Ben"], seed=1)
            >>> game.save("game.json")
        """
        target = read_target(path, "game.json", replaces_game=True)
        with self._live.reading() as match:
            if (autosave := self._live.autosave) and target.resolve() == autosave.path:
                autosave.save(even_if_unchanged=True)
            else:
                writing.save(match, target)

    def link(self, site: str) -> str:
        """Make a link that opens a copy of the game at this position, as Share this game does.

        The whole game is in the link, after the `#`: the players' names, the notes, the
        variations and any board of your own. Guesses are left out, and a seat that your own
        function plays becomes a person's. Nothing is sent anywhere. `mj.load` opens it too.

        Args:
            site: The address of a site that was built by scripts/build-site, or of its game.

        Returns:
            The link. Each call gives another, so that each opens as a copy of its own.

        Raises:
            ValueError: The game is too long for a link, which holds 32,000 characters. Hand
                on the file that `save` writes.

        Example:
            >>> game = mj.Game("junior", ["Ana", "Ben"], dice="table", first=0)
            >>> game.roll(2)
            >>> link = game.link("https://example.org/maths/")
            >>> link.partition("=")[0]
            'https://example.org/maths/play.html#copy'
            >>> mj.load(link).position.squares
            (2, 0)
        """
        with self._live.reading() as match:
            return links.address(site, match)

    @property
    def widget(self) -> "GameWidget":
        """The board as an ipywidgets widget, to lay out with others or to `observe`.

        A game has one, however often it is shown. Its `node`, `cash`, `squares`, `turn`,
        `waiting_for` and `winners` are read-only, and follow the game.

        You can change these, as in `game.widget.speed = "fast"`:
            speed: "slow", "normal" (the default), "fast" or "instant".
            predict_first: True hides each position's odds until the learner has guessed.
            win_bar: True shows each player's chance of winning beside the board.
            young: True shows Junior for a player who cannot read yet.

        On a lesson's page, it has only these four.
        """
        if ON_A_PAGE.get():
            return cast("GameWidget", self._board_settings())
        from ...widget.game import GameWidget  # a script with no display never pays for this

        with self._live.reading():
            if self._widget is None or self._widget.closed:
                self._widget = GameWidget(self._live)
            self._widget.wake()
            return self._widget

    def _board_settings(self) -> Any:
        from ...presenters.game.settings import BoardSettings

        self._settings = self._settings or BoardSettings(self._live)
        return self._settings

    def _presenter(self) -> Any:
        return self._board_settings()._presenter()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self.widget._repr_mimebundle_(**kwargs)

    def __repr__(self) -> str:
        with self._live.reading() as match:
            return summary(match)


def load(path: str | PathLike[str] | Game, *, autosave: str | PathLike[str] | None = None) -> Game:
    """Reopen a saved game where it was left.

    Args:
        path: A file that was written by `game.save`, by autosave, or by Save on the board.
            Or a link from `game.link` or Share this game, which holds the game, so nothing is
            fetched. Or a `Game`, to open a copy of it as if it had been saved.
        autosave: The path of another file to write after each change, as for a pupil's notes
            on your game. Running the same code again resumes the game in that file. By
            default, nothing is written.

    Returns:
        The `Game`, with all its variations and notes.

    Raises:
        FileNotFoundError: There is no such file.
        RecordError: The file or link cannot be opened as a game.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.roll(2)
        >>> game.save("game.json")
        >>> mj.load("game.json").position.squares
        (2, 0)
    """
    if isinstance(path, Game):
        with path._live.reading() as original:
            match = loading.from_text(writing.to_text(original))
    elif isinstance(path, str) and links.is_link(path):
        match = links.load(path)
    else:
        match = loading.load(read_path(path, "game.json"))
    if autosave is None:
        return game_of(unsaved(match))
    forget_guesses(match.tree)  # a teacher's trial must not open the questions
    return game_of(AutosavedGame(read_path(autosave, "game.json"), match.setup, True, given=match))


def game_of(live: AutosavedGame) -> Game:
    game = Game.__new__(Game)
    game._live = live
    return game
