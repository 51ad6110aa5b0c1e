#!/usr/bin/python3
"""The Games page: one's own games, and a file of many."""
import os
import re

from driver import WindowTest, main, until
from in_view import is_in_view

OPENING = '11-15 23-19 8-11 22-17'
SAVED = {
    'final': f'[Event "Club final"][Black "Zoé"][White "Ann"][Date "1987.05.04"] {OPENING} 1-0',
    'race': '[Variant "Coast-to-Coast"][Black "Léon"][White "Zoé"] c3-d4 *',
    'stacks': '[Variant "Stack\'Em"][Event "<b>%s & co"][Date "5/1990"] 22-18 11-15 1/2-1/2',
}
ARCHIVE = f'''[Event "Spring"][Black "Émile"][White "Ann"][Date "1951"] {OPENING} 4-8 1-0
[Event "Summer"][Black "Ann"][White "Bob"] 11-15 22-17 8-11 23-19 9-13 0-1
[Event "Autumn"] 9-13 22-18 1/2-1/2
[Event "Winter"] 11-15 22-18 8-11 *
[GameType "40"] 32-28 *
'''


class GamesTest(WindowTest):
    def rows(self):
        return [row.texts() for row in self.app.find_all(type='DamierGameRow')]

    def wait_titles(self, *titles):
        until(lambda: [row[0] for row in self.rows()] == list(titles), titles)

    def go(self, place):
        self.app.activate(f"win.show-place('{place}')")

    def search(self, words):
        self.app.key('ctrl+f', 'ctrl+a')
        self.app.type(words)

    def choose(self, menu, item):
        self.app.click(menu)
        self.app.click(item)

    def export(self, name):
        """Answers the file dialog, and returns the events in the file."""
        self.app.choose_file(self.app.home / name)
        self.app.wait(f'Exported to “{name}”')
        return re.findall(r'\[Event "(.*)"\]', (self.app.home / name).read_text())


class Empty(GamesTest):
    def test_a_game_is_listed_once_it_has_a_move(self):
        app = self.start(self.write('position.pdn', '[FEN "B:W21-32:B1-12"] *'))
        app.wait('11, black man')
        self.go('games')
        app.click('Play a Game')
        app.click('11, black man')
        app.click('15, empty')
        self.go('games')
        self.wait_titles('Standard Checkers')
        self.assertEqual(self.rows()[0][-1], 'White to move · 1 move')


