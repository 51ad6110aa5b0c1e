#!/usr/bin/python3
"""Fingers on a touch screen: taps, drags, a second finger, and scrolling over what takes taps."""
import re

from driver import ROOT, WindowTest, main, until
from driver.touch import Finger, TouchDesktop

PHONE = (360, 600)
DOUBLE_JUMP = '[FEN "B:W10,18,32:B6,12"] *'
LADDER = '[Variant "Coast-to-Coast"] [FEN "B:Wg8,h5:Bb1,c2,e4,g7"] *'
STACKS = '[Variant "Stack\'Em"] [FEN "W:W22(b),30:B18(w),1"] *'
REVIEWED = (ROOT / 'tests/review/review-1.pdn').read_text()


def on(square):
    return re.compile(f'^{square}, ')


class TouchTest(WindowTest):
    desktop_type = TouchDesktop

    def show(self, game='[GameType "21"] *'):
        self.start(self.write('game.pdn', game), size=PHONE, settings={'coach': False})
        self.finger, self.other = Finger(self.app, 1), Finger(self.app, 2)
        self.addCleanup(self.finger.lift)
        self.addCleanup(self.other.lift)
        return self.app

    def tap(self, *squares):
        for square in squares:
            self.finger.tap(on(square))

    def carry(self, start, *squares):
        self.finger.press(on(start))
        for square in squares:
            self.finger.slide_to(on(square))

    def drag(self, *squares):
        self.carry(*squares)
        self.finger.lift()

    def see(self, *names):
        for name in names:
            self.app.wait(name)

    def scroll_over(self, widget):
        """Slides a finger up from the widget, and waits until the page has followed."""
        top = self.app.reach(widget).box[1]
        self.finger.press(widget)
        self.finger.slide(3, -60)
        until(lambda: self.app.find(address=widget.address).box[1] < top - 20, 'a scrolled page')
        self.finger.lift()
        self.app.settle()


class Moves(TouchTest):
    def test_a_move_is_tapped_or_dragged(self):
        self.show()
        self.tap(11, 15)
        self.see('15, black man')
        self.drag(24, 20)
        self.see('20, white man')

    def test_a_run_is_tapped_or_dragged_hop_by_hop_or_at_once(self):
        app = self.show(DOUBLE_JUMP)
        for enter in (lambda: self.tap(6, 15, 22), lambda: self.drag(6, 22),
                      lambda: (self.drag(6, 15), self.drag(15, 22))):
            enter()
            self.see('22, black man', '10, empty', '18, empty')
            app.key('ctrl+z')
            self.see('6, black man')

    def test_a_shaky_tap_stops_a_run(self):
        self.show(LADDER)
        self.tap('b1', 'd3')
        self.finger.press(on('d3'))
        self.finger.slide(6, 3)
        self.finger.lift()
        self.see('White to move', 'd3, black man')

    def test_a_shaky_tap_at_the_edge_of_a_square_is_no_drag(self):
        app = self.show()
        x, y, width, height = app.wait(on(11)).box
        before = app.texts()
        self.finger.press((x + width - 2, y + height // 2))
        self.finger.slide(4, 0)
        self.finger.lift()
        app.wait(on(15), description='can land here')
        self.assertEqual(app.texts(), before)

    def test_a_tap_that_misses_the_dark_squares_is_not_refused(self):
        app = self.show()
        before = app.texts()
        x, y = app.wait(on(11)).centre
        self.finger.tap((x + app.wait(on(11)).box[2], y))
        self.assertEqual(app.texts(), before)

    def test_a_stack_is_dragged_over_another(self):
        self.show(STACKS)
        self.drag(22, 15)
        self.see('15, white man, holding 2 prisoners', '18, white man')

    def test_a_second_finger_does_not_disturb_a_drag(self):
        self.show()
        self.carry(11, 16)
        self.other.tap(on(15))
        self.other.press(on(9))
        self.other.slide_to(on(13))
        self.finger.slide_to(on(15))
        self.finger.slide_to(on(16))
        self.finger.lift()
        self.other.lift()
        self.see('16, black man', '15, empty', '9, black man')
        self.drag(24, 20)
        self.see('20, white man')

    def test_a_drag_that_a_dialog_cuts_short_plays_nothing(self):
        app = self.show()
        self.carry(11, 16)
        app.activate('app.preferences')
        app.wait(type='DamierPreferences')
        self.finger.lift()
        app.key('Escape')
        app.wait_gone(type='DamierPreferences')
        self.drag(9, 13)
        self.see('13, black man', '11, black man')

    def test_a_move_of_the_game_in_mid_drag_drops_the_piece(self):
        app = self.show('1. 11-15 *')
        self.carry(24, 20)
        app.key('ctrl+z')
        self.see('11, black man')
        self.finger.lift()
        self.drag(9, 13)
        self.see('13, black man', '24, white man')


class Pages(TouchTest):
    def test_a_lesson_is_played_and_a_mistake_is_tapped_away(self):
        app = self.show()
        app.activate("win.start-lesson('standard-steps')")
        self.drag(10, 15)
        self.finger.tap('Next')
        self.finger.tap('Skip')
        self.tap(2, 6, 6, 9)
        self.see('Try Again')
        self.drag(6, 10)
        self.see('10, black man')

    def test_a_position_is_set_up(self):
        app = self.show(STACKS)
        app.activate('win.set-up')
        app.wait(type='DamierEditorDialog')
        self.finger.tap('Empty Board')
        self.tap(1, 18, 18, 9)
        self.finger.tap('White King')
        self.tap(18)
        self.finger.tap('Take Off')
        self.tap(9)
        app.wait(id='fen', text='W:WK18(bb):B1')

    def test_the_graph_is_tapped_and_scrubbed_and_lets_its_panel_scroll(self):
        self.app.set_setting('review-details', True)
        app = self.show(REVIEWED)
        x, y, width, height = app.reach(id='graph').box
        self.finger.tap((x + 2, y + height // 2))
        self.see('14, black man')
        self.finger.press(id='graph')
        self.finger.slide(width // 2, 3)
        self.see('18, black man')
        self.finger.slide(-width + 4, 0)
        self.finger.lift()
        self.scroll_over(app.wait(id='graph'))
        self.see('14, black man')

    def test_the_rule_book_scrolls_over_a_diagram_that_a_tap_plays(self):
        app = self.show()
        app.key('F1')
        button = app.wait('Watch', role='button')
        view = next(each for each in button.ancestors() if each.type == 'DamierDiagramView')
        board = next(each for each in view.walk() if each.type == 'DamierBoard')
        self.scroll_over(board)
        self.assertIsNone(app.find('Rewind'))
        self.finger.tap(board)
        self.see('Rewind')


if __name__ == '__main__':
    main()
