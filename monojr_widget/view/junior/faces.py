"""What is printed on Junior's squares and cards."""

from ...core.words import listed
from ...editions.edition import Card
from ...editions.squares import Square
from ..game_view import CardFace, SquareFace, colours_of
from ..text.wording import Wording, capital, colour_words, counted, ordinal


def square_face(wording: Wording, square: Square) -> SquareFace:
    options, amount = wording.edition.options, wording.money(square.amount)
    payee, theme = "the pot" if options["pot"] else "the bank", wording.edition.theme
    tag, about = "", "Rest here. Nothing happens."
    match square.kind:
        case "go" if options["salary"]:
            salary = wording.money(options["salary"])
            tag, about = f"Collect {salary}", f"Collect {salary} when you land here or pass."
        case "attraction" | "property":
            tag = amount
            about = (
                f"A {theme.booth} here costs {amount}. Visitors pay its owner {amount}, or double "
                f"if the owner has both {colour_words(square.colour or '')} {theme.rides}."
            )
        case "chance" if options["cards"]:
            about = "Draw a card, and do what it says."
        case "roll-again":
            about = "Ride the train: roll and move again."
        case "fee":
            tag, about = f"Pay {amount}", f"Pay {amount} to {payee}."
        case "prize":
            tag, about = f"Collect {amount}", f"Collect {amount} when you land here."
        case "go-to-lunch":
            tag, about = f"Pay {amount}", _to_lunch(wording, square.amount)
        case "jail":
            fine = wording.money(options["fine"])
            about = f"Landing here is only a visit. A prisoner pays {fine}, or uses a {theme.card}."
        case "go-to-jail":
            about = "Go straight to jail, with no salary."
        case "jump":
            tag = f"To {square.target}"
            about = f"Jump to {wording.which(square.target)}, and rest there."
        case "free-time" | "free-parking" if options["pot"]:
            tag, about = "Win the pot", "Take all the money in the pot."
    return SquareFace(None if square.picture == "blank" else square.picture, tag, about)


def card_face(wording: Wording, card: Card) -> CardFace:
    """A card's own text goes before what we say of it."""
    face = _usual_face(wording, card)
    return face._replace(text=" ".join(filter(None, [card.text, face.text])))


def _usual_face(wording: Wording, card: Card) -> CardFace:
    theme = wording.edition.theme
    if isinstance(card.target, int):
        square = wording.edition.squares[card.target]
        if card.effect == "advance-free":
            text = "Go forward. If nobody owns it, it is yours."
            return CardFace(f"{square.name} for free", text, square.picture, colours_of(square))
        text = "Go forward, and do what the square says."
        return CardFace(f"Hop to {square.name}", text, square.picture, colours_of(square))
    if isinstance(card.target, str):
        title = f"Free {colour_words(card.target)} {theme.booth}"
        return CardFace(title, f"Put up a {theme.booth} without paying.", "ticket", [card.target])
    if card.colours:
        title = f"Free {listed([colour_words(each) for each in card.colours], 'or')}"
        text = "Pick a square. If nobody owns it, it is yours."
        return CardFace(title, text, "ticket", card.colours)
    return CardFace(
        *_wording(wording, card), seat=card.seat if card.effect == "give-to-seat" else None
    )


def _wording(wording: Wording, card: Card) -> tuple[str, str, str]:
    theme, amount = wording.edition.theme, wording.money(card.amount)
    match card.effect:
        case "move-up-to":
            return f"Hop up to {card.amount}", "You choose how far.", "jump"
        case "move-or-redraw":
            return f"Hop {counted(card.amount, 'square')}", "Or take another card.", "jump"
        case "give-to-seat":
            text = f"Buy any {theme.ride}, in place of a roll."
            return f"A card for {_receiver(wording, card.seat)}", text, "gift"
        case "go-to-lunch":
            lunch = _lunch(wording)
            return (
                f"Go to {lunch.name}",
                f"Pay {amount}, and collect nothing on the way.",
                lunch.picture,
            )
        case "go-to-jail":
            return "Go to jail", "Straight there, with no salary.", "whistle"
        case "keep-jail-card":
            return capital(theme.card), "Keep it, to leave jail for free.", "key"
        case "pay":
            return f"Pay {amount}", "", "coins-out"
        case "collect":
            return f"Collect {amount}", "", "coins-in"
        case "collect-from-each-player":
            return f"Collect {amount} from each player", "", "balloons"
    return "Stay here", "Nothing happens.", "free-time"


def _receiver(wording: Wording, seat: int) -> str:
    return wording.who(seat) if seat < len(wording.names) else f"the {ordinal(seat + 1)} player"


def _lunch(wording: Wording) -> Square:
    return next(square for square in wording.edition.squares if square.kind == "lunch")


def _to_lunch(wording: Wording, fare: int) -> str:
    return f"Pay {wording.money(fare)} and go straight to {_lunch(wording).name}, with no salary."
