"""Rows of fields, each beside its caption."""

from PySide6.QtWidgets import QFormLayout, QWidget

from ui.kit.widgets import label


def wide_rows() -> QFormLayout:
    """Its fields take all the width, as on macOS they otherwise would not."""
    rows = QFormLayout()
    rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return rows


def add_named_row(rows: QFormLayout, text: str, field: QWidget, spoken: str) -> None:
    """On Linux a drop-down is spoken by its label's name, so the label carries it too."""
    caption = label(text)
    caption.setBuddy(field)
    for widget in (caption, field):
        widget.setAccessibleName(spoken)
    rows.addRow(caption, field)
