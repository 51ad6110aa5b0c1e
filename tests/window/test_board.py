#!/usr/bin/python3
"""The board in the real window: every way to enter a move, refusals, and what is spoken."""
import re

from driver import WindowTest, main, until
from driver.spoken import Listener, read_spoken

RACE = '[Variant "Coast-to-Coast"]'
STACKS = '[Variant "Stack\'Em"]'
DOUBLE_JUMP = 'B:W10,18,32:B6,12'
TWO_ROUTES = 'B:W6,7,14,15,32:B2,12'
LADDER = 'B:Wg8,h5:Bb1,c2,e4,g7'


def on(square):
    return re.compile(f'^{square}, ')


class BoardTest(WindowTest):
    def show(self, fen=None, game='[GameType "21"]', **options):
        set_up = f'[FEN "{fen}"]' if fen else ''
        self.start(self.write('game.pdn', f'{game}\n{set_up}\n*\n'), **options)
        until(lambda: on(r'\w+').match(self.app.focused().name), 'the focus on the board')
        return self.app

    def click(self, *squares):
        for square in squares:
            self.app.click(on(square))

    def see(self, *names):
        for name in names:
            self.app.wait(name)

    def read(self, words):
        self.app.wait(re.compile(re.escape(words)), type='GtkLabel')

    def marked(self, mark):
        """Less the square with the focus, whose description may hold an announcement."""
        return {each.name.partition(',')[0]
                for each in self.app.find_all(type='DamierBoardSquare', focused=False)
                if mark in each.description}


