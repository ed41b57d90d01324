# The supermemo2 package installs a `tests` of its own, which would otherwise hide this one.
