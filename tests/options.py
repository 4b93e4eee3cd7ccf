"""The values of an option that tests try, worked out from its declaration."""

from monojr_widget.editions.options import Choice, Number, NumberByPlayers, Switch

DICE = ("dice", "sides", "weights")  # these must suit each other and the board


def values_of(option):
    """For a number: its limits, the least few, and some on either side of the default."""
    match option:
        case Switch():
            return [False, True]
        case Choice():
            return list(option.choices)
        case Number(default, low, high):
            usual = default or 60
            near = {low, low + 1, low + 3, usual // 3, usual * 3, high}
            values = sorted(number for number in near if low <= number <= high)
            if isinstance(option, NumberByPlayers):
                values.append(tuple(usual // players for players in option.players))
            return values
    raise TypeError(f"Say which values to try for a {type(option).__name__}.")


def values_by_name(schema):
    return {name: values_of(each) for name, each in schema.options.items() if name not in DICE}