class Pointer(BoardTest):
    def test_click_click_shows_movers_targets_and_the_last_move(self):
        self.show(animations=True)
        self.assertEqual(self.marked('can move'), {'9', '10', '12'})
        self.click(10, 11)
        self.assertEqual(self.marked('can land here'), {'15', '16'})
        self.click(15)
        self.see('15, black man', '11, empty')
        self.assertIn('11', self.marked('last move'))

    def test_a_piece_is_dragged_and_one_dropped_astray_goes_back(self):
        app = self.show(animations=True)
        app.drag(on(11), on(18))
        self.read('A man moves only one square')
        self.see('11, black man', '18, empty')
        app.drag(on(11), on(16))
        self.see('11, empty', '16, black man')

    def test_a_refused_move_is_tried_again_from_the_piece(self):
        self.show()
        self.click(11, 18, 11, 15)
        self.see('15, black man')

    def test_a_run_goes_hop_by_hop_or_by_its_last_square(self):
        app = self.show(DOUBLE_JUMP)
        self.assertEqual(self.marked('must jump'), {'6'})
        self.click(6, 15)
        self.read('Jump again')
        self.click(22)
        self.see('22, black man', '10, empty', '18, empty')
        app.key('ctrl+z')
        self.see('6, black man')
        self.click(6, 22)
        self.see('22, black man', '10, empty', '18, empty')

    def test_escape_and_undo_take_back_half_a_move(self):
        app = self.show('W:W10,18,32:B1,6,12')
        app.type('32-27\n')
        for key in ('Escape', 'ctrl+z'):
            self.click(6, 15)
            self.see('10, empty')
            app.key(key)
            self.see('6, black man', '10, white man', '15, empty', '27, white man')

    def test_the_player_chooses_between_routes(self):
        self.show(TWO_ROUTES)
        self.click(2, 18)
        self.read('Several routes lead there')
        self.click(11)
        self.see('18, black man', '7, empty', '15, empty', '6, white man', '14, white man')

    def test_a_flipped_board_takes_clicks_where_it_shows_the_squares(self):
        app = self.show()
        app.click('Flip the Board')
        app.settle()
        self.assertLess(app.wait(on(1)).centre[1], app.wait(on(32)).centre[1])
        self.click(9, 13)
        self.see('13, black man')

    def test_the_tallest_stack_is_picked_up_by_its_top(self):
        app = self.show(f'W:WK18({"w" * 11}{"b" * 11}):B1', STACKS)
        x, y, width, height = app.wait(on(18)).box
        app.click_at(x + width // 2, y - height // 4)
        self.click(14)
        self.see('14, white king, on 11 white checkers, holding 11 prisoners')

    def test_clicks_land_at_twice_the_scale(self):
        app = self.show(env={'GDK_SCALE': '2'}, settings={'window-size': '(700, 560)'})
        for square in (11, 15):
            app.click_at(*(2 * each for each in app.wait(on(square)).centre))
        self.see('15, black man')


class Race(BoardTest):
    def test_ones_own_home_is_nearest(self):
        app = self.show(game=RACE)
        own, far = app.wait(on('a1')).centre, app.wait(on('h8')).centre
        self.assertEqual(own[0], far[0])
        self.assertGreater(own[1], far[1])

    def test_a_run_stops_early_by_a_click_or_enter(self):
        app = self.show(LADDER, RACE)
        for stop in (lambda: self.click('d3'), lambda: app.key('Return')):
            self.click('b1', 'd3')
            self.read('Jump again, or stop here')
            stop()
            self.read('White to move')
            self.see('d3, black man')
            app.key('ctrl+z')
            self.see('b1, black man')

    def test_a_new_king_makes_its_free_move(self):
        self.show(LADDER, RACE)
        self.click('g7', 'h8')
        self.read('free move')
        self.click('h8')
        self.read('must use its free move')
        self.click('h7')
        self.see('h7, black king', 'h8, empty')
        self.read('White to move')


class Keyboard(BoardTest):
    def test_arrows_and_enter_play_a_move(self):
        app = self.show()
        app.key('Left', 'Right', 'Right')
        self.assertEqual(app.focused().name, '10, black man')
        app.key('Return', 'Up')
        target = app.focused().name.partition(',')[0]
        self.assertIn(target, ('14', '15'))
        app.key('Return')
        self.see(f'{target}, black man', '10, empty')

    def test_the_board_is_one_tab_stop(self):
        app = self.show()
        square = app.focused().name
        app.key('Tab')
        self.assertNotEqual(app.focused().type, 'DamierBoardSquare')
        app.key('shift+Tab')
        self.assertEqual(app.focused().name, square)

    def test_a_move_is_typed_with_slips_mended(self):
        app = self.show(game=RACE)
        app.type('C3-d5')
        self.read('c3-d5')
        app.key('BackSpace')
        app.type('4\n')
        self.see('d4, black man')
        app.type('f9\n')
        self.read('“f9” is not a move')

    def test_a_typed_run_may_leave_out_squares(self):
        self.show(DOUBLE_JUMP).type('6x22\n')
        self.see('22, black man', '18, empty')


class Refusals(BoardTest):
    def test_each_is_explained(self):
        app = self.show('B:W10,18,32:B6,12', settings={'square-names': True})
        self.click(12)
        self.read('You must jump: the man on 6 can take 10')
        self.click(32)
        self.read('That piece is your opponent’s')
        app.type('6x15\n')
        self.read('You must jump again: from 15 you can take 18')
        self.see('6, black man', '10, white man')

    def test_in_french(self):
        app = self.show('B:W32:B15', language='fr')
        self.click(15, 11)
        self.read(app.tr('A man never moves back.'))
        self.see('15, pion noir', '11, vide')


class Spoken(BoardTest):
    def test_every_square_is_a_named_object(self):
        self.show('W:WK18(wbb),22:B9(w),14', STACKS)
        names = [each.name for each, *_ in read_spoken(self.desktop).walk()
                 if on(r'\d+').match(each.name) and each.focusable]
        self.assertEqual([name.partition(',')[0] for name in names], list(map(str, range(1, 33))))
        self.assertEqual(names[17], '18, white king, on 1 white checker, holding 2 prisoners')
        self.assertEqual(names[14], '15, empty')

    def test_moves_refusals_and_answers_are_announced(self):
        listener = Listener(self.desktop)
        app = self.show(DOUBLE_JUMP)
        app.type('12-16\n')
        listener.hear('You must jump: the man on 6 can take 10')
        app.type('6x22\n')
        move = ('Black jumps from 6 to 15. The piece on 10 is taken. '
                'Then it jumps to 22. The piece on 18 is taken.')
        listener.hear(move)
        for key, answer in (('l', move), ('l', move), ('m', '2 legal moves: '),
                            ('w', 'White’s pieces: 32. Black’s pieces: 12; 22.')):
            app.key(key)
            listener.hear(answer)


if __name__ == '__main__':
    main()
