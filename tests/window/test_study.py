#!/usr/bin/python3
"""Practising a file, openings, several learners, and printing."""
import re
import subprocess

from driver import WindowTest, main, until

SHOT = '[Event "Shot"][FEN "B:W25,27,29:B9,14,18"] 18-22 {A gift.} 25x18 14x23x32 1-0\n\n'
HUNT = '[Event "Hunt"][FEN "B:WK5:BK10,K14"] 1-0\n\n'
GAME = '[Event "Final"] 11-15 23-19 (22-18 15x22) 8-11 22-17 {The main road.} 4-8 0-1\n\n'


class StudyTest(WindowTest):
    def play(self, move):
        self.app.type(move)
        self.app.key('Return')

    def list_saved(self):
        return list(self.app.home.glob('**/games/*.pdn'))


class Practice(StudyTest):
    def test_a_book_of_problems_is_worked_through(self):
        path = self.write('book.pdn', SHOT + GAME + HUNT)
        app = self.start(path)
        app.wait('0 of 2 problems solved')
        app.click('Shot')
        app.wait('book.pdn · 1 of 2')
        self.assertNotIn('A gift', ' '.join(app.texts()))
        self.play('18-22')
        app.wait('18-22: A gift.')

        app.relaunch()
        app.wait('book.pdn · 1 of 2')
        self.play('14x23x32')
        app.wait('Solved · 1 of 2 problems solved')
        app.key('Return')
        app.wait('Hunt')
        app.key('alt+Left')
        app.wait('Black to move and win · ✓ Solved')
        app.click('Solve')
        app.wait('book.pdn · 2 of 2')
        app.quit()
        self.assertEqual((self.list_saved(), path.read_text()), ([], SHOT + GAME + HUNT))

    def test_a_problem_can_still_be_read(self):
        app = self.start(self.write('book.pdn', SHOT + HUNT))
        app.click('Game Actions')
        app.click('Open as a Game')
        app.wait(type='DamierPlayPage')
        app.wait('18, black man')

    def test_ones_own_game_from_a_position_is_no_problem(self):
        self.write('.local/share/damier/games/own.pdn', SHOT)
        self.start().activate("win.show-place('games')")
        self.app.wait('Black won · 2 moves')

    def test_the_moves_of_a_game_are_guessed(self):
        app = self.start(self.write('book.pdn', GAME + SHOT))
        app.click('Game Actions')
        app.click('Guess Black’s Moves')
        app.wait('Guess the Move')
        app.take_keyboard()
        self.play('9-14')
        app.wait('9-14 is a good move too. The game went on with 11-15.')
        app.wait('9, black man')
        app.wait('19, white man')
        self.play('8-11')
        app.wait(re.compile('22-17: The main road.'))

    def test_blanks_after_names_and_comments_are_not_shown(self):
        for blanks in (' ', '    ', '\N{IDEOGRAPHIC SPACE}' * 2):
            game = '[Event "Final_"][Black "Tom_"] {In May._} 11-15 {Solid._} 23-19 8-11 *'
            app = self.start(self.write('blanks.pdn', game.replace('_', blanks)))
            app.activate("play.practise('guess-black')", app.wait(type='DamierPlayPage'))
            app.wait('Guess the Move · Tom')
            app.wait('Final')
            self.play('11-15')
            app.wait(re.compile(r'Solid\.$'))
            app.quit()

    def test_a_drill_goes_through_each_line(self):
        app = self.start(self.write('lines.pdn', GAME))
        app.activate("play.practise('drill-black')", app.wait(type='DamierPlayPage'))
        app.wait('Drill · Line 1 of 2')
        app.click('Skip')
        app.wait('Drill · Line 2 of 2')
        self.play('9-13')
        app.wait('This move will come back in your five-minute practice.')
        app.key('Return')
        self.play('11-15')
        app.wait('18, white man')
        self.play('15x22')
        app.click('Finish')
        app.wait(type='DamierPlayPage')
        app.quit()
        self.assertEqual(self.list_saved(), [])


