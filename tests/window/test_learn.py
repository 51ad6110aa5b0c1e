#!/usr/bin/python3
"""The Learn page: its map, a lesson's help and verdicts, and what is kept of them."""
import re

from driver import ROOT, WindowTest, main
from driver.spoken import Listener
from in_view import is_in_view


def square(name):
    return re.compile(f'^{name},')


class LearnTest(WindowTest):
    def open_map(self, **options):
        return self.start(settings={'place': 'learn'}, **options)

    def open_lesson(self, lesson, task=1, **options):
        app = self.open_map(**options)
        app.activate(f"win.start-lesson('{lesson}')")
        for _ in range(task - 1):
            app.click(app.tr('Skip', 'task'))
        return app

    def click_squares(self, *names):
        for name in names:
            self.app.click(square(name))

    def feedback(self, tone):
        return self.app.wait(type='DamierFeedback', classes=tone).texts()


class Shortcut(LearnTest):
    LABEL = 'I Already Play on 64 Squares'

    def open_international(self):
        return self.start(settings={'place': 'learn', 'variant': 'international'})

    def test_the_map_leads_through_the_differences_to_a_full_game(self):
        app = self.open_international()
        app.click(self.LABEL)
        app.wait('From 64 squares to 100', role='heading')
        for squares in (27, 38, 29), (48, 25, 9), (31, 22), (14, 3, 12), (5, 32, 21, 12):
            self.click_squares(*squares)
            app.click('Next')
        app.wait(re.compile('Moves without progress: 4 of 5'))
        self.click_squares(5, 46)
        app.click('Finish')
        app.wait('You Know All the Rules!')
        app.wait('Play a Full Game')
        app.click('All Lessons')
        app.wait('Continue', description='Squares have numbers')
        self.assertIsNone(app.find(self.LABEL))

    def test_the_demonstration_offers_it_on_its_first_step(self):
        app = self.open_international()
        app.click('Start')
        app.wait('Step 1 of 6')
        app.click('Next')
        app.wait_gone(self.LABEL)
        app.click('Back')
        app.click(self.LABEL)
        app.wait('From 64 squares to 100', role='heading')


