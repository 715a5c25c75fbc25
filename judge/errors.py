"""The two ways in which judging ends before a case is run."""


class SetupError(Exception):
    """The judge cannot do the job. The message is one line that names the cause."""


class BuildError(Exception):
    """A source file does not compile. The message is the compiler's."""
