#!/usr/bin/python3
"""Short games, the levels' faces and ways of playing, and the celebration of a win."""
import re

from driver import WindowTest, main

# Black wins with 19x28.
ALMOST_WON = '''[DamierWhiteLevel "1"]
11-15 22-18 15x22 25x18 10-15 18x11 8x15 29-25 6-10 23-18 15x22x29 30-25 29x22 26x17 9-13 24-19
13x22 19-15 10x19 31-26 22x31 21-17 31x24 17-14 24-27 32x23x16 12x19 14-9 5x14 28-24 *'''


class OpponentsTest(WindowTest):
    def open(self, text, **options):
        app = self.start(self.write('game.pdn', text), **options)
        app.wait(type='DamierPlayPage')
        return app

    def count_pieces(self):
        return len(self.app.find_all(re.compile(r'^\w+, (black|white)'), within='board'))


class ShortGames(OpponentsTest):
    def test_the_action_starts_each_games_own(self):
        app = self.start(settings={'level': 7, 'clock': True})
        for game, pieces, status, tally in (('standard', 8, 'Black to move', '0 taken'),
                                            ('coast-to-coast', 6, 'Black to move', '0 of 3 home'),
                                            ('stack-em', 8, 'White to move', '0 prisoners')):
            app.activate(f"win.short-game('{game}')")
            app.wait(tally, within='near_strip')
            app.wait(status)
            app.wait('Computer (Beginner)', within='far_strip')
            self.assertEqual(self.count_pieces(), pieces)
            self.assertIsNone(app.find(id='clock'))

    def test_it_is_chosen_in_new_game_reopens_and_stays_short(self):
        app = self.start()
        app.activate("win.new-game('coast-to-coast')")
        app.wait('Three pieces each, for a race of a few minutes.')
        app.key('alt+h')
        app.click('Start')
        app.wait('0 of 3 home', within='near_strip')
        app.type('c3-d4\n')
        app.wait(type='DamierMoveList', description=re.compile('^Move 1: '))
        app.relaunch()
        app.wait('d4, black man')
        app.wait('0 of 3 home', within='near_strip')
        app.click('Game Menu')
        app.click('Resign')
        app.click('Rematch')
        app.wait('White to move')
        self.assertEqual(self.count_pieces(), 6)


class Levels(OpponentsTest):
    def test_each_names_its_way_in_the_chosen_game(self):
        app = self.start()
        app.activate("win.new-game('standard')")
        app.click(id='level_row')
        app.click('4. Amateur')
        app.wait('I love jumps: I like to give you a piece and take one back.')
        app.click('Coast-to-Coast', within='DamierNewGameDialog')
        app.wait('I love jumps: I would rather jump than step.')
        app.click('Start')
        app.wait('Loves jumps', within='far_strip')
        self.assertTrue(app.find(id='face', within='far_strip'))
        self.assertIsNone(app.find(id='face', within='near_strip'))


class Wins(OpponentsTest):
    def test_a_first_win_is_celebrated_beside_the_board_and_remembered(self):
        app = self.open(ALMOST_WON, animations=True)
        app.settle()
        board = app.find(id='board').box
        app.type('19x28\n')
        app.wait('First win at this level!', within='near_strip')
        app.wait(description=re.compile('First win at this level!'), focused=True)
        strip = app.find(id='near_strip').box
        self.assertEqual(app.find(id='board').box, board)
        self.assertGreaterEqual(strip[1], board[1] + board[3])

        app.relaunch()
        app.wait('You', within='near_strip')
        app.key('ctrl+n')
        app.click(id='level_row')
        app.click('1. Beginner')
        app.wait(id='beaten')
        app.click('Stack’Em', within='DamierNewGameDialog')
        app.wait_gone(id='beaten')

    def test_the_celebration_follows_the_winner_and_ends_with_undo(self):
        app = self.open('[DamierWhiteLevel "1"] [FEN "B:W18:B14"] *')
        app.type('14x23\n')
        app.wait('Victory!', within='near_strip')
        app.set_setting('flipped', True)
        app.wait('Victory!', within='far_strip')
        app.key('ctrl+z')
        app.wait_gone('Victory!')

    def test_stack_em_tells_of_the_prisoners_in_view(self):
        app = self.open('[Variant "Stack\'Em"] [FEN "W:W18:B15"] *')
        app.type('18x11\n')
        app.wait('White wins: all of Black’s remaining checkers are prisoners')
        self.assertIsNone(app.find('Victory!'))


if __name__ == '__main__':
    main()
