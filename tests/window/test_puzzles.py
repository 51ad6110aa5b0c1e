#!/usr/bin/python3
"""The Puzzles page, and retrying a game's mistakes."""
import datetime
import re

from driver import ROOT, WindowTest, main, until

# In standard.tsv. Black offers a man with 6-9 and 14-17, then takes two, and 16-19 loses one.
TWO_FOR_ONE = '06facf5a'

REVIEWED_GAME = '''[FEN "W:W18,20,22,28,29,30,31,32:B1,3,4,6,7,8,11,16,21"]
{[%review 1 100]} 1... 30-25 {[%review 1 900 blunder 21x30 better 18-15]}
2. 21x30 {[%review 1 900]} 31-26 {[%review 1 990 mistake 30x23x14 better 18-14]} *
'''


def count_puzzles(game):
    return len((ROOT / f'resources/puzzles/{game}.tsv').read_text().splitlines()) - 1


class PuzzlesTest(WindowTest):
    def open_page(self, **options):
        app = self.start(**options)
        app.activate("win.show-place('puzzles')")
        return app

    def open_two_for_one(self, **options):
        self.write('.local/share/damier/progress.ini',
                   '[Damier]\nFormat=1\n[Puzzles page]\nview=puzzle\ngame=standard\n'
                   f'series=mixed\npuzzle={TWO_FOR_ONE}\n')
        app = self.open_page(**options)
        app.wait(re.compile('^9, '))
        return app

    def finish_two_for_one(self):
        self.app.wait('22, white man')
        self.app.type('14-17\n')
        self.app.wait('14, white man')
        self.app.type('9x18x27\n')
        self.app.wait('Next Puzzle')

    def be_shown_the_rest(self, button):
        while not self.app.find(button, role='button'):
            before = self.app.wait(id='count').text
            self.app.click('Show Me')
            until(lambda: self.app.find(button, role='button')
                  or self.app.find(id='count').text != before, 'a move')

    def squares(self):
        return [each.name for each in self.app.find_all(re.compile(r'^\w+, '), within='board')]


class Solving(PuzzlesTest):
    def test_a_clean_solution_raises_the_level(self):
        app = self.open_two_for_one()
        app.wait('There is something to win here. You have 3 moves.')
        self.assertIsNone(app.find('Two for One'))
        app.click('6, black man')
        app.click(re.compile('^9, empty'))
        self.finish_two_for_one()
        app.wait('Two for One')
        app.wait(re.compile(r'Your level: \d+\s\(\+\d+\)'))
        app.key('Return')
        app.wait('Puzzle', role='heading')
        app.click('All Puzzles')
        app.wait(f'1 of {count_puzzles("standard")} solved')

    def test_a_miss_is_refuted_and_comes_back(self):
        app = self.open_two_for_one()
        app.type('13-17\n')
        app.wait('Try Again')
        app.wait('This one comes back tomorrow.')
        app.wait(re.compile('Your level: 500$'))
        app.key('Return')
        app.wait('13, black man')
        app.type('16-19\n')
        app.wait(re.compile('^This lets (Black|White) take '))
        app.wait('16, white man')
        app.key('alt+Left')
        app.click('Retry 1 Missed')
        app.wait('Second Chance')
        app.type('6-9\n')
        self.finish_two_for_one()
        app.click('Next Puzzle')
        app.wait(f'1 of {count_puzzles("standard")} solved')
        self.assertIsNone(app.find(re.compile('Missed')))

    def test_only_the_idea_is_a_free_hint(self):
        app = self.open_two_for_one()
        app.key('ctrl+h')
        app.wait('Jumping is compulsory. Offer one piece so as to take two.')
        app.wait(re.compile('Your level: 500$'))
        app.key('ctrl+h')
        app.wait('Play the piece on 6.')
        app.wait(re.compile('This one comes back tomorrow.$'))

    def test_a_skip_costs_nothing(self):
        app = self.open_two_for_one()
        before = self.squares()
        app.click('Skip')
        until(lambda: self.squares() != before, 'another puzzle')
        app.wait(re.compile('Your level: 500$'))

    def test_it_reopens_in_the_middle_of_a_puzzle(self):
        app = self.open_two_for_one()
        app.type('6-9\n')
        app.wait(re.compile('Moves played: 1 of 3'))
        app.relaunch()
        app.wait(re.compile('Moves played: 1 of 3'))
        self.finish_two_for_one()
        app.wait(re.compile(r'\(\+\d+\)$'))

    def test_a_puzzle_that_is_gone_gives_way_to_another(self):
        self.write('.local/share/damier/progress.ini',
                   '[Damier]\nFormat=1\n[Puzzles page]\nview=puzzle\ngame=standard\n'
                   'series=no-such-theme\npuzzle=00000000\nattempt=x y z\n')
        self.open_page().wait('Puzzle', role='heading')