class Openings(StudyTest):
    def test_it_is_named_as_it_is_played_and_found(self):
        app = self.start(self.write('start.pdn', '11-15 *'))
        app.wait(re.compile('· Old Faithful$'))
        self.play('22-18')
        app.wait(re.compile('· Single Corner$'))
        app.activate("win.open-uri('%s')" % self.write('book.pdn', SHOT + GAME).as_uri())
        app.wait('2 games')
        app.type('fourteenth')
        app.wait('1 of 2 games')

    def test_the_rematch_plays_the_ballot_with_colours_swapped(self):
        app = self.start()
        app.activate("win.new-game('standard')")
        app.click('Friend')
        app.click('Black’s Name')
        app.type('Ann')
        app.click('Three-Move Ballot')
        app.click('Start')
        caption = app.wait(re.compile(r', ballot \d+$')).text
        page = app.wait(type='DamierPlayPage')
        app.activate('play.resign', page)
        app.click('Rematch')
        app.wait_gone('Rematch')
        app.wait(caption)
        app.quit()
        names = [re.search(r'\[(\w+) "Ann"', path.read_text())[1] for path in self.list_saved()]
        self.assertEqual(sorted(names), ['Black', 'White'])


class Learners(StudyTest):
    def add(self, name):
        self.app.activate('win.learners')
        self.app.click(id='new_name')
        self.app.type(name)
        self.app.key('Return')
        self.app.wait(name, within='DamierLearnerRow')

    def switch(self, name):
        self.app.click(type='DamierLearnerButton')
        self.app.click(name)
        self.app.wait(f'Hello, {name}!')
        self.app.park_pointer()

    def test_two_clicks_switch_everything(self):
        app = self.start(self.write('start.pdn', '11-15 *'))
        self.play('22-18')
        self.assertIsNone(app.find(type='DamierLearnerButton'))
        for place in ('learn', 'puzzles', 'games', 'play'):
            app.activate(f"win.show-place('{place}')")
        self.add('<b>Zo_e')
        app.key('Escape')
        self.switch('<b>Zo_e')
        app.wait(type='DamierWelcome')
        app.activate("win.short-game('standard')")
        self.switch('Learner 1')
        app.wait('18, white man')
        self.switch('<b>Zo_e')
        app.relaunch()
        app.wait(tooltip='Learner: <b>Zo_e')
        app.wait('18, empty')

    def test_a_tiny_name_draws_no_warning(self):
        app = self.start(size=(360, 640))
        self.add('l.')
        app.key('Tab')
        app.wait('Side by Side')
        self.assertEqual(app.process.log(), '')

    def test_a_removal_is_undone(self):
        app = self.start()
        self.add('Zoe')
        app.click('Remove')
        app.wait('Removed Learners')
        app.click('Undo')
        app.wait_gone('Removed Learners')
        app.wait('Side by Side')


class Printing(StudyTest):
    def print_to_file(self):
        """Returns the text of each page."""
        app = self.app
        app.wait(type='GtkPrintUnixDialog')
        app.click('Print to File')
        app.click('Print', role='button')
        until(lambda: any(path.read_bytes().endswith(b'%%EOF\n') for path in self.list_printed()))
        text = subprocess.check_output(['pdftotext', '-raw', *self.list_printed(), '-'], text=True)
        return text.split('\f')[:-1]

    def list_printed(self):
        return list(self.app.home.glob('**/*.pdf'))

    def test_chosen_problems_go_to_a_pdf(self):
        app = self.start(self.write('book.pdn', SHOT + GAME + HUNT))
        app.click('Choose Positions to Print')
        app.click('Shot')
        app.key('ctrl+f')
        app.type('hunt')
        app.wait('1 of 3 games')
        app.click('Hunt')
        app.wait('2 selected')
        app.click('Print…')
        positions, answers = self.print_to_file()
        self.assertIn('1. Shot\nBlack to move and win\n2. Hunt', positions)
        self.assertIn('14x23x32', answers)


if __name__ == '__main__':
    main()
