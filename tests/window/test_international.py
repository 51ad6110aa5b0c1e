#!/usr/bin/python3
"""International draughts in the real window: flying captures, refusals, draws and small screens."""
import re

from driver import WindowTest, main, until
from in_view import is_in_view

ONE_RUN = 'W:WK46,50:B5,12,32'
TWO_RUNS = 'W:WK47,50:B5,14,19,29,31,42'
GAMES = ('Standard Checkers', 'Coast-to-Coast', 'Stack’Em', 'International Draughts')


def on(square):
    return re.compile(f'^{square}, ')


class International(WindowTest):
    def show(self, fen, **options):
        self.start(self.write('game.pdn', f'[FEN "{fen}"] *'), settings={'coach': False}, **options)
        until(lambda: on(r'\d+').match(self.app.focused().name), 'the focus on the board')
        return self.app

    def click(self, *squares):
        for square in squares:
            self.app.click(on(square))

    def see(self, *names):
        for name in names:
            self.app.wait(name)

    def test_a_flying_capture_is_entered_by_its_end(self):
        app = self.show(ONE_RUN)
        for enter in (lambda: self.click(46, 1), lambda: app.drag(on(46), on(1)),
                      lambda: app.type('46x1\n'), lambda: app.type('46\n1\n')):
            enter()
            self.see('1, white king', '32, empty', '12, empty', '46x1', '2 taken')
            app.key('ctrl+z')
            self.see('46, white king')

    def test_two_runs_to_one_square_are_told_apart_and_their_pieces_stay_meanwhile(self):
        app = self.show(TWO_RUNS)
        self.click(47, 36)
        self.see(re.compile('^Several routes lead there'), '47, empty')
        app.wait('42, black man', description=re.compile('already taken'))
        app.key('Escape')
        app.type('47x36\n')
        self.see('Several routes lead there: choose the next square (20, 24)')
        self.click(20)
        self.see('36, white king', '42, empty', '14, empty', '19, black man', '47x38x20x9x36')

    def test_a_shorter_run_is_refused_with_its_rule(self):
        app = self.show('W:W32,35:B18,28,30')
        app.type('35x24\n')
        self.see('You must take the most: the man on 32 takes two.', '35, white man')
        app.click('Read the Rule')
        app.wait('International Draughts', checked=True, within='DamierRuleBookWindow')

    def test_a_lone_king_is_counted_down_to_a_draw_that_is_saved(self):
        app = self.show('W:WK47:BK4')
        app.type('47-42\n4-9\n42-48\n9-3\n48-43\n3-8\n43-49\n8-2\n')
        app.wait('Few pieces are left: unless someone wins, the game is drawn in 1 move.')
        app.type('49-44\n2-7\n')
        app.wait('Draw: 5 moves each since a lone king faced one or two pieces', id='status')
        until(lambda: any('[Result "1-1"]\n[GameType "20"]' in path.read_text()
                          for path in app.data.glob('games/*.pdn')), 'the saved draw')

    def test_a_listed_game_has_white_below_and_no_countdown_once_won(self):
        app = self.start(self.write('games.pdn', '[GameType "20"] *\n'
                                    '[Event "Won"] [White "Ann"] [Black "Bob"]'
                                    '[FEN "W:WK45,6:BK1"] 1. 45-50 2-0\n'))
        app.wait('Won')
        x, y, width, height = app.wait(type='DamierBoardPicture', within='DamierGameRow').box
        app.screenshot(app.home / 'list.png')
        top, bottom = self.desktop.run(
            'convert', app.home / 'list.png', '-crop', f'{width}x{height}+{x}+{y}', '+repage',
            '-crop', '100x50%', '-format', '%[fx:mean] ', 'info:').split()[:2]
        self.assertLess(float(top), float(bottom))

        app.click('Won')
        app.wait('White wins', id='status')
        self.assertIsNone(app.find(re.compile('^Few pieces')))
        app.click('Previous Move')
        app.wait(re.compile('^Few pieces'))

    def test_four_games_fit_a_phone_in_french(self):
        app = self.start(size=(360, 600), language='fr', font='Cantarell 14')
        names = [app.tr(game) for game in GAMES]
        self.assertEqual([text for text in app.texts() if text in names], names)
        self.assertTrue(all(is_in_view(app.wait(name)) for name in names))
        for place in ('learn', 'puzzles'):
            app.activate(f"win.show-place('{place}')")
            self.assertEqual(app.resize(360, 600), (360, 600))
            buttons = app.wait(type='DamierGameSwitcher').children
            self.assertEqual([each.texts() for each in buttons],
                             [[names[0], '64 cases'], [names[1]], [names[2]],
                              [names[3], '100 cases']])
            self.assertTrue(all(map(is_in_view, buttons)))


if __name__ == '__main__':
    main()
