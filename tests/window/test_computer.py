#!/usr/bin/python3
"""Playing against the computer."""
import re

from driver import WindowTest, main

AS_WHITE = '[DamierWhiteLevel "8"]\n'
BLACKS_TURN = re.compile('^Black (to move|must jump)')


class Computer(WindowTest):
    def open(self, text):
        app = self.start(self.write('game.pdn', text))
        app.wait(type='DamierPlayPage')
        return app

    def wait_for_move(self, number):
        self.app.wait(type='DamierMoveList', description=re.compile(f'^Move {number}: '))

    def test_new_game_remembers_level_and_colour(self):
        app = self.start()
        app.click('Play', role='button', within='DamierWelcome')
        app.click(id='level_row')
        app.click('3. Apprentice')
        app.click(id='side_row')
        app.click('White')
        app.click('Start')
        app.wait('Computer (Apprentice)', within='far_strip')
        self.wait_for_move(1)
        self.assertFalse(app.find('Undo the Move').sensitive)
        app.relaunch()
        app.key('ctrl+n')
        app.wait('3. Apprentice')
        app.wait('White', within='side_row')

    def test_undo_and_redo_go_to_the_persons_turn(self):
        app = self.open(AS_WHITE + '1. 11-15 23-19 *')
        app.key('ctrl+z')
        app.wait('11, black man')
        app.key('ctrl+shift+z')
        app.wait('19, white man')

    def test_a_game_reopened_on_its_turn_goes_on(self):
        app = self.open(AS_WHITE + '1. 11-15 *')
        app.wait(BLACKS_TURN)
        self.wait_for_move(1)

    def test_looking_back_does_not_make_it_play(self):
        app = self.open(AS_WHITE + '1. 11-15 23-19 2. 8-11 22-17 *')
        app.click('11-15')
        app.wait('White to move')
        app.click('Let the Computer Play On')
        app.wait(BLACKS_TURN)
        self.wait_for_move(1)

    def test_it_can_go_on_in_a_variation_of_a_finished_game(self):
        app = self.open(AS_WHITE + '[Result "0-1"] 1. 11-15 (1. 9-13) 23-19 0-1')
        app.click('9-13')
        app.click('Let the Computer Play On')
        app.wait(BLACKS_TURN)

    def test_a_late_answer_lands_nowhere(self):
        app = self.open(AS_WHITE + '1. 11-15 23-19 *')
        app.send(['type', '--delay', 0, '8-11\r'])
        app.key('ctrl+z')
        app.wait(BLACKS_TURN)
        app.type('9-14\n')
        app.wait('14, black man')
        app.wait(BLACKS_TURN)
        self.wait_for_move(2)
        self.assertTrue(app.find('8, black man'))

    def test_quitting_does_not_wait_for_it(self):
        app = self.open(AS_WHITE + '1. 11-15 23-19 *')
        app.type('8-11\n')
        app.wait('11, black man')
        app.relaunch()
        app.wait(BLACKS_TURN)
        self.wait_for_move(2)

    def test_it_takes_a_draw_only_when_it_is_not_winning(self):
        for position, answer in (('B:WK26,K27,K28,K31:BK1', 'The computer would rather play on.'),
                                 ('B:WK32:BK1,K2,K3,K4', 'Draw by agreement')):
            app = self.open(f'{AS_WHITE}[FEN "{position}"] *')
            app.click('Game Menu')
            app.click('Offer a Draw')
            app.wait(answer)
            app.quit()

    def test_a_hint_shows_the_piece_then_the_move(self):
        app = self.open(AS_WHITE + '[FEN "B:W10,18,9,32:B6"] *')
        app.click('Hint')
        app.wait(re.compile(r'^The marked piece has a good move\. (It|A jump) '))
        app.key('ctrl+h')
        app.wait(re.compile(r'^Play 6x\S+ (It|A jump) '))

    def test_a_win_is_praised(self):
        app = self.open(AS_WHITE + '[FEN "B:W18:B14"] *')
        app.type('14x23\n')
        app.wait('You win. Well played!')

    def test_three_losses_suggest_an_easier_level(self):
        app = self.start(settings={'level': 4})
        for _ in range(3):
            app.key('ctrl+n')
            app.wait('Start')
            app.key('Return')
            app.wait(BLACKS_TURN)
            app.click('Game Menu')
            app.click('Resign')
            app.wait('Rematch')
        app.click('Try an Easier Level: “Apprentice”')
        app.wait('Computer (Apprentice)')

    def test_a_problem_is_played_out(self):
        app = self.open('[FEN "W:WK14,K15:BK1"] [Result "0-1"] 0-1')
        app.wait('White to move and win')
        app.click('Play It Out Against the Computer')
        app.wait('Computer (Master)')
        app.type('15-10\n')
        app.wait('1, empty')


if __name__ == '__main__':
    main()
