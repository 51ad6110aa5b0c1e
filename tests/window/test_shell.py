#!/usr/bin/python3
"""The window itself: its first launch, what it remembers, and Preferences."""
from driver import WindowTest, main, until
from driver.spoken import read_spoken


class Shell(WindowTest):
    def test_the_first_launch_leads_to_a_lesson(self):
        app = self.start()
        app.wait('Welcome to Damier')
        self.assertEqual(len(app.find_all('Learn', role='button', within='DamierWelcome')), 4)
        app.key('Return')
        app.wait(type='DamierDemoPlayer')

    def test_it_reopens_at_its_place_and_size(self):
        app = self.start(size=(720, 640))
        app.key('alt+4')
        app.wait(type='DamierGamesPage')
        app.relaunch()
        app.wait(type='DamierGamesPage')
        self.assertEqual(app.windows()[0].box[2:], [720, 640])

    def test_preferences_are_kept(self):
        app = self.start()
        app.key('ctrl+comma')
        app.click('Green and Buff')
        app.click(id='sound_switch')
        until(lambda: app.get_setting('sound') == 'false')
        app.click(id='language_row')
        app.click('Français')
        app.click_at(*app.wait('Restart').centre)
        until(lambda: 'Bienvenue dans Damier' in str(read_spoken(self.desktop)), 'French')
        app.kill()
        app.start()
        app.wait('Bienvenue dans Damier')
        self.assertEqual(app.get_setting('theme'), "'green'")

    def test_the_version_needs_no_window(self):
        self.assertRegex(self.desktop.run(self.app.program, '--version'), r'^damier \d+\.\d+')


if __name__ == '__main__':
    main()