class Library(GamesTest):
    TITLES = ('Léon – Zoé', '<b>%s & co', 'Club final')

    def setUp(self):
        super().setUp()
        for age, (name, text) in enumerate(SAVED.items()):
            os.utime(self.write(f'.local/share/damier/games/{name}.pdn', text), (age + 1, age + 1))
        self.games = self.app.data / 'games'
        self.start()
        self.go('games')
        self.wait_titles(*self.TITLES)

    def act(self, row, item):
        self.choose(self.app.find_all('Game Actions', type='GtkMenuButton')[row], item)

    def test_the_menu_opens_by_right_click_and_by_keyboard(self):
        self.app.click('Club final', role='label', button=3)
        self.app.click('Delete')
        self.wait_titles(*self.TITLES[:2])
        self.app.key('Up', 'Tab', 'Return')
        self.app.wait('Duplicate')
        self.app.key('Down', 'Return')
        self.wait_titles('Léon - Zoé (copy)', *self.TITLES[:2])
        self.app.quit()

    def test_a_row_tells_its_game_and_opens_it(self):
        self.assertEqual(self.rows()[2][1:],
                         ['Zoé – Ann · 1987-05-04 · Standard Checkers · Old Faithful',
                          'Black won · 2 moves'])
        self.assertEqual([row[1] for row in self.rows()[:2]],
                         ['Coast-to-Coast', 'May 1990 · Stack’Em'])
        self.app.click('Léon – Zoé')
        self.app.wait('d4, black man')

    def test_a_typed_date_is_shown_as_understood_and_can_be_corrected(self):
        app = self.app
        app.click('Club final', role='label')
        app.wait('11, black man')
        app.key('ctrl+i')
        app.wait('Understood as 4 May 1987')
        app.click('1987.05.04', type='AdwEntryRow')
        app.key('ctrl+a')
        app.type('3/4/1991')
        app.wait('Understood as 4 March 1991')
        app.tab_to('No, 3 April 1991')
        app.key('Return')
        app.wait('Understood as 3 April 1991')
        app.key('Escape')
        until(lambda: '[Date "1991.04.03"]' in (self.games / 'final.pdn').read_text(), 'the tag')
        self.go('games')
        self.wait_titles('Léon – Zoé', 'Club final', '<b>%s & co')

    def test_search_and_filters(self):
        self.search('ZOE')
        self.wait_titles('Léon – Zoé', 'Club final')
        self.app.wait('2 of 3 games')
        self.choose('Filter by game, result and player', 'Unfinished')
        self.wait_titles('Léon – Zoé')
        self.search('1987')
        self.app.click('Clear Search')
        self.wait_titles(*self.TITLES)
        self.choose('Filter by game, result and player', 'Stack’Em')
        self.wait_titles('<b>%s & co')

    def test_rename_and_duplicate(self):
        title = '../"A" {1}'
        self.act(2, 'Rename…')
        self.app.wait('Name of the game')
        self.app.type(f'{title}\n')
        self.wait_titles('Léon – Zoé', '<b>%s & co', title)
        self.act(2, 'Duplicate')
        self.wait_titles('Léon – Zoé', '<b>%s & co', f'{title} (copy)', title)
        self.assertEqual(len(list(self.games.glob('*.pdn'))), 4)

    def test_delete_is_undone(self):
        self.act(1, 'Delete')
        self.app.wait('“<b>%s & co” deleted')
        self.wait_titles('Léon – Zoé', 'Club final')
        self.app.click('Undo', within='DamierToast')
        self.wait_titles(*self.TITLES)
        self.assertEqual((self.games / 'stacks.pdn').read_text(), SAVED['stacks'])

    def test_deleting_the_game_on_the_board_clears_it(self):
        self.app.click('Léon – Zoé')
        self.app.wait('d4, black man')
        self.go('games')
        self.act(0, 'Delete')
        self.wait_titles(*self.TITLES[1:])
        self.go('play')
        self.app.wait('d4, empty')
        self.app.quit()
        self.assertEqual(sorted(path.stem for path in self.app.data.glob('[gd][ae]*/*.pdn')),
                         ['final', 'stacks'])

    def export_all(self, name):
        self.app.click('Select Games')
        self.app.click('Club final', role='label')
        self.app.click('Export…')
        self.app.choose_file(self.app.home / name)

    def test_a_name_without_a_suffix_gets_one(self):
        for typed, written in (('Ann vs. Bo', 'Ann vs. Bo.pdn'), ('games.txt', 'games.txt')):
            self.export_all(typed)
            self.app.wait(f'Exported to “{written}”')
            self.assertIn('Club final', (self.app.home / written).read_text())

    def test_a_suffix_replaces_no_file_unasked(self):
        old = self.write('old.pdn', 'precious')
        self.export_all('old')
        self.app.click('Cancel', within='AdwMessageDialog')
        self.app.wait_gone(type='AdwMessageDialog')
        self.assertEqual(old.read_text(), 'precious')
        self.app.key('Escape')
        self.export_all('old')
        self.app.click('Replace', within='AdwMessageDialog')
        self.app.wait('Exported to “old.pdn”')
        self.assertIn('Club final', old.read_text())

    def test_many_are_exported_and_deleted(self):
        self.app.click('Select Games')
        self.app.click('Club final', role='label')
        self.app.click('<b>%s & co', role='label')
        self.app.wait('2 selected')
        self.app.click('Export…')
        self.assertEqual(self.export('two.pdn'), ['<b>%s & co', 'Club final'])
        self.app.click('Select Games')
        self.app.click('Select All')
        self.app.click('Delete')
        self.app.wait('No Games Yet')
        self.app.click('Undo', within='DamierToast')
        self.wait_titles(*self.TITLES)

    def test_tab_goes_round_the_page_and_a_banner_both_ways(self):
        self.write('.local/share/damier/progress.ini', 'damaged')
        self.app.relaunch().wait('Club final')
        for key in ('Tab', 'shift+Tab'):
            stops = []
            for _ in range(28):
                self.app.key(key)
                focus = self.app.focused()
                stops.append(focus.name or focus.parent.name)
            for name in ('Start Afresh', 'Dismiss', 'Open…', 'Main Menu',
                         'Search by player, event or date'):
                self.assertIn(name, stops, key)
            self.assertIn('Game Actions', stops)

    def test_by_keyboard_alone(self):
        self.app.key('ctrl+f', 'Down', 'Down', 'Delete')
        self.wait_titles('Léon – Zoé', 'Club final')
        self.app.key('F2')
        self.app.wait('Name of the game')
        self.app.type('Final\n')
        self.wait_titles('Léon – Zoé', 'Final')
        self.app.key('ctrl+z')
        self.wait_titles('Léon – Zoé', '<b>%s & co', 'Final')
        self.search('leon')
        self.wait_titles('Léon – Zoé')
        self.app.key('Down', 'Return')
        self.app.wait('d4, black man')

    def test_damaged_and_newer_files_are_listed_and_left_alone(self):
        texts = {'damaged': '[Event "Damaged"]\n11-15 22-18 8-11',
                 'newer': '[Event "Newer"][DamierFormat "99"] 9-13'}
        for name, text in texts.items():
            (self.games / f'{name}.pdn').write_text(text)
        self.app.key('alt+1', 'alt+4')
        self.app.wait(re.compile('^Line 2, column 13: 8-11 is not a legal move'))
        self.app.click('It comes from a newer version of Damier')
        self.app.wait('13, black man')
        self.app.type('22-18\n')
        self.app.wait('18, white man')
        self.app.quit()
        for name, text in texts.items():
            self.assertEqual((self.games / f'{name}.pdn').read_text(), text)
        self.assertEqual(len(list(self.games.glob('*.pdn'))), 6)


