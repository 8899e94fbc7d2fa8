"""Classification of Spark master URLs."""


def is_local_master(master: str) -> bool:
    """Whether the tasks of a session with this `master` run in the driver's JVM, and so share its file system."""
    return master.partition("[")[0] == "local"
