"""One exercise: what is given and the picture on the left, and a card for each part on the right."""

from functools import partial
from string import ascii_lowercase

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from gdgui.base.i18n import tr
from gdgui.explain.practice.attempt import Attempt
from gdgui.explain.practice.exercises import statement_of
from gdgui.explain.practice.picture import picture_of, viewpoint_of
from gdgui.render.style import Palette, Style
from gdgui.ui.practice.card import Card, quiet_button
from gdgui.ui.practice.page import Page
from gdgui.ui.practice.picture_view import PictureView
from gdgui.ui.widgets.accessible import announce
from gdgui.ui.widgets.layout import column, configured, label, push_button, row, scrolling, timer

_MARGIN = 16
_TEXT = 14
_CARDS_SHARE, _WIDEST_CARDS = 0.42, 600  # of the width, and in pixels
_STATEMENT_SHARE = 0.42  # of the height, beyond which the statement scrolls
_WIDEST_STATEMENT = 760


class ExerciseView(QWidget):
    changed = Signal()  # the work
    next_wanted = Signal()

    attempt: Attempt

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._palette = palette
        self.cards: list[Card] = []
        self._last_earned: Card | None = None  # It is kept in sight when the focus leaves the cards.
        self.statement, self.picture = Page(Style(palette, _TEXT), tr("What is given")), PictureView(palette)
        self.statement.setMaximumWidth(_WIDEST_STATEMENT)
        given = configured(QFrame(), objectName="paper")
        column(given, self.statement).setContentsMargins(_MARGIN, _MARGIN, _MARGIN, 0)
        self._given = scrolling(given)
        self.key, self.fit = label(tone="muted"), quiet_button(tr("Fit the View"), self.picture.go_home)
        self.key.setMinimumWidth(1)  # Its text would keep a wide window from shrinking in one step.
        foot = row(self.key, None, self.fit)
        foot.setContentsMargins(_MARGIN, 0, _MARGIN // 2, 4)
        left = configured(QFrame(), objectName="paper")
        column(left, self._given, self.picture, foot, spacing=0).setStretchFactor(self.picture, 1)

        self._list = QWidget()
        self.summary = label(tone="question")
        self.onwards = push_button(tr("Next Exercise"), self.next_wanted, objectName="onwards", autoDefault=True)
        self._ending = row(self.summary, None, self.onwards, owner=configured(QFrame(), objectName="strip"))
        self._ending.setContentsMargins(12, 8, 12, 8)
        self._layout = column(self._list, margin=12, spacing=10)
        self._layout.addStretch(1)
        self.parts = scrolling(self._list)
        self._right = configured(QFrame(), objectName="parts")
        column(self._right, self.parts, self._ending, spacing=0)
        row(left, self._right, spacing=0, owner=self)
        # A card is brought into view once the layout has made room for what it has just shown.
        self._revealing = timer(self, self._reveal, 20)

    def show_attempt(self, attempt: Attempt, has_next: bool) -> None:
        for card in self.cards:
            card.blockSignals(True)  # Its field reports the loss of the focus.
            card.hide()
            card.deleteLater()
        self.attempt, self.cards = attempt, []
        for place, kind in enumerate(attempt.kinds):
            card = Card(attempt, kind, ascii_lowercase[place], Style(self._palette))
            card.changed.connect(self._follow)
            card.earned.connect(partial(self._focus_from, place + 1))
            for button in (card.hint_button, card.step_button, card.check_button):
                button.clicked.connect(self._revealing.start)
            for field in card.fields.values():  # A long step may have been scrolled over it.
                field.textEdited.connect(lambda _, field=field: self.parts.ensureWidgetVisible(field))
            card.steps.grown.connect(self._revealing.start)
            self._layout.insertWidget(place, card)
            card.show()
            self.cards.append(card)
        self.onwards.setVisible(has_next)
        self.statement.show_items(statement_of(attempt.exercise))
        self._share_room()
        self._refresh()
        self.picture.go_home()
        self.parts.verticalScrollBar().setValue(0)
        self._focus_from(0)

    @property
    def current_card(self) -> Card:
        """The one with the keyboard's focus, or else the first that is not right yet."""
        focused = QApplication.focusWidget()
        holders = [card for card in self.cards if focused and card.isAncestorOf(focused)]
        return (holders or self._open_cards(0) or self.cards)[0]

    def _open_cards(self, start: int) -> list[Card]:
        return [card for card in self.cards[start:] if not self.attempt.is_right(card.kind)]

    def _focus_from(self, start: int) -> None:
        self._last_earned = self.cards[start - 1] if start else None
        if self.attempt.is_finished:
            (self.fit if self.onwards.isHidden() else self.onwards).setFocus()
        elif cards := self._open_cards(start):  # Going back up would scroll the last verdict out of sight.
            next(iter(cards[0].fields.values())).setFocus()
        self._revealing.start()

    def _reveal(self) -> None:
        """As much of the card as fits, from its top."""
        focused = self.focusWidget()
        holders = (each for each in self.cards if focused and each.isAncestorOf(focused))
        if holder := next(holders, self._last_earned):
            self.parts.ensureVisible(0, holder.geometry().bottom(), 0, 12)
            self.parts.ensureVisible(0, holder.y(), 0, 12)

    def _follow(self) -> None:
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        attempt, picture = self.attempt, picture_of(self.attempt)
        for card in self.cards:
            card.refresh()
        self.picture.show_picture(picture, viewpoint_of(attempt))
        self.key.setText(tr("Dotted: your answers. Solid: known to be right.") if picture.typed else "")
        self.summary.setText(
            tr("Solved on your own: {right} of {count}", right=attempt.solved_alone, count=len(self.cards))
        )
        if attempt.is_finished and self._ending.isHidden():
            announce(self, self.summary.text())
        self._ending.setVisible(attempt.is_finished)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        cards = min(round(_CARDS_SHARE * self.width()), _WIDEST_CARDS)
        self._right.setFixedWidth(cards)
        wanted = self.statement.heightForWidth(min(self.width() - cards - 2 * _MARGIN, _WIDEST_STATEMENT)) + _MARGIN
        room = round(_STATEMENT_SHARE * self.height())
        self._given.setFixedHeight(min(wanted, room))