class Scrolling(GamesTest):
    def test_a_search_may_empty_a_list_that_is_gliding(self):
        for number in range(60):
            self.write(f'.local/share/damier/games/{number}.pdn', f'{OPENING} *')
        app = self.start(animations=True)
        self.go('games')
        app.wait(type='DamierGameRow')
        app.key('ctrl+f')
        scroller = app.reach(type='GtkScrolledWindow', within='DamierGameList')
        x, y, width, height = scroller.box
        app.send(['mousemove', '--window', scroller.surface.xid, x + width - 4, y + height - 20])
        app.wait(type='GtkScrollbar', classes='hovering')
        app.send('key --delay 0 z keydown shift click --delay 0 1 keyup shift'.split())
        self.wait_titles()
        app.settle()
        app.key('Escape')
        app.wait('60 games')
        app.wait(type='DamierGameRow')


class LongList(GamesTest):
    def setUp(self):
        super().setUp()
        for number in range(100):
            path = self.write(f'.local/share/damier/games/{number}.pdn',
                              f'[Event "No. {number}"] {OPENING} *')
            os.utime(path, (1000 - number,) * 2)
        self.start()
        self.go('games')
        self.app.wait('No. 0')

    def wait_focus(self, number):
        until(lambda: (row := self.app.focused()).name.startswith(f'No. {number},')
              and is_in_view(row), f'the focus on No. {number}')

    def test_keys_reach_the_rows_out_of_view(self):
        app = self.app
        app.key('ctrl+f', 'Down', 'End')
        self.wait_focus(99)
        self.assertLess(len(self.rows()), 15)
        app.key('Down', *['Up'] * 10)
        self.wait_focus(89)
        app.key('shift+Tab', 'shift+Tab', 'Delete')
        app.wait('“No. 88” deleted')
        self.wait_focus(89)
        app.key('Home', 'Page_Down', 'Page_Down', 'Page_Up', 'Page_Up')
        self.wait_focus(0)

    def test_the_focus_and_the_checks_outlast_scrolling(self):
        app = self.app
        app.click('Select Games')
        app.click('No. 1', role='label')
        app.click(type='GtkCheckButton', name='No. 2')
        app.wait('2 selected')
        app.send(['click', '--repeat', 30, '--delay', 10, 5])
        app.wait_gone('No. 1')
        app.settle()
        self.assertEqual([each.name for each in app.find_all(type='GtkCheckButton', checked=True)],
                         ['No. 2'])
        app.key('Up')
        self.wait_focus(1)
        app.wait('No. 1', type='GtkCheckButton', checked=True)
        app.key('space')
        app.wait('1 selected')


