#!/usr/bin/python3
"""What the Orca screen reader says to somebody who has only the keyboard."""
import re
import subprocess

from driver import WindowTest, main
from driver.desktop import read_gtk_version
from driver.orca import Orca


def orca_hears_gtk():
    """From 4.14, GTK announces with an event that Orca 43 does not know."""
    orca = subprocess.check_output(['orca', '--version'], text=True)
    return read_gtk_version() < (4, 14) or int(re.search(r'\d+', orca)[0]) > 44


class Speech(WindowTest):
    def setUp(self):
        super().setUp()
        if not orca_hears_gtk():
            self.skipTest('this Orca is too old for this GTK')
        self.orca = Orca(self.desktop)
        self.addCleanup(self.orca.close)

    def press(self, key, words):
        """Returns all that Orca said, up to `words`."""
        self.app.key(key)
        return ' '.join(self.orca.hear(words))

    def open_game(self, text):
        self.start()
        self.press('Tab', 'Play')
        self.app.activate(f"win.open-uri('{self.write('game.pdn', text).as_uri()}')")
        self.orca.hear('black man')

    def test_a_game_is_followed_by_ear(self):
        self.open_game('[FEN "B:W23,K32:B11,12"] *')
        self.app.type('11-15\n')
        self.orca.hear('Black moves from 11 to 15.')
        for _ in range(2):
            self.press('l', 'Black moves from 11 to 15.')
        self.press('m', '4 legal moves: ')
        self.press('w', 'Black’s pieces: 12; 15.')
        self.press('ctrl+e', 'Analysing')
        self.assertNotIn('arrow', ' '.join(self.orca.hear('. Play ')))
        self.press('ctrl+e', 'Analysis off.')

    def test_undo_against_the_computer_tells_only_whose_turn_it_is(self):
        self.open_game('[DamierWhiteLevel "1"] 9-13 23-19 *')
        self.assertNotIn('White to move', self.press('ctrl+z', 'Start of the game'))

    def test_the_pause_button_is_named_once(self):
        self.open_game('[DamierClock "600+5"] 9-13 23-19 *')
        self.press('ctrl+p', 'The clocks are running.')
        self.app.tab_to(id='pause_button')
        self.assertNotIn('Gtk', self.orca.hear('Pause the Clocks')[-1])

    def test_a_dialog_and_its_choices_are_named(self):
        self.start()
        self.press('Tab', 'Play')
        self.app.key('Return')
        self.app.wait(type='DamierNewGameDialog')
        self.app.take_keyboard()
        said = ' '.join(self.orca.hear('Start'))
        self.assertIn('New Game', said)
        self.assertRegex(self.press('Tab', 'Standard Checkers'), 'Standard Checkers \\w+ button')
        for words in ('Coast-to-Coast', 'Stack’Em', 'International Draughts', 'Short Game',
                      'Short Game', 'Computer', 'Friend', '1. Beginner', 'Your Colour',
                      'Your Name'):
            said += self.press('Tab', words)
        self.assertRegex(said, 'selected|pressed')
        self.assertNotRegex(said, 'Gtk|_')


if __name__ == '__main__':
    main()