class Choosing(PuzzlesTest):
    def test_each_game_has_its_themes_and_its_record(self):
        app = self.open_page()
        for game, name, theme in [('standard', 'Standard Checkers', 'The Fork'),
                                  ('coast-to-coast', 'Coast-to-Coast', 'Ladders'),
                                  ('stack-em', 'Stack’Em', 'Unloading')]:
            app.click(name)
            app.wait('Find Your Level')
            app.click(theme, type='DamierThemeCard')
            app.wait(theme, id='title', within='DamierTaskView')
            self.be_shown_the_rest('Next Puzzle')
            app.click('All Puzzles')
            app.wait(f'0 of {count_puzzles(game)} solved')
            app.wait('Retry 1 Missed')

    def test_the_puzzle_of_the_day_adds_to_a_streak(self):
        yesterday = datetime.date.today().toordinal() - 1
        self.write('.local/share/damier/progress.ini',
                   '[Damier]\nFormat=1\n[Puzzles standard]\n'
                   f'daily-day={yesterday}\ndaily-streak=2\n')
        app = self.open_page()
        app.wait('2 days in a row')
        app.tab_to('Try It')
        app.key('Return')
        app.wait('Puzzle of the Day', within='DamierTaskView')
        self.be_shown_the_rest('Finish')
        app.key('Return')
        app.wait('Done! A new one comes tomorrow.')
        app.wait('3 days in a row')

    def test_a_theme_is_reached_by_keyboard(self):
        app = self.open_page()
        name = app.tab_to(type='DamierThemeCard').name
        app.key('Return')
        app.wait(name, id='title', within='DamierTaskView')
        app.key('alt+Left')
        app.wait(name, type='DamierThemeCard', focused=True)

    def test_tab_goes_round_the_page_both_ways(self):
        app = self.open_page()
        app.click('Coast-to-Coast')
        cards = {card.name for card in app.find_all(type='DamierThemeCard')}
        for key in ('Tab', 'shift+Tab'):
            app.tab_to('Solve')
            seen = []
            while 'Solve' not in seen and len(seen) < 40:
                app.key(key)
                app.settle()
                seen.append(app.focused().name)
            self.assertLessEqual(cards | {'Solve', 'Try It', 'New Game'}, set(seen), seen)

    def test_a_solved_puzzle_leads_to_its_lesson_and_back(self):
        app = self.open_page()
        app.click('Multiple Jumps', type='DamierThemeCard')
        self.be_shown_the_rest('Next Puzzle')
        app.click(id='lesson_button')
        app.click('Back to the Puzzles')
        app.wait('Next Puzzle')

    def test_a_reset_can_be_undone(self):
        app = self.open_two_for_one()
        app.click('Show Me')
        app.wait(re.compile('Moves played: 1 of 3'))
        app.click('All Puzzles')
        app.click('Reset Progress')
        app.wait('Find Your Level')
        app.click('Undo')
        app.wait('Retry 1 Missed')

    def test_it_fits_a_narrow_window_in_french(self):
        app = self.open_two_for_one(language='fr')
        self.assertEqual(app.resize(360, 600), (360, 600))
        app.key('ctrl+h')
        app.wait(re.compile('^La prise est obligatoire'))
        app.key('ctrl+h')
        app.wait(re.compile('Cet exercice reviendra demain.$'))
        app.click('Tous les problèmes')
        app.wait('Revoir 1 manqué')
        self.assertEqual(app.resize(360, 600), (360, 600))


class Retrying(PuzzlesTest):
    def test_mistakes_are_posed_in_turn(self):
        app = self.start(self.write('game.pdn', REVIEWED_GAME))
        app.wait('26, white man')
        app.activate('win.retry-mistakes')
        app.wait('The game went on with 30-25. Find a better move.')
        app.type('30-25\n')
        app.wait(re.compile('^That is what was played in the game, and this is where it leads. '
                            'This lets Black take a piece on 25'))
        app.wait('30, black king')
        app.key('Return')
        app.wait('21, black man')
        app.type('18-15\n')
        app.click('Next')
        app.wait('Position 2 of 2')
        app.relaunch()
        app.wait('The game went on with 31-26. Find a better move.')
        app.click('Skip')
        app.wait(type='DamierPlayPage')
        app.wait('26, white man')

    def test_a_real_review_leads_to_them(self):
        app = self.start(self.write('game.pdn', re.sub(r'\{.*?\}', '', REVIEWED_GAME)))
        app.wait('26, white man')
        app.activate('play.review', app.wait(type='DamierPlayPage'))
        app.click('Retry My Mistakes')
        app.wait('The game went on with 30-25. Find a better move.')
        app.type('18-15\n')
        app.wait(re.compile(r'^That is better than the move in the game\. It wins '))

    def test_a_game_without_a_review_has_none(self):
        app = self.start(self.write('game.pdn', '1. 11-15 *'))
        app.wait('15, black man')
        app.activate('win.retry-mistakes')
        app.wait('There is no mistake to retry')


if __name__ == '__main__':
    main()
