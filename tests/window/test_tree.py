#!/usr/bin/python3
"""Variations, comments, marks and tags."""
import re

from driver import WindowTest, main, until
from in_view import is_in_view

GAME = ('[Event "Club"] [Result "1-0"] '
        '1. 11-15 23-19 {Solid.} (1... 22-18 2. 15x22) (1... 24-20) 2. 8-11 22-17 1-0')
AWKWARD = '"a" <b> %s ../ {x} [y]'


class Tree(WindowTest):
    def setUp(self):
        super().setUp()
        self.start(self.write('game.pdn', GAME)).wait('17, white man')

    def wait_at(self, place):
        self.app.wait(type='DamierMoveList', description=place)

    def wait_saved(self, pattern):
        until(lambda: any(re.search(pattern, path.read_text(), re.DOTALL)
                          for path in self.app.data.glob('games/*.pdn')), pattern)

    def choose(self, *items):
        for item in ('Game Menu', *items):
            self.app.click(item)

    def test_clicks_and_keys_walk_it(self):
        app = self.app
        app.click('15x22')
        self.wait_at('Variation, move 2: 15x22.')
        for key, place in (('alt+Down', 'Variation, move 1: 24-20.'),
                           ('alt+Down', 'Move 1: 23-19. Solid.'),
                           ('Home', 'Start of the game.'),
                           ('Page_Down', 'Move 1: 11-15.'),
                           ('End', 'Move 2: 22-17.')):
            app.key(key)
            self.wait_at(place)
        app.tab_to(type='DamierMoveList')
        app.key('Left', 'Left', 'Up')
        self.wait_at('Variation, move 1: 24-20.')

    def test_a_long_annotated_game_keeps_its_cursor_in_view(self):
        moves = ['13-17', '20-16', '17-13', '16-20'] * 15
        text = ' '.join(f'{move} {{Ply {ply}. {"Some words. " * 50}End.}}'
                        for ply, move in enumerate(moves, 1))
        app = self.app.relaunch(self.write('long.pdn', f'[FEN "B:WK20:BK13"] {text} *'))
        for keys, ply in (([], 60), (['Home', 'Page_Down'], 1), (['Page_Down'] * 5, 6),
                          (['End', 'Page_Up', 'Page_Up'], 58)):
            app.key(*keys)
            self.wait_at(re.compile(rf'Ply {ply}\.'))
            app.settle()
            self.assertTrue(is_in_view(app.find(moves[ply - 1], classes='current')), ply)
            self.assertLess(len(app.find_all(type='DamierMoveRow')), 12)
        app.wait(re.compile(r'^Ply 58\..*End\.$'), within='DamierMoveList')

    def test_a_new_move_in_a_finished_game_is_a_variation(self):
        self.app.key('ctrl+z')
        self.app.type('26-23\n')
        self.wait_at('Variation, move 2: 26-23.')
        self.wait_saved(r'\[Result "1-0"\].*26-23')

    def test_nobody_resigns_in_the_middle_of_a_finished_game(self):
        self.app.click('8-11')
        self.app.click('Game Menu')
        self.app.wait('Resign', role='menu-item', sensitive=False)

    def test_a_new_game_turns_the_analysis_off(self):
        app = self.app
        app.key('ctrl+e')
        app.wait(type='DamierAnalysisPanel')
        app.key('ctrl+n')
        app.click('Start')
        app.wait_gone(type='DamierAnalysisPanel')

    def test_ctrl_z_brings_deleted_moves_back(self):
        self.app.click('8-11')
        self.choose('Delete From This Move On')
        self.app.wait_gone('22-17')
        self.app.key('ctrl+z')
        self.app.wait('22-17')

    def test_a_move_is_corrected_and_that_undone(self):
        app = self.app
        app.click('11-15')
        app.key('F2')
        app.wait('Play the right move')
        app.key('Escape')
        self.wait_at('Move 1: 11-15.')
        self.choose('Correct This Move')
        app.click('Keep the Old Move')
        app.tab_to(type='DamierMoveList')
        app.key('F2')
        app.wait('11, black man')
        app.type('11-16\n')
        app.wait(re.compile(r'^11-16 replaces 11-15\. Move 2, 8-11, is no longer legal\.'))
        self.wait_saved(r'"1-0".*11-16.*23-19 \{Solid\.\}.*22-18.*24-20')
        app.click('Undo', within='DamierToast')
        self.wait_at('Move 1: 11-15.')
        app.wait('15x22')

    def test_an_offer_is_withdrawn_as_soon_as_it_follows_a_notice(self):
        app = self.app.relaunch(animations=True)
        page = app.wait(type='DamierPlayPage')
        for action in ('play.copy-game', 'play.delete-moves', 'play.undo'):
            app.activate(action, page)
        app.wait('22-17')
        app.wait_gone('Undo')

    def test_a_notice_floats_above_an_offer_and_replaces_a_notice(self):
        app = self.app
        self.choose('Delete From This Move On')
        app.key('ctrl+c', 'ctrl+c')
        app.settle()
        notice, offer = sorted(each.box[1::2] for each in app.find_all(type='DamierToast'))
        self.assertLessEqual(sum(notice), offer[0])
        app.click('Undo')
        app.wait('22-17')

    def test_promoting_keeps_a_recorded_result(self):
        self.app.click('15x22')
        self.choose('Make This the Main Line')
        self.wait_saved(r'\[Result "1-0"\].*1. 11-15 22-18')
        self.app.wait(re.compile(r'· game\.pdn \(edited\) ·'))

    def test_a_game_is_added_to_a_file_of_many(self):
        many = self.write('many.pdn', '1. 9-13 *\n\n1. 9-14 *')
        self.app.key('ctrl+shift+s')
        self.app.choose_file(many, replace=True)
        self.app.click('Add to the File')
        self.app.wait('Added to “many.pdn”')
        self.assertRegex(many.read_text(), r'^1. 9-13 \*\n\n1. 9-14 \*\n\n\[Event "Club"\]')

    def test_promoting_and_deleting_are_undone(self):
        app = self.app
        app.click('15x22')
        self.choose('Make This the Main Line')
        self.wait_at('Move 2: 15x22.')
        app.click('Undo')
        self.wait_at('Variation, move 2: 15x22.')
        self.choose('Delete This Variation')
        app.wait_gone('22-18')
        app.click('Undo')
        app.wait('15x22')

    def test_a_comment_and_a_mark_come_back_as_typed(self):
        app = self.app
        app.key('ctrl+m')
        app.wait('Comment on 22-17')
        app.type(f'{AWKWARD}\nsecond line')
        app.click('?!')
        app.key('Escape')
        app.wait('22-17?!')
        app.relaunch()
        app.wait(f'{AWKWARD}\nsecond line')
        app.wait('22-17?!')

    def test_tags_are_edited_and_added(self):
        app = self.app
        app.key('ctrl+i')
        app.wait('Game Details')
        app.type(AWKWARD)
        app.click(id='result_row')
        app.click('Draw')
        app.click(id='new_tag_row')
        app.type('FEN\n')
        app.wait('Damier keeps this tag for itself')
        app.key('ctrl+a')
        app.type('Opening\n')
        app.wait('Opening', role='label')
        app.type('Old 14th')
        self.wait_saved(r'\[Opening "Old 14th"\].*\[Result "1/2-1/2"\]')
        app.relaunch()
        app.wait(AWKWARD, within='near_strip')

    def test_tags_are_kept_when_their_dialog_is_just_closed(self):
        self.app.key('ctrl+i')
        self.app.wait('Changes are kept as you type.')
        self.app.type('Zoe')
        self.app.key('Escape')
        self.app.wait('Zoe', within='near_strip')
        self.wait_saved(r'\[Black "Zoe"\]')

    def test_what_is_copied_can_be_pasted(self):
        app = self.app
        app.key('ctrl+c')
        app.wait('Game copied')
        app.key('ctrl+shift+c')
        app.wait('Position copied')
        app.key('ctrl+v')
        app.wait('The moves will appear here')
        self.assertTrue(app.find('17, white man'))

    def test_the_position_is_exported(self):
        for item, name, start in (('Export as PNG…', 'a.png', b'\x89PNG'),
                                  ('Export as SVG…', 'a.svg', b'<')):
            self.choose('Copy or Export', item)
            self.app.choose_file(self.app.home / name)
            self.app.wait(f'Saved “{name}”')
            self.assertTrue((self.app.home / name).read_bytes().startswith(start))


if __name__ == '__main__':
    main()
