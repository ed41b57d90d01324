"""One module a lab, each with a `LAB`. The module `one_nn` is the lab `one-nn`."""