class Lesson(LearnTest):
    def test_a_lesson_is_finished_by_mouse(self):
        app = self.open_map()
        app.click('Start')
        app.click('Skip')
        app.drag(square(10), square(15))
        app.click('Next')
        self.click_squares(15, 10)
        app.click('Next')
        self.click_squares(2, 6, 6, 10, 10, 15, 15, 19, 19, 23, 23, 26)
        app.click('Finish')
        app.wait('Lesson Complete!')
        app.wait('3 stars out of 3')
        app.wait('A man steps one square forward on a slant, never back.')
        self.assertIsNone(app.find('Do It Again'))
        app.click('All Lessons')
        app.wait(re.compile(r'Lessons: 2 of \d+ · Stars: 9 of'))
        app.wait('One step at a time', role='button', description='3 stars out of 3')
        app.click('Continue')
        app.wait('Jump and take', role='heading')

    def test_a_mistake_is_punished_then_taken_back_one_step(self):
        app = self.open_lesson('standard-no-choice', task=2)
        self.click_squares(14, 17)
        app.wait('13, white man')
        self.assertIn('White takes that man', self.feedback('wrong')[0])
        app.click('Try Again')
        app.wait('14, black man')
        app.wait('22, white man')
        self.click_squares(14, 18)
        app.wait('15, white man')
        self.click_squares(10, 19)
        app.wait('2 stars out of 3')
        app.wait('For three stars, do it with no slip and no help.')

    def test_a_mistake_keeps_the_moves_before_it(self):
        app = self.open_lesson('standard-steps', task=3)
        self.click_squares(2, 6, 6, 9)
        app.wait('Try Again')
        app.key('Return')
        app.wait('6, black man')
        app.key('ctrl+z')
        app.wait('2, black man')
        app.click('Back')
        app.wait('Task 2 of 3')

    def test_a_forbidden_move_is_explained_and_costs_no_star(self):
        app = self.open_lesson('standard-steps')
        self.click_squares(10, 6)
        self.assertIn('A man never moves back', self.feedback('wrong')[0])
        self.click_squares(15)
        app.wait('3 stars out of 3')

    def test_hints_give_the_idea_then_the_piece_then_the_move(self):
        app = self.open_lesson('standard-steps', task=3)
        app.click('Hint')
        app.wait(re.compile('Hint 1 of 3'))
        self.assertNotIn('highlighted', app.wait(square(2)).description)
        app.click('Hint')
        app.wait(re.compile('Hint 2 of 3'))
        self.assertIn('highlighted', app.wait(square(2)).description)
        self.assertNotIn('arrow', app.wait(square(2)).description)
        app.key('ctrl+h')
        app.wait('Hint 3 of 3.')
        app.wait(square(2), description=re.compile('arrow 2-[67]'))

    def test_a_task_that_was_shown_can_be_done_again_for_its_stars(self):
        app = self.open_lesson('standard-steps')
        app.click('Show Me')
        app.wait('15, black man')
        app.wait('1 star out of 3')
        self.assertRegex(self.feedback('hint')[0], '^Here is how')
        app.click('Do It Again')
        self.click_squares(10, 15)
        app.wait('3 stars out of 3')

    def test_skipped_tasks_are_offered_at_the_end(self):
        app = self.open_lesson('standard-steps')
        self.click_squares(10, 15)
        app.click('Next')
        for _ in range(2):
            app.click('Skip')
        app.wait(re.compile('You skipped 2 tasks'))
        app.click('Do What You Skipped')
        app.wait('Task 2 of 3')

    def test_a_relaunch_resumes_in_the_middle_of_a_task(self):
        app = self.open_lesson('standard-steps', task=3)
        self.click_squares(2, 6, 6, 10)
        app.wait(re.compile('Moves played: 2'))
        app.relaunch()
        app.wait('Task 3 of 3')
        app.wait('10, black man')
        app.wait(re.compile('Moves played: 2'))
        app.key('ctrl+z')
        app.wait('6, black man')

    def test_a_longer_way_costs_a_star_and_says_so(self):
        app = self.open_lesson('standard-king')
        self.click_squares(15, 11, 11, 7, 7, 10, 10, 14, 14, 18)
        app.wait('2 stars out of 3')
        app.wait('For three stars, do it in 4 moves.')

    def test_the_way_on_stays_in_sight_with_large_text(self):
        app = self.open_lesson('standard-must-jump', language='fr', font='DejaVu Sans 13')
        self.assertEqual(app.resize(360, 600), (360, 600))
        app.type('4-8\n')
        app.wait('Suivant')
        app.settle()
        button, page = app.find('Suivant').box, app.find(type='DamierTaskView').box
        self.assertLessEqual(button[1] + button[3], page[1] + page[3])

    def test_a_refusal_that_was_asked_for_is_spoken_once(self):
        listener = Listener(self.desktop)
        app = self.open_lesson('standard-steps')
        app.click('Skip')
        self.click_squares(15, 10)
        self.assertEqual(listener.hear('So think before each step.').count('never moves back'), 1)

    def test_a_phone_shows_a_large_board_the_question_and_the_answer_at_once(self):
        app = self.open_lesson('standard-steps', language='fr', font='Cantarell 11',
                               size=(360, 600))
        self.click_squares(10, 6)
        self.feedback('wrong')
        app.settle()
        self.assertGreaterEqual(app.find(type='DamierBoard').box[3], 300)
        self.assertTrue(is_in_view(app.find(id='text', within='DamierTaskBrief')))
        self.assertTrue(is_in_view(app.find(type='DamierFeedback')))

    def test_a_lesson_in_french_fits_a_small_window(self):
        app = self.open_map(language='fr')
        self.assertEqual(app.resize(360, 600), (360, 600))
        app.click('Commencer')
        app.click('Passer')
        app.click('10, pion noir')
        app.click(square(14))
        app.click('Réessayer')
        self.click_squares(10, 15)
        app.wait('2 étoiles sur 3')
        app.click('Suivant')
        app.wait('Exercice 2 sur 3')
        self.assertEqual(tuple(app.windows()[0].box[2:]), (360, 600))


class FirstGame(LearnTest):
    def test_the_goal_is_shown_a_step_at_a_time(self):
        app = self.open_map()
        app.click('Coast-to-Coast')
        app.click('Start')
        app.wait('Step 1 of 6')
        app.click('Next')
        app.click('Next')
        app.wait('In the top corner it wins a crown, and turns round.')
        app.relaunch()
        app.wait('Step 3 of 6')
        app.key('ctrl+z')
        app.wait('Step 2 of 6')
        for _ in range(4):
            app.click('Next')
        app.wait('Be the first to take all your pieces there and back.')
        app.click('Your Turn!')
        app.wait('Five ways to step', role='heading')
        app.click('All Lessons')
        app.wait('The goal of the game', role='button', description='Seen')

    def test_the_short_game_is_played_then_the_course_goes_on(self):
        app = self.open_lesson('standard-crowning')
        self.click_squares(22, 26, 26, 31)
        app.click('Next')
        self.click_squares(27, 18, 11, 2, 9)
        app.click('Finish')
        app.wait('You Are Ready to Play!')
        app.click('Play a Short Game')
        app.wait('Black to move')
        self.assertEqual(len(app.find_all(re.compile(r'^\d+, black man'))), 4)
        app.key('alt+2')
        app.click('Back to Your Game')
        app.activate('play.resign', app.wait(square(1)))
        app.click('More Lessons')
        app.wait('First Game Played!')
        app.wait('Play a Full Game')
        app.click('Next Lesson')
        app.wait('Room to move', role='heading')

    def test_ending_a_run_early_is_not_urged(self):
        app = self.open_lesson('race-jumps', task=2)
        self.click_squares('c3', 'e5')
        self.assertNotIn('suggested-action', app.wait('End Move', role='button').classes)
        self.click_squares('g7')
        app.wait('3 stars out of 3')


