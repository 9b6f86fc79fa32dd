"""A league's screens, from the lobby to the champion."""
