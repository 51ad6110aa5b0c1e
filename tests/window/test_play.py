#!/usr/bin/python3
"""Two people at one board."""
import re
import subprocess

from driver import BUILD, WindowTest, main, until

# A game's name, then two moves, each with its landing square afterwards.
OPENINGS = (
    ('Standard Checkers', ('11', '15', 'black man'), ('23', '19', 'white man')),
    ('Coast-to-Coast', ('c3', 'd4', 'black man'), ('f6', 'e5', 'white man')),
    ('Stack’Em', ('22', '18', 'white man'), ('12', '16', 'black man')),
)


def cli(*words, text=None):
    return subprocess.run([BUILD / 'src/cli/damier-cli', *words], input=text, check=True,
                          stdout=subprocess.PIPE, text=True).stdout


class Playing(WindowTest):
    def start_between_friends(self, game, names=('', '')):
        app = self.app
        app.key('ctrl+n')
        app.click(app.tr(game), within='DamierNewGameDialog')
        app.click(app.tr('_Friend'))
        for row, name in zip(('black_name_row', 'white_name_row'), names):
            app.click(id=row)
            app.type(name)
        app.click(app.tr('_Start', 'new game'))
        app.wait_gone(type='DamierNewGameDialog')
        app.wait(app.tr('The moves will appear here'))

    def play_undo_and_find_again(self, game, first, second):
        app = self.app
        self.start_between_friends(game)
        app.click(f'{first[0]}, {app.tr(first[2])}')
        app.click(re.compile(f'^{first[1]}, '))
        app.type(f'{second[0]}-{second[1]}\n')
        played = f'{second[1]}, {app.tr(second[2])}'
        app.wait(played)
        app.click(app.tr('Undo the Move'))
        app.wait_gone(played)
        app.key('ctrl+shift+z')
        app.wait(played)
        app.key('ctrl+z')
        app.wait_gone(played)

        app.relaunch()
        app.wait(f'{first[1]}, {app.tr(first[2])}')
        self.assertIsNone(app.find(played))
        app.click(app.tr('Redo the Move'))
        app.wait(played)

    def test_each_game_is_found_as_it_was_left(self):
        self.start()
        for opening in OPENINGS:
            self.play_undo_and_find_again(*opening)
        self.app.quit()
        self.assertEqual(len(list(self.app.data.glob('games/*.pdn'))), 3)

    def test_the_same_in_french(self):
        app = self.start(language='fr')
        app.wait('Bienvenue dans Damier')
        self.play_undo_and_find_again(*OPENINGS[0])
        app.wait('15, pion noir')
        app.wait('Aux Noirs de jouer')

    def play_to_the_end(self, variant):
        """Types what the engine chooses for both sides. Returns the last position."""
        fen = []
        for ply in range(1, 2000):
            moves = dict(line.split('\t')[::-1]
                         for line in cli('moves', '--variant', variant, *fen).splitlines())
            if not moves or self.app.find('Rematch'):
                return fen[1]
            after = next(iter(moves))
            if fen:
                after = cli('think', '--variant', variant, '--level', '5' if ply % 2 else '2',
                            text=f'{fen[1]} 5000\n').split()[0]
            self.app.type(moves[after] + '\n')
            self.app.wait(type='DamierMoveList',
                          description=f'Move {(ply + 1) // 2}: {moves[after]}.')
            fen = ['--fen', after]
        self.fail('the game never ends')

    def test_each_game_is_played_to_its_end(self):
        app = self.start(size=(700, 500))
        for (game, *_), variant in zip(OPENINGS, ('standard', 'coast-to-coast', 'stack-em')):
            self.start_between_friends(game)
            last = self.play_to_the_end(variant)
            app.wait(re.compile('^(Black wins|White wins|Draw): '), id='status')
            until(lambda: last in cli('check', *app.data.glob('games/*.pdn')), 'the saved end')
            app.key('ctrl+z')
            app.wait_gone('Rematch')

    def test_an_illegal_move_is_explained_and_links_to_its_rule(self):
        app = self.start(self.write('game.pdn', '1. 11-15 22-18 *'), settings={'coach': False})
        app.wait('Black must jump')
        app.type('9-13\n')
        app.wait('You must jump: the man on 15 can take 18.')
        app.click('Read the Rule')
        app.wait(type='DamierRuleBookWindow')

    def test_resigning_is_undone_and_a_rematch_swaps_colours(self):
        app = self.start()
        self.start_between_friends('Standard Checkers', ('Ann <b>', 'Bo'))
        app.type('11-15\n')
        app.click('Game Menu')
        app.click('Resign')
        app.wait('Black wins: White resigned', id='status')
        app.key('ctrl+z')
        app.wait('White to move')
        app.click('Game Menu')
        app.click('Agree a Draw')
        app.relaunch()
        app.wait('Draw by agreement', id='status')
        app.wait('Ann <b>', within='near_strip')
        app.click('Rematch')
        app.wait('Bo', within='near_strip')
        app.wait('11, black man')

    def test_an_undone_resignation_is_forgotten_after_a_relaunch_too(self):
        app = self.start(self.write('game.pdn', '1. 11-15 *'))
        app.click('Game Menu')
        app.click('Resign')
        app.key('ctrl+z')
        app.wait('White to move')
        app.relaunch()
        app.type('23-19\n')
        app.wait('19, white man')
        self.assertIsNone(app.find('Black wins: White resigned'))

    def test_tallies_count_and_the_board_flips(self):
        app = self.start(self.write('game.pdn', '1. 11-15 22-18 2. 15x22 *'))
        app.wait('1 taken', within='near_strip')
        app.key('ctrl+b')
        app.wait('1 taken', within='far_strip')
        self.assertLess(app.find('1, black man').box[1], app.find('32, white man').box[1])
        app.relaunch()
        app.wait('1 taken', within='far_strip')

    def test_looking_back_starts_a_variation_and_undo_replaces(self):
        app = self.start(self.write('game.pdn', '1. 11-15 23-19 *'))
        app.click('11-15')
        app.type('24-20\n')
        app.wait(type='DamierMoveList', description='Variation, move 1: 24-20.')
        app.click('23-19')
        app.key('ctrl+z')
        app.type('21-17\n')
        app.wait(type='DamierMoveList', description='Move 1: 21-17.')

    def test_messages_never_resize_a_small_board(self):
        app = self.start(self.write('game.pdn', '1. 11-15 22-18 *'), size=(360, 600))
        box = app.wait(type='DamierBoard').box
        app.type('9-13\n')
        app.wait('Read the Rule')
        app.settle()
        self.assertEqual(app.find(type='DamierBoard').box, box)

    def test_undo_takes_back_half_a_move_first(self):
        app = self.start(self.write('game.pdn', '[FEN "W:W17,22,32:B9"] 1... 17-14 *'))
        app.click('9, black man')
        app.click('18, empty')
        app.wait('14, empty')
        app.key('ctrl+z')
        app.wait('14, white man')
        self.assertTrue(app.find('9, black man') and app.find('17, empty'))


if __name__ == '__main__':
    main()
