"""The parts that set-up forms are made of."""
