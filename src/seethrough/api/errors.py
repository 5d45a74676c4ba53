"""How the API says no."""

from seethrough.i18n import DEFAULT_LANGUAGE, catalogue


class RefusedError(Exception):
    """The rules or the server refused, and nothing changed."""

    def __init__(self, code: str, detail: str | None = None) -> None:
        explanation = detail or catalogue(DEFAULT_LANGUAGE).get(f"refused.{code}", "")
        super().__init__(f"{code}: {explanation}")
        self.code = code
