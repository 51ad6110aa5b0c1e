#!/usr/bin/python3
"""Reviewing a game, and the analysis switch. Results here are forced, so any weights agree."""
import os
import re
import time
from pathlib import Path

from driver import ROOT, WindowTest, main, until

# Black gives away both his men with his second move.
START = '[FEN "B:W26:B7,14"]\n1. 7-11 26-22 2. 14-18'
LOST = START + ' {Bold.} 22x15x8 0-1'
KINGS = '[FEN "B:WK29,K30,K31,K32:BK1,K2,K3,K4"]\n'
LONG = KINGS + '1-5 32-28 5-1 28-32 ' * 300
REVIEWED = (ROOT / 'tests/review/review-1.pdn').read_text()
WHY = 'This lets White win the game.'
# Against level 1, Black takes two for one, then gives a man away twice.
STORY = ('[DamierWhiteLevel "1"] [FEN "B:W12,21,25,27,28,29,30:B2,3,4,5,9,14,18"]\n'
         '18-22 25x18 14x23x32 29-25 9-14 25-22 14-18 22x15 2-6 30-26 6-10 15x6 0-1')
PANEL = {'within': 'DamierReviewPanel'}


def cpu_ticks(app):
    fields = Path(f'/proc/{app.process.popen.pid}/stat').read_text().rpartition(')')[2].split()
    return int(fields[11]) + int(fields[12])


def is_resting(app):
    before = cpu_ticks(app)
    time.sleep(0.5)
    return cpu_ticks(app) - before <= os.sysconf('SC_CLK_TCK') // 100


class ReviewTest(WindowTest):
    def begin(self, game, **options):
        app = self.start(self.write('game.pdn', game), **options)
        app.activate('play.review', app.wait(type='DamierPlayPage'))
        return app

    def review(self, game, **options):
        app = self.begin(game, **options)
        app.wait(app.tr('Graph and Variations'), seconds=120)
        return app


class Story(ReviewTest):
    def test_it_opens_on_the_moments_and_not_on_the_graph(self):
        app = self.review(STORY)
        self.assertEqual([tab.name for tab in app.find_all(type='GtkToggleButton', within='tabs')],
                         ['Best Move', 'Turning Point', 'To Practise'])
        self.assertNotIn('lone', app.wait(id='tabs').classes)
        app.wait('Move 1: you played 18-22')
        app.wait('A two for one! It wins two pieces for one.')
        app.wait('18, black man')
        self.assertIsNone(app.find(id='graph') or app.find(type='DamierMoveList'))

        app.click('Graph and Variations')
        app.wait(id='graph')
        app.wait(type='DamierMoveList')
        app.click('Back to the Moments')
        app.wait_gone(id='graph')

    def test_a_lone_tab_is_a_heading(self):
        app = self.review('[FEN "B:W26:B7,14"] 1. 7-11 *')
        self.assertEqual(len(app.find_all(type='GtkToggleButton', within='tabs')), 1)
        self.assertIn('lone', app.wait(id='tabs').classes)

    def test_on_a_phone_the_graph_comes_into_view(self):
        app = self.review(STORY, size=(360, 640))
        app.click('Graph and Variations')

        def is_in_view():
            graph = app.wait(id='graph')
            view = next(each for each in graph.ancestors() if each.type == 'GtkScrolledWindow')
            return 0 <= graph.box[1] - view.box[1] <= view.box[3] - graph.box[3]
        until(is_in_view, 'the whole graph')

    def test_enter_alone_tells_the_whole_story(self):
        app = self.review(STORY)
        labels = []
        while labels[-1:] != ['See It All Again']:
            app.settle()
            labels.append(app.wait(id='step_button', focused=True).name)
            self.assertLess(len(labels), 40)
            self.assertIsNone(app.find('Let the Computer Play On'))
            app.key('Return')
        self.assertEqual(labels[:4], ['Play the Move', 'And Then?', 'And Then?', 'Next Moment'])
        self.assertEqual(labels.count('Next Moment'), 2)
        self.assertIn('What Was Better?', labels)
        app.wait('Move 1: you played 18-22')

    def test_a_moment_is_shown_before_its_move_and_comes_back_after_a_relaunch(self):
        app = self.review(LOST)
        app.click('Turning Point')
        app.wait('Move 2: Black played 14-18')
        app.wait('14, black man')
        app.click('Play the Move')
        app.wait(re.compile('^18, black man'))
        app.relaunch(language='fr')
        app.wait('Ce coup permet aux Blancs de gagner la partie.')
        app.click(app.tr('And Then?'))
        app.wait('8, pion blanc')

    def test_nothing_is_said_of_a_board_that_is_not_shown(self):
        app = self.review(STORY)
        app.click('2, black man')
        app.click('7, empty')
        app.wait('Choose a moment to see it on the board.')
        app.wait(type='DamierMoveList')

    def test_the_thing_to_practise_has_its_lesson(self):
        app = self.review(STORY)
        app.click('To Practise')
        app.click(re.compile('^Lesson: '))
        app.wait(type='DamierLessonPlayer')

    def test_two_people_each_have_their_moments(self):
        app = self.review('[FEN "W:W15,19,24,28,29,30,31:B3,4,5,6,8,12,21"] '
                          '15-11 8x15 19x10x1 0-1')
        app.click('See White’s Moments')
        app.wait(re.compile(r'^Move 1: White played'))

    def test_a_review_of_version_1_has_a_story(self):
        app = self.start(self.write('game.pdn', REVIEWED))
        app.wait('This lets White take 2 pieces in one move.')
        app.click('And Then?')
        app.wait('8, white man')


