#!/usr/bin/python3
"""The clocks. Nothing here depends on how fast the machine is."""
import re

from driver import WindowTest, main
from driver.spoken import Listener

TIMED = '[DamierClock "600+5"] 1. 11-15 {[%clk 0:10:05]} 23-19 {[%clk 0:07:30]} '


class Clocks(WindowTest):
    def read(self, strip):
        return self.app.wait(id='clock', within=strip).text

    def test_they_start_with_the_first_move_and_add_the_increment(self):
        app = self.start(settings={'against-computer': False})
        app.key('ctrl+n')
        app.click(id='clock_switch')
        app.click('Start')
        app.wait('10:00', within='near_strip')
        app.type('11-15\n')
        app.wait('10:05', within='near_strip')
        app.wait(re.compile('^9:'), within='far_strip')

    def test_they_pause_and_wait_while_the_program_is_closed(self):
        app = self.start(self.write('game.pdn', TIMED + '*'))
        app.click('Start the Clocks')
        app.wait_gone('10:05')
        app.key('ctrl+p')
        app.wait('Start the Clocks')
        paused = self.read('near_strip')
        app.relaunch()
        app.wait('Start the Clocks')
        self.assertEqual((self.read('near_strip'), self.read('far_strip')), (paused, '7:30'))

    def test_a_second_click_on_pause_resumes(self):
        app = self.start(self.write('game.pdn', TIMED + '*'))
        place = app.reach(id='pause_button').centre
        for _ in range(2):
            app.click_at(*place)
            app.wait(type='DamierTable', classes='clocks-run')
            app.wait('Pause the Clocks', id='pause_button')
            app.click_at(*place)
            app.wait_gone(type='DamierTable', classes='clocks-run')
            app.wait('Start the Clocks', id='pause_button')

    def test_a_screen_reader_is_told_the_time_and_the_toasts(self):
        listener = Listener(self.desktop)
        app = self.start(self.write('game.pdn', TIMED + '*'))
        app.wait('7:30')
        app.key('t')
        listener.hear('Black has 10:05 left, and White 7:30.')
        app.key('ctrl+c')
        listener.hear('Game copied')

    def test_they_follow_undo(self):
        app = self.start(self.write('game.pdn', TIMED + '*'))
        app.wait('7:30')
        app.key('ctrl+z')
        app.wait('10:00', within='far_strip')

    def test_going_over_a_finished_game_keeps_its_times(self):
        app = self.start(self.write('game.pdn', f'[Result "1-0"] {TIMED}1-0'))
        app.wait('7:30')
        app.key('ctrl+z')
        app.type('23-19\n')
        app.wait('19, white man')
        self.assertEqual(self.read('far_strip'), '7:30')

    def test_running_out_loses_and_can_be_undone(self):
        app = self.start(self.write('game.pdn', TIMED.replace('0:10:05', '0:00:01') + '*'))
        app.click('Start the Clocks')
        app.wait('White wins: Black ran out of time', id='status')
        self.assertEqual(self.read('near_strip'), '0:00')
        app.key('ctrl+z')
        app.wait('0:01', within='near_strip')
        app.wait('Black to move')


if __name__ == '__main__':
    main()
