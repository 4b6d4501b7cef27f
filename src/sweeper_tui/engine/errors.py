"""The one exception that bad input raises."""


class InputError(ValueError):
    """Input that can't be used. The message is kept as a template, so that it can be translated."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)