class Details(ReviewTest):
    def review(self, game, **options):
        app = super().review(game, **options)
        app.click(app.tr('Graph and Variations'))
        app.wait(app.tr('Winning chances'), role='slider')
        return app

    def start_reviewed(self, game):
        return self.start(self.write('game.pdn', game), settings={'review-details': True})

    def go_to_blunder(self):
        self.app.click(id='graph')
        self.app.key('Home', 'Right', 'Right', 'Right')
        self.app.wait(self.app.tr('Blunder'), **PANEL)

    def test_the_arrow_finds_the_blunder_and_shows_why(self):
        app = self.start(self.write('game.pdn', LOST))
        app.click('Review the Game', role='button')
        app.wait('Graph and Variations', seconds=120)
        app.click('Graph and Variations')
        app.click('Last Move')
        app.click('Previous Mistake')
        app.wait('18, black man')
        app.wait('14-18??')
        app.wait(WHY)
        app.wait(re.compile(r'^Better was \d+-\d+\.$'))
        app.wait('Next Mistake', sensitive=False)
        app.click('Show Why')
        app.wait('8, white man')
        app.wait('And Then?', sensitive=False)

    def test_the_graph_moves_the_cursor(self):
        app = self.review(LOST)
        x, y, _, height = app.wait(id='graph').box
        app.click_at(x + 2, y + height // 2)
        app.wait('7, black man')
        app.wait(id='graph', description=re.compile('^Start of the game'))
        app.click(id='graph')
        app.wait('22, white man')
        app.key('Right')
        app.wait(id='graph', description=re.compile(r'^2\. 14-18, White 100%, Blunder\. ' + WHY))
        app.key('End')
        app.wait('8, white man')

    def test_the_keyboard_is_never_dropped(self):
        app = self.review(LOST)
        self.go_to_blunder()
        app.tab_to('Show Why')
        app.key('Return')
        app.wait('8, white man')
        app.wait(id='graph', focused=True)

    def test_it_is_saved_beside_the_comments_and_read_in_another_language(self):
        app = self.review(LOST)
        self.go_to_blunder()
        app.relaunch(language='fr')
        app.wait('Ce coup permet aux Blancs de gagner la partie.')
        saved, = app.data.glob('games/*.pdn')
        self.assertIn('Bold.', saved.read_text())

    def test_the_computer_does_not_play_on_in_a_variation(self):
        app = self.start_reviewed('[DamierBlackLevel "1"]' + REVIEWED)
        app.click('Show Why')
        app.wait('8, white man')
        app.wait_gone('Retry My Mistakes')
        until(lambda: is_resting(app), 'rest')
        app.wait('1, black man')

    def test_moves_played_afterwards_can_be_added(self):
        app = self.review(START + ' *')
        app.wait_gone('Review the New Moves')
        app.click('Last Move')
        app.click('22, white man')
        app.type('22x15x8\n')
        app.click('Review the New Moves')
        app.wait_gone('Review the New Moves')
        app.click('Graph and Variations')
        app.click('Last Move')
        app.wait(id='graph', description=re.compile('^2… 22x15x8'))

    def test_cancelling_leaves_nothing(self):
        app = self.begin(LONG)
        app.wait('Reviewing the game…', role='progress-bar')
        app.click('Cancel', **PANEL)
        app.wait_gone(type='DamierReviewPanel')
        until(lambda: is_resting(app), 'rest')

    def test_quitting_during_a_review(self):
        app = self.begin(LONG)
        app.wait('Cancel', **PANEL)
        app.quit()

    def test_mistakes_can_be_retried(self):
        app = self.review(LOST)
        app.click('Retry My Mistakes')
        app.wait('14, black man', within='DamierPuzzlesPage')

    def test_a_finding_links_to_its_lesson(self):
        app = self.start_reviewed(REVIEWED)
        app.wait('This lets White take 2 pieces in one move.')
        app.click(re.compile('^Lesson: '))
        app.wait(type='DamierLessonPlayer')


class Analysing(WindowTest):
    def analyse(self, game):
        app = self.start(self.write('game.pdn', game))
        app.click(id='analysis_switch')
        return app

    def lines(self):
        return [row.name for row in self.app.find_all(type='DamierLineRow', sensitive=True)]

    def test_the_lines_follow_the_cursor_and_can_be_played(self):
        app = self.analyse('1. 11-15 22-18 *')
        until(lambda: [line[:5] for line in self.lines()] == ['15x22'], 'the only move')
        app.click(re.compile('^15x22, '))
        app.wait('22, black man')
        until(lambda: sorted(line[:5] for line in self.lines()) == ['25x18', '26x17'], 'both jumps')

    def test_the_tables_give_exact_results(self):
        app = self.analyse('[FEN "B:W30:B25"] *')
        app.wait('Exact', seconds=120)
        app.wait(re.compile('^(Black|White) wins in 7 moves$'))

    def test_each_move_says_its_result_in_the_list_and_on_its_square(self):
        app = self.analyse('[FEN "B:W30,32:B1,23"] *')
        app.wait('Exact', seconds=120)
        self.assertEqual(self.lines(), ['1-6, Win in 55', '1-5, Draw', '23-26, Loss in 13'])
        app.wait('Loss: 23-27')
        for square, said in [(6, '1-6 wins'), (5, '1-5 draws'), (26, '23-26 loses')]:
            app.wait(f'{square}, empty', description=said)

        app.click('23, black man')
        app.wait('26, empty', description='can land here, 23-26 loses')
        app.wait('6, empty', description='')
        app.click(id='analysis_switch')
        app.wait('26, empty', description='can land here')

    def test_it_goes_deeper_until_it_is_stopped(self):
        app = self.analyse('1. 11-15 *')
        app.wait(re.compile(r'^Depth \d+$'))
        app.tab_to('Deeper')
        app.key('Return')
        app.wait('Stop', focused=True)
        self.assertFalse(is_resting(app))
        app.key('Return')
        app.wait('Deeper')
        until(lambda: is_resting(app), 'rest', 5)
        self.assertEqual(len(self.lines()), 3)

    def test_a_whole_line_is_stepped_through_and_added(self):
        app = self.analyse('[FEN "B:W30:B25"] *')
        app.wait('Exact', seconds=120)
        app.click('Show the Whole Line')
        app.wait(re.compile('^Black wins'), within='DamierLineDialog')
        app.key('Right')
        app.wait('29, black king', within='DamierLineDialog')
        app.key('End')
        app.wait_gone(re.compile(r'^\d+, white'), within='DamierLineDialog')
        app.key('Escape')
        app.wait_gone(type='DamierLineDialog')
        app.wait('25, black man')

        app.click('Show the Whole Line')
        app.click('Play It Out', within='DamierLineDialog')
        app.wait('30, empty', within='DamierLineDialog')
        app.click('Pause')
        app.click('1. 25-29')
        app.click('Add to the Game')
        app.wait_gone(type='DamierLineDialog')
        app.wait('29, black king')
        app.wait('30, white man')
        app.wait('Next Move', sensitive=True)

    def test_a_line_that_white_begins_answers_to_clicks(self):
        app = self.analyse('[FEN "W:W8:B3"] *')
        app.wait('Exact', seconds=120)
        app.click('Show the Whole Line')
        app.click('1… 8-4', within='DamierLineDialog')
        app.wait('4, white king', within='DamierLineDialog')
        app.wait('3, black man', within='DamierLineDialog')

    def test_a_finished_game_shows_its_result(self):
        app = self.analyse(LOST)
        app.wait(re.compile('^White wins'), within='DamierAnalysisPanel')
        self.assertEqual(self.lines(), [])

    def test_it_rests_when_hidden_and_when_done(self):
        app = self.analyse('[Variant "Coast-to-Coast"] *')
        app.wait(re.compile(r'^Depth \d+$'))
        self.assertEqual(len(self.lines()), 3)
        app.activate("win.show-place('games')")
        app.wait_gone(type='DamierAnalysisPanel')
        until(lambda: is_resting(app), 'rest while hidden', 3)
        app.activate("win.show-place('play')")
        app.wait(re.compile(r'^Depth \d+$'))
        until(lambda: is_resting(app), 'the end of the search', 300)


if __name__ == '__main__':
    main()
