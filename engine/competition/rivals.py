"""Teams for the computer to field, where nobody has named one."""

from typing import Final

from engine.family import FamilyTeam

RIVALS: Final = tuple(
    FamilyTeam(name=name, colour=colour, emblem=emblem)
    for name, colour, emblem in (
        ("Maple Street Foxes", "orange", "fox"),
        ("Harbour Sharks", "blue", "shark"),
        ("Millpond Frogs", "teal", "frog"),
        ("Orchard Bees", "gold", "bee"),
        ("Midnight Owls", "purple", "owl"),
        ("Junkyard Dogs", "black", "dog"),
        ("Hilltop Dragons", "red", "dragon"),
        ("Carnival Unicorns", "pink", "unicorn"),
        ("Railway Rockets", "blue", "rocket"),
        ("Timber Bears", "orange", "bear"),
        ("Icehouse Penguins", "teal", "penguin"),
        ("Cornfield Rabbits", "gold", "rabbit"),
        ("Alley Tigers", "red", "tiger"),
        ("Rooftop Stars", "purple", "star"),
        ("Uptown Crowns", "pink", "crown"),
        ("Firehouse Bolts", "black", "shield"),
    )
)
