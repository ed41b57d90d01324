"""The full-screen interface. Screens show and forward keys; they decide nothing."""
