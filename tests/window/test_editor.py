#!/usr/bin/python3
"""The position editor: setting up each game, what it refuses, and what it starts."""
import re

from driver import WindowTest, main, until

EDITOR = 'DamierEditorDialog'


class Editor(WindowTest):
    def open(self, **options):
        self.start(self.write('game.pdn', '1. 11-15 *'), **options).wait(type='DamierBoardSquare')
        self.app.activate('win.set-up')
        self.app.wait(type=EDITOR)
        self.app.take_keyboard()
        return self.app

    def click(self, *names, **options):
        """Buttons by their English names, and squares by theirs."""
        for name in map(str, names):
            is_square = name[-1].isdigit()
            self.app.click(re.compile(f'^{name}, ') if is_square else self.app.tr(name),
                           within=EDITOR, **options)

    def holds(self, fen):
        self.app.wait(id='fen', text=fen)

    def says(self, words, can_start):
        self.app.wait(id='status', text=re.compile(re.escape(words)), within=EDITOR)
        self.app.wait(id='play', sensitive=can_start, within=EDITOR)

    def start_against_a_friend(self):
        self.app.wait_gone(type=EDITOR)
        self.app.click('Friend')
        self.app.click('Start')

    def test_a_position_set_up_by_mouse_is_played(self):
        app = self.open()
        self.holds('W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15')
        self.click('Empty Board', 9, 10, 10, 'White King', 14, 20, 'Take Off', 20, 'White Man', 27,
                   28)
        self.click(28, button=3)
        self.holds('W:WK14,27:B9')
        self.click('Black to move')
        self.says('Black must jump', True)
        app.click(id='play', within=EDITOR)
        self.start_against_a_friend()
        app.wait('14, white king')
        app.type('9x18\n')
        app.wait('18, black man')

    def test_a_position_is_set_up_by_keyboard(self):
        app = self.open()
        app.tab_to('Empty Board')
        app.key('space')
        app.tab_to(type='DamierBoard', within=EDITOR)
        app.type('5\n6\n')
        app.key('Delete', 'alt+4')
        app.type('18\n')
        app.key('Left', 'Return')
        self.holds('W:WK18,K19:B5')
        app.key('ctrl+z')
        self.holds('W:WK18:B5')
        app.key('ctrl+shift+z', 'ctrl+Return')
        self.start_against_a_friend()
        app.wait('19, white king')

    def test_stacks_are_built_from_the_bottom_up(self):
        app = self.open()
        self.click('Stack’Em', 'Empty Board', 1, 18, 18, 'White Man', 18, 'White King', 18)
        self.holds('W:WK18(wbb):B1')
        self.click('Black Man', 18)
        self.says('never alternate', True)
        self.click('Take Off', 18, 18)
        self.holds('W:W:B1,18(b)')
        self.click('White Man', 18, 2)
        self.says('The man on 2 stands on its far row', False)
        app.key('ctrl+z')
        app.click(id='play', within=EDITOR)
        self.start_against_a_friend()
        app.wait('18, white man, holding 2 prisoners')

    def test_it_says_what_is_wrong(self):
        self.open()
        self.click(16)
        self.says('There are more than 12 black checkers', False)
        self.click('Empty Board')
        self.says('The board is empty', False)
        self.click(30)
        self.says('A man on its far row is a king', False)
        self.holds('W:W:BK30')
        self.click(1)
        self.says('White has no piece', False)
        self.click('White Man', 5)
        self.says('White cannot move', False)
        self.click('Coast-to-Coast', 'Take Off', 'g8', 'White Man', 'a1')
        self.says('A piece stands on the home a1', False)

    def test_a_position_is_typed_and_analysed(self):
        app = self.open()
        app.click(id='fen')
        app.key('ctrl+a')
        app.type('b: w 18, 40')
        self.says('Square 40 is not on the board', False)
        app.key('BackSpace', 'BackSpace')
        app.type('k32 : b 1-3')
        self.says('Black to move', True)
        self.click('_Analyse')
        app.wait_gone(type=EDITOR)
        app.wait('32, white king')
        app.wait(type='DamierAnalysisPanel')

    def test_escape_leaves_the_game_as_it_was(self):
        app = self.open()
        self.click('Empty Board')
        app.key('Escape')
        app.wait_gone(type=EDITOR)
        app.wait('15, black man')

    def test_it_fits_a_phone_in_french(self):
        app = self.open(language='fr', size=(360, 600))
        self.click('Stack’Em', 'White Man', 1)
        until(lambda: not app.find(id='play', within=EDITOR).sensitive, 'a refusal')
        width, height = app.wait(type=EDITOR).box[2:]
        self.assertLessEqual(width, 360)
        self.assertLessEqual(height, 600)


if __name__ == '__main__':
    main()
