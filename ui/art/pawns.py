from ui.art.inks import SHADOW as SHADOW
