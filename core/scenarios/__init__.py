"""The invented populations that labs draw from, and the experiments that are run on them."""
