#!/usr/bin/python3
"""Mistakes come back: the Learn page's five minutes of practice."""
import datetime
import re

from driver import WindowTest, main

TODAY = datetime.date.today().toordinal()

# 18-15 takes two for one, and 30-25 throws a man away.
BLUNDER = 'standard W:W18,20,22,28,29,30,31,32:B1,3,4,6,7,8,11,16,21 30-25 18-15'

# In standard.tsv.
TWO_FOR_ONE = '06facf5a'


class Practice(WindowTest):
    def open(self, day, **options):
        self.write('.local/share/damier/progress.ini', f'''[Damier]
Format=1
[Mistakes standard]
rule-S3=0 {day} must-jump
move-1=0 {day} {BLUNDER}
move-2=damaged
[Puzzles standard played]
{TWO_FOR_ONE}=missed {day} 1
''')
        return self.start(settings={'place': 'learn'}, **options)

    def test_todays_mistakes_wait_until_tomorrow(self):
        app = self.open(TODAY)
        app.wait(type='DamierLessonCard')
        self.assertIsNone(app.find(type='DamierPracticeCard'))

    def test_all_kinds_come_back_and_outlast_a_launch(self):
        app = self.open(TODAY - 1)
        app.wait('3 things that tripped you up are ready for another try.')
        app.tab_to('Practise')
        app.key('Return')
        app.wait('1 of 3 · A rule to remember')
        app.click('Skip')
        app.wait('2 of 3 · From one of your games')
        app.relaunch()
        app.wait('2 of 3 · From one of your games')
        app.type('18-15\n')
        app.wait('This one comes back in 3 days.')
        app.click('Next')
        app.wait('3 of 3 · A puzzle that you missed')
        app.type('13-17\n')
        app.wait('This one comes back tomorrow.')
        app.click('All Lessons')
        app.wait(type='DamierLessonCard')
        self.assertIsNone(app.find(type='DamierPracticeCard'))
        app.quit()
        saved = (app.data / 'progress.ini').read_text()
        self.assertIn(f'move-1=1 {TODAY} {BLUNDER}', saved)
        self.assertIn('move-2=damaged', saved)

    def test_a_missed_puzzle_joins_the_queue(self):
        app = self.start(settings={'place': 'puzzles'})
        app.click('Solve')
        app.click('Show Me')
        app.wait('This one comes back tomorrow.')
        app.quit()
        progress = app.data / 'progress.ini'
        progress.write_text(progress.read_text().replace(str(TODAY), str(TODAY - 1)))
        app.start(settings={'place': 'learn'})
        app.click('Practise')
        app.wait('1 of 1 · A puzzle that you missed')

    def test_it_fits_a_narrow_window_in_french(self):
        app = self.open(TODAY - 1, language='fr')
        self.assertEqual(app.resize(360, 600), (360, 600))
        app.click('Réviser')
        app.wait(re.compile('Une règle à retenir'))
        self.assertEqual(app.resize(360, 600), (360, 600))


if __name__ == '__main__':
    main()