class Collection(GamesTest):
    TITLES = ('Spring', 'Summer', 'Autumn', 'Winter', 'Game 5')

    def setUp(self):
        super().setUp()
        self.file = self.write('club.pdn', ARCHIVE)
        self.start(self.file)
        self.wait_titles(*self.TITLES)

    def test_a_game_is_kept_only_once_changed(self):
        self.app.click('Autumn')
        self.app.wait('18, white man')
        self.go('games')
        self.app.click('Back to Your Games')
        self.app.wait('No Games Yet')
        self.go('play')
        self.app.click('11, black man')
        self.app.click('15, empty')
        self.go('games')
        self.wait_titles('Autumn')
        self.assertEqual(self.file.read_text(), ARCHIVE)

    def test_faulty_games_say_why(self):
        self.assertIn('Frisian draughts', self.rows()[4][-1])
        self.app.click('Winter')
        self.app.click('Open Up to the Fault')
        self.app.wait('18, white man')

    def test_a_search_is_exported_and_outlives_a_relaunch(self):
        self.search('ann')
        self.wait_titles('Spring', 'Summer')
        self.app.click('Export the Listed Games')
        self.assertEqual(self.export('ann.pdn'), ['Spring', 'Summer'])
        self.app.relaunch()
        self.wait_titles('Spring', 'Summer')
        self.app.click('Close This File')
        self.app.wait('No Games Yet')

    def test_a_position_is_found_in_any_order_of_moves(self):
        self.app.click('Spring')
        self.app.wait('4, empty')
        self.app.key('ctrl+z')
        self.go('games')
        self.app.click('Find This Position')
        self.wait_titles('Spring', 'Summer')
        self.app.click('Summer')
        self.app.wait('9, black man')
        self.app.wait('17, white man')

    def test_the_explorer_scores_and_plays_moves(self):
        self.app.click('Autumn')
        self.app.wait('No game goes on from this position')
        self.app.key('ctrl+z', 'ctrl+z')
        self.app.click('11-15, in 3 games. Black won: 1. Drawn: 0. White won: 1.')
        self.app.wait('15, black man')
        self.app.wait(re.compile('^22-17, in 1 game'))
        self.app.click('Find the Games With This Position')
        self.wait_titles('Spring', 'Summer', 'Winter')

    def test_the_list_and_the_explorer_are_narrowed_to_a_player(self):
        app = self.app
        self.assertIsNone(app.find(type='DamierPlayerBar'))
        self.choose('Filter by game, result and player', 'By Player and Colour')
        app.wait(type='DamierPlayerBar')
        app.type('ANN')
        self.wait_titles('Spring', 'Summer')
        self.choose('The Player’s Colour', 'As White')
        self.wait_titles('Spring')
        app.click('Spring')
        app.wait('No such game goes on from this position')
        app.key(*['ctrl+z'] * 5)
        app.wait('11-15, in 1 game. Black won: 1. Drawn: 0. White won: 0.')
        app.click('Find the Games With This Position')
        self.wait_titles('Spring')
        self.go('play')
        app.click('By Player and Colour')
        app.wait(re.compile('^11-15, in 3 games'))
        app.click('By Player and Colour')
        app.type('emile')
        app.wait(re.compile('^11-15, in 1 game'))
        app.key('Escape')
        app.wait(re.compile('^11-15, in 3 games'))
        self.assertEqual(app.focused().name, 'By Player and Colour')

    def test_a_vanished_file_is_reported(self):
        self.app.quit()
        self.file.unlink()
        self.app.start()
        self.app.wait(re.compile('No such file'))
        self.app.click('Close', within='DamierCollectionView')
        self.app.wait('No Games Yet')


class Loading(GamesTest):
    def test_it_can_be_stopped(self):
        game = '[FEN "B:WK32:BK1"]' + '1-5 32-28 5-1 28-32 ' * 250 + '*\n'
        app = self.start(self.write('long.pdn', game * 20000))
        app.wait('Game 1')
        app.wait('Loading', type='GtkProgressBar')
        app.click('Stop')
        app.wait('Loading was stopped before the end of the file')
        self.assertLess(int(app.wait(re.compile(r'^\d+ games$')).text.split()[0]), 20000)
        app.click('Game 1')
        app.wait('1, black king')


if __name__ == '__main__':
    main()
