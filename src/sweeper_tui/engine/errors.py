"""Messages that are translated only when they are shown, and the one exception that bad input raises."""


class Message:
    """Something to tell the player, kept as a template and its values so that it can be translated."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class InputError(Message, ValueError):
    """Input that can't be used. Its message names the cause."""
