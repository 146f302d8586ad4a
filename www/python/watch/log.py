"""The text that a recording is written in. `src/watch/trace.rs` reads it, and describes the format."""

MOST_CHARACTERS = 64 << 20
EVENTS_PER_CHUNK = 4096


class Enough(BaseException):
    """Ends a program whose recording has reached a limit."""


class Log:
    def __init__(self) -> None:
        self.chunks: list[str] = []
        self.events: list[str] = []
        self.characters = 0
        # Why the recording has stopped: "lines" or "memory".
        self.stopped_by: str | None = None

    def add(self, event: str) -> None:
        if self.stopped_by:
            return
        self.characters += len(event) + 1
        if self.characters > MOST_CHARACTERS:
            self.stop("memory")
        self.events.append(event)
        # Millions of short strings would take several times the room.
        if len(self.events) == EVENTS_PER_CHUNK:
            self.chunks.append("\n".join(self.events))
            self.events = []

    def stop(self, limit: str) -> None:
        self.stopped_by = self.stopped_by or limit
        raise Enough

    def text(self) -> str:
        return "\n".join(self.chunks + self.events)
