"""One file a method, on any X and y. `base` has the shape that they share."""
