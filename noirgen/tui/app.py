"""The Textual app: the title card, and then the Movie."""

from collections.abc import Callable

from textual.app import App

from noirgen.model.city import City
from noirgen.model.errors import NoirgenError
from noirgen.play.sitting import Sitting
from noirgen.prep.setup import SetUp
from noirgen.tui.stage import Stage
from noirgen.tui.title import TitleCard


class Theater(App[None]):
    CSS_PATH = "theater.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [("ctrl+c", "quit"), ("ctrl+q", "quit")]

    def __init__(
        self,
        sitting: Sitting | None = None,
        setup: SetUp | None = None,
        begin: Callable[[City], Sitting] | None = None,
    ) -> None:
        # The terminal's own colors suit a light one and a dark one alike. Textual must know at the
        # start, or under NO_COLOR it turns them all to black.
        super().__init__(ansi_color=True)
        self.sitting, self._setup, self._begin = sitting, setup, begin
        self._failure: NoirgenError | None = None
        self.theme = "ansi-dark"

    def show(self) -> Sitting | None:
        """Run until the player leaves. There is no Sitting if they never began."""
        self.run()
        if self._failure:
            raise self._failure
        return self.sitting

    def on_mount(self) -> None:
        if self.sitting:
            self.push_screen(Stage(self.sitting))
        elif self._setup:
            self.push_screen(TitleCard(self._setup), self._start)

    def _start(self, city: City | None) -> None:
        try:
            self.sitting = self._begin(city) if city and self._begin else None
        except NoirgenError as error:
            self._failure = error
        if self.sitting:
            self.push_screen(Stage(self.sitting))
        else:
            self.exit()
