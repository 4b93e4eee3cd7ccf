"""Stands where the browser does: sends messages, and hears replies."""


def send(game, action, value=None, **fields):
    widget, replies = game.widget, []
    widget.send = replies.append
    message = {"id": "x", "revision": widget._frame["revision"], "action": action, "value": value}
    widget._handle_custom_msg(message | fields, [])
    (reply,) = replies
    return reply
