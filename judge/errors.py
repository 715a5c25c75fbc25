"""The ways in which a command ends before its work is done."""


class SetupError(Exception):
    """The judge cannot do the job. The message is one line that names the cause."""


class BuildError(Exception):
    """A source file does not compile. The message is the compiler's."""


class Interrupted(SystemExit):
    """Ctrl-C, SIGTERM or SIGHUP arrived. The code is the exit status."""
