#!/usr/bin/python3
"""The coach in a real game."""
import re

from driver import WindowTest, main
from driver.spoken import Listener

COACH = 'DamierCoachLine'
MUST_JUMP = re.compile('jumping is compulsory')
LOOSE = '[FEN "B:W22,23,29,30,31,32:B1,2,3,4,14,15"] *'
AGAINST_LEVEL_1 = '[DamierWhiteLevel "1"] '
WARNING = re.compile('Careful! This lets White take')


class Coach(WindowTest):
    def come_to_a_jump(self, name='game.pdn'):
        path = self.write(name, '1. 11-15 *')
        app = self.app.relaunch(path) if self.app.process else self.start(path)
        app.type('22-18\n')
        app.wait('18, white man')
        return app

    def test_a_first_time_is_told_once_without_stopping_play(self):
        listener = Listener(self.desktop)
        app = self.come_to_a_jump()
        app.wait(MUST_JUMP, within=COACH)
        listener.hear('jumping is compulsory')
        app.type('15x22\n')
        app.wait('22, black man')
        self.assertIsNone(app.find(type=COACH))
        self.come_to_a_jump('other.pdn')
        self.assertIsNone(app.find(type=COACH))

    def test_a_rule_broken_three_times_leads_to_its_lesson_and_back(self):
        app = self.come_to_a_jump()
        app.type('9-13\n9-14\n')
        app.wait(re.compile('You must jump'))
        self.assertIsNone(app.find('Try the Lesson'))
        app.type('10-14\n')
        app.click('Try the Lesson')
        app.type('4-8\n')
        app.click('Next')
        app.relaunch()
        app.click('Skip')
        app.wait('Back to Your Game', focused=True)
        app.key('Return')
        app.wait('15, black man', within='DamierPlayPage')
        app.type('15x22\n')
        app.wait('22, black man')

    def test_an_offer_that_was_taken_is_gone_on_return(self):
        app = self.come_to_a_jump()
        app.type('9-13\n' * 3)
        app.click('Try the Lesson')
        app.click('Back to Your Game')
        app.wait('15, black man', within='DamierPlayPage')
        self.assertIsNone(app.find(type=COACH))

    def test_closing_a_tip_by_keyboard_returns_to_the_board(self):
        app = self.come_to_a_jump()
        app.tab_to('Close the Coach’s Tip')
        app.key('Return')
        app.wait_gone(type=COACH)
        app.type('15x22\n')
        app.wait('22, black man')

    def test_it_can_be_turned_off_and_on_again(self):
        app = self.come_to_a_jump()
        app.click('Turn Off')
        app.type('9-13\n' * 3)
        app.wait(re.compile('You must jump'))
        self.assertIsNone(app.find(type=COACH))
        app.click('Undo', within='DamierToast')
        app.activate("win.show-place('play')")
        app.type('9-13\n' * 3)
        app.wait('Try the Lesson')


class PlayingAlong(WindowTest):
    def test_a_loss_is_taken_back_by_mouse(self):
        app = self.start(self.write('game.pdn', AGAINST_LEVEL_1 + LOOSE))
        app.click('14, black man')
        app.click('18, empty')
        app.wait(WARNING, within=COACH)
        app.wait('The computer is waiting')
        app.click('Take It Back')
        app.wait('14, black man')
        app.type('2-6\n')
        app.wait(re.compile('Much better!'), within=COACH)

    def test_a_warning_is_heard_and_played_past_by_keyboard(self):
        listener = Listener(self.desktop)
        app = self.start(self.write('game.pdn', AGAINST_LEVEL_1 + LOOSE))
        app.type('14-18\n')
        listener.hear('Ctrl+Enter plays on')
        app.key('ctrl+Return')
        app.wait('Black to move')
        self.assertIsNone(app.find(WARNING))

    def play_past_a_warning_and_review(self, tags, move, reason):
        app = self.start(self.write('game.pdn', f'[DamierBlackLevel "1"] {tags} *'))
        app.type(move + '\n')
        app.wait(re.compile('Careful! ' + reason), within=COACH)
        app.click('Play On')
        app.wait('White to move')
        app.activate('play.review', app.wait(type='DamierPlayPage'))
        app.wait(re.compile(reason), within='DamierReviewPanel', seconds=120)

    def test_it_and_the_review_know_that_a_man_takes_backward_on_100_squares(self):
        self.play_past_a_warning_and_review(
            '[GameType "20"] [FEN "W:W32,41,42,43,44,45,46,47,50:B1,2,3,4,5,6,7,8,33"]', '32-28',
            'This lets Black take a piece on 28 for nothing. A man takes backward too.')

    def test_it_and_the_review_know_that_a_stack_is_jumped_twice(self):
        self.play_past_a_warning_and_review(
            '[Variant "Stack\'Em, crowning"] [FEN "W:W23(w),28,29,30,31,32:B1,2,3,4,5,6,14"]',
            '23-18', 'This lets Black take 2 pieces in one move.')

    def test_two_people_ask_for_it_in_the_menu(self):
        app = self.start(self.write('game.pdn', LOOSE))
        self.assertIsNone(app.find('What Is the Threat?'))
        app.click('Game Menu')
        app.click('Play With the Coach')
        app.click('What Is the Threat?', id='threat_button')
        app.wait(re.compile('White threatens'), within=COACH)
        app.type('14-18\n')
        app.wait(WARNING, within=COACH)


if __name__ == '__main__':
    main()