class Stored(LearnTest):
    def open_progress(self, *replacements):
        text = (ROOT / 'tests/window/learn-progress-1.ini').read_text(encoding='utf-8')
        for old, new in replacements:
            text = text.replace(old, new)
        self.write('.local/share/damier/progress.ini', text)
        return self.open_map()

    def test_progress_of_the_first_format_opens(self):
        app = self.open_progress()
        app.wait('6, black man')
        app.wait('Back to Your Game')
        app.click('All Lessons')
        app.wait('2 of 3 tasks done')

    def test_moves_that_no_longer_fit_restart_only_their_task(self):
        app = self.open_progress(('2-6', '2-32'), ('first=3', 'first=many'))
        app.wait('Task 3 of 3')
        app.wait('2, black man')
        app.click('All Lessons')
        app.wait('1 of 3 tasks done')

    def test_a_lesson_that_is_gone_leads_to_the_map(self):
        app = self.open_progress(('lesson=standard-steps', 'lesson=gone'))
        app.wait('2 of 3 tasks done')


class Map(LearnTest):
    def test_nothing_is_locked_and_the_map_keeps_its_spot(self):
        app = self.open_map()
        app.click('Stack’Em')
        app.click('A whole game', role='button')
        app.wait('A whole game', role='heading')
        app.key('alt+Left')
        app.wait('A whole game', role='button', focused=True)

    def test_a_reset_can_be_undone(self):
        app = self.open_lesson('standard-steps')
        self.click_squares(10, 15)
        app.wait('Next')
        app.click('All Lessons')
        app.wait('1 of 3 tasks done')
        app.click('Reset Progress')
        app.wait('Start')
        self.assertIsNone(app.find('1 of 3 tasks done'))
        app.click('Undo')
        app.wait('1 of 3 tasks done')
        app.relaunch()
        app.click('Continue')
        app.wait('Task 2 of 3')


class WithoutMouseOrScreen(LearnTest):
    """Types what a screen reader says: each move is the one that the last hint names."""

    def ask_what_to_type(self):
        for step in (1, 2, 3):
            self.app.key('ctrl+h')
            heard = self.listener.hear(f'Hint {step} of 3')
        if route := re.search(r'Arrow: (\S+)\.', heard):
            return [route[1]]
        marked = re.search(r'Marked: ([^.]+)\.', heard)
        return marked[1].split(', ') if marked else ['pass']

    def do_task(self):
        while not self.app.find(id='next_button'):
            for text in self.ask_what_to_type():
                self.app.type(f'{text}\n')
            self.app.wait_gone(type='GtkSpinner', id='spinner', checked=True)
            self.assertIsNone(self.app.find(type='DamierFeedback', classes='wrong'))
        self.listener.hear('Press Enter to go on.')

    def do_lesson(self):
        n_tasks = int(self.app.wait(re.compile(r'^Task 1 of')).text.split()[-1])
        for task in range(1, n_tasks + 1):
            self.assertIn('You play', self.listener.hear(f'Task {task} of {n_tasks}'))
            self.do_task()
            self.app.key('Return')
        self.app.wait(type='DamierLessonEnd')

    def do_lessons_until(self, offer):
        lessons = 0
        while self.app.focused().name != offer:
            self.app.key('Return')
            self.do_lesson()
            lessons += 1
        return lessons

    def do_rules_course(self, game):
        self.listener = Listener(self.desktop)
        app = self.open_map()
        app.tab_to(game)
        app.key('space')
        app.tab_to('Start')
        app.key('Return')
        app.wait('Next', focused=True, description=re.compile('take all the white pieces'))
        for step in range(2, 7):
            app.key('Return')
            heard = self.listener.hear(f'Step {step} of 6')
        self.assertRegex(heard, 'Black wins!.*The piece on 19 is taken')
        lessons = self.do_lessons_until('Play a Short Game')
        app.activate("win.start-lesson('standard-short-game')")
        app.tab_to('Next Lesson')
        lessons += self.do_lessons_until('Play a Full Game')
        self.assertGreaterEqual(lessons, 10)
        app.wait(re.compile(f'^Lessons: {lessons + 1} of'))
        app.key('Return')
        app.wait(game, checked=True, within='DamierNewGameDialog')

    def test_tab_goes_round_the_map_and_a_task_both_ways(self):
        app = self.open_map()
        app.wait('Start', focused=True)
        app.key('shift+Tab', 'shift+Tab')
        app.wait('International Draughts', focused=True)
        app.tab_to('The goal of the game', role='button')
        app.key('Down', 'Down')
        app.wait('Room to move', focused=True)
        app.key('Up')
        app.wait('A short game', focused=True)
        app.key('Left')
        app.key('Return')
        self.assertEqual(app.focused().type, 'DamierBoardSquare')
        app.key('shift+Tab')
        app.tab_to('Show Me')
        app.key(*['shift+Tab'] * 8)
        self.assertNotIn('DamierLearnPage', [each.type for each in app.focused().ancestors()])

    def test_the_standard_course_leads_to_a_real_game(self):
        self.do_rules_course('Standard Checkers')


if __name__ == '__main__':
    main()
