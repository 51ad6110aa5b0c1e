#!/usr/bin/python3
"""Keys that come faster than frames: held down, or aimed at what is still being built."""
from driver import WindowTest, main, until
from driver.desktop import USUAL_ALLOCATOR

GAME = '1. 11-15 23-19 2. 8-11 22-17 *'


class Impatience(WindowTest):
    def launch(self):
        """Afresh, so that no page but Play has been built."""
        if self.app.process:
            self.app.kill()
        self.start(self.write('game.pdn', GAME), animations=True, env=USUAL_ALLOCATOR)
        self.app.wait('17, white man')
        return self.app

    def describe_focus(self):
        self.app.settle()
        focus = self.app.focused()
        return focus and (focus.type, focus.name, focus.texts())

    def assert_haste_changes_nothing(self, *keys):
        self.launch()
        for key in keys:
            self.app.key(key)
        expected = self.describe_focus()
        self.assertIsNotNone(expected)
        self.app.activate("win.show-place('play')")
        self.app.quit()

        self.launch().burst(*keys)
        self.assertEqual(self.describe_focus(), expected)

    def test_end_and_page_up_chase_the_puzzles(self):
        self.assert_haste_changes_nothing('alt+3', 'End', 'Page_Up')

    def test_tab_and_page_down_chase_the_course(self):
        self.assert_haste_changes_nothing('alt+2', 'Tab', 'Tab', 'Page_Down')

    def test_an_arrow_chases_the_course(self):
        self.assert_haste_changes_nothing('alt+2', 'Tab', 'Down')

    def test_keys_chase_a_dialog_and_a_popover(self):
        app = self.launch()
        app.burst('ctrl+m', 'o', 'k', 'Home', 'Page_Down', 'Escape')
        app.wait(type='DamierMoveList', description='Move 2: 22-17. ok')
        app.burst('ctrl+n', 'Tab', 'Down', 'End', 'Page_Up', 'Tab', 'Page_Down')
        app.wait(type='DamierNewGameDialog')
        app.key('Escape')
        app.wait_gone(type='DamierNewGameDialog')

    def test_keys_find_a_new_dialog_at_its_full_size(self):
        """At a smaller size Tab would scroll it, and GTK would warn."""
        app = self.launch()
        for _ in range(5):
            app.key('F10', 'Up')
            app.wait('About Damier', focused=True)
            app.burst('Return', *['Tab'] * 12)
            about = app.wait(type='AdwAboutWindow')
            app.settle()
            app.process.check()
            app.activate('window.close', about)
            app.wait_gone(type='AdwAboutWindow')

    def test_keys_chase_the_end_of_a_list(self):
        for number in range(300):
            self.write(f'.local/share/damier/games/{number}.pdn', f'[Event "No. {number}"] 9-13 *')
        app = self.launch()
        app.key('alt+4')
        app.wait('300 games')
        app.key('Down', 'End', 'Page_Up', 'Up')
        expected = self.describe_focus()
        app.burst('Home', 'Page_Down', 'End', 'Page_Up', 'Up')
        until(lambda: self.describe_focus() == expected, expected)

    def test_a_held_shortcut_shows_one_notice(self):
        app = self.launch()
        for key, notice in (('ctrl+c', 'Game copied'), ('ctrl+s', 'Saved “game.pdn”')):
            app.hold(key, 2.5)
            app.wait(notice)
            self.assertEqual(len(app.find_all(notice, type='GtkLabel')), 1)
        app.quit()


if __name__ == '__main__':
    main()
