#!/usr/bin/python3
"""Every page and dialog, in both languages: each control has a name, and all fits 360 × 600."""
import re

from driver import WindowTest, main, until
from driver.spoken import read_spoken

GAME = ('[DamierClock "600+5"] [Black "Ann"] [White "Bo"] [Result "0-1"] '
        '1. 11-15 23-19 {Solid.} (1... 22-18) 2. 15-18 22x15 3. 9-14 25-22 0-1')
# GTK 4.8 gives a control with no name that of its class.
NO_NAME = re.compile(r'^\s*$|^(Gtk|Adw|Damier)[A-Z]')
CONTAINERS = ('generic', 'group', 'grouping', 'panel', 'list', 'scroll pane')
SMALLEST = (360, 600)
# The window's title gives way to the buttons of a desktop that shows all three, and a line of
# the engine's goes on for as long as there is room.
MAY_BE_CUT = re.compile(r'^Damier$|^\d+[-x]\d+')


def has_name(control):
    if control.role in ('list item', 'table cell'):  # screen readers read out what they hold
        return any(not NO_NAME.match(each.name) for each, *_ in control.walk())
    return control.role in CONTAINERS or not NO_NAME.match(control.name)


class Tour(WindowTest):
    def tour(self):
        """Goes to each screen in turn, and yields its name."""
        app = self.app
        app.wait(type='DamierWelcome')
        yield 'welcome'
        self.open('game.pdn', GAME, 'DamierPlayPage')
        yield 'play'
        app.key('ctrl+r')
        app.wait(type='DamierReviewStory')
        yield 'moments'
        app.click(id='view_button')
        app.park_pointer()  # GTK 4.8 may lose a click after a popover has closed under the pointer
        app.wait(type='DamierChancesGraph')
        yield 'graph'
        app.key('ctrl+e')
        app.wait(type='DamierLineRow')
        yield 'analysis'
        app.wait(re.compile(r'^\d+[-x]\d+'), type='DamierLineRow')
        app.click(id='show', within='DamierLineRow')
        app.park_pointer()
        app.wait(type='DamierLineDialog')
        yield 'line'
        app.key('Escape')
        app.wait_gone(type='DamierLineDialog')
        app.key('ctrl+e')
        app.activate('play.last', app.find(type='DamierPlayPage'))
        yield from self.tour_dialogs()
        yield from self.tour_places()

    def tour_dialogs(self):
        app = self.app
        for action, kind in (("win.new-game('')", 'DamierNewGameDialog'),
                             ('win.set-up', 'DamierEditorDialog'),
                             ("win.show-rule('')", 'DamierRuleBookWindow'),
                             ('app.preferences', 'DamierPreferences'),
                             ('win.show-shortcuts', 'DamierPageDialog'),
                             ('play.edit-tags', 'DamierTagsDialog'),
                             ('play.comment', 'DamierNoteEditor')):
            app.activate(action, app.find(type='DamierPlayPage'))
            app.wait(type=kind)
            yield kind
            app.key('Escape')
            app.wait_gone(type=kind)
            app.take_keyboard()  # or else a popover would only borrow it

    def tour_places(self):
        app = self.app
        for action, kind in (("win.show-place('learn')", 'DamierCourseMap'),
                             ("win.learn('stack-em')", 'DamierDemoPlayer'),
                             ("win.start-lesson('stack-em-top')", 'DamierTaskView'),
                             ("win.start-lesson('stack-em-short-game')", 'DamierLessonEnd'),
                             ("win.show-place('games')", 'DamierGameRow'),
                             ("win.show-place('puzzles')", 'DamierPuzzleHome')):
            app.activate(action)
            app.wait(type=kind)
            yield kind
        app.click(id='daily_button')
        app.wait(type='DamierTaskView')
        yield 'puzzle'
        self.open('many.pdn', f'{GAME}\n\n{GAME}', 'DamierCollectionView')
        yield 'collection'
        app.activate('search.player', app.find(type='DamierSearchBar'))
        app.wait(type='DamierPlayerBar')
        yield 'player'
        yield from self.tour_study()

    def tour_study(self):
        app = self.app
        self.open('book.pdn', 2 * '[FEN "B:WK5:BK10,K14"] 1-0\n\n', 'DamierProblemBar')
        app.click(id='select_button', within='DamierCollectionView')
        yield 'problems'
        app.activate("win.practise(('problem', 0))")
        app.wait(type='DamierBookPlayer')
        yield 'problem'
        app.key('alt+Left', 'alt+3')
        app.click(id='print_button')
        app.wait(type='DamierPuzzleSheetDialog')
        yield 'sheet'
        app.key('Escape')
        app.activate('win.learners')
        app.click(id='new_name')
        app.type('Zoe\n')
        app.wait(type='DamierReportTable')
        yield 'learners'
        app.click(id='report_button')
        app.wait(type='DamierReportDialog')
        yield 'report'
        for kind in ('DamierReportDialog', 'DamierLearnersDialog'):
            app.key('Escape')
            app.wait_gone(type=kind)
        yield 'learner'

    def open(self, name, text, kind):
        self.app.activate(f"win.open-uri('{self.write(name, text).as_uri()}')")
        self.app.wait(type=kind)

    def list_nameless(self):
        # libadwaita's preference windows hide a search field of their own.
        hidden = () if self.app.find(type='GtkSearchEntry') else ('GtkSearchEntry',)
        return [' in '.join(f'{each.role} {each.name!r}' for each in line[:8])
                for line in read_spoken(self.desktop).walk()
                if line[0].focusable and not has_name(line[0]) and line[0].name not in hidden]

    def list_misfits(self):
        window = self.app.windows()[-1]
        size = self.app.resize(*SMALLEST, window)
        faults = [] if size == SMALLEST else [f'needs {size}']
        return faults + [f'cuts {each.text!r}' for each in self.app.windows()[-1].walk()
                         if each.ellipsized and not MAY_BE_CUT.match(each.text)]

    def check_all(self, language):
        self.start(language=language, font='Cantarell 11')
        faults = {}
        for screen in self.tour():
            for fault in self.list_misfits() + self.list_nameless():
                faults.setdefault(fault, screen)
        if faults:
            self.fail('\n'.join(f'{screen}: {fault}' for fault, screen in faults.items()))

    def find_stop(self):
        focus = self.app.focused()
        return focus and focus.address

    def list_stops(self, key):
        """Where the key takes the focus, once it has begun to go round."""
        stops = []
        while True:
            before = self.find_stop()
            self.app.key(key)
            until(lambda: self.find_stop() != before, f'{key} move the focus')
            stop = self.find_stop()
            if stop in stops:
                return set(stops[stops.index(stop):]) - {None}
            stops.append(stop)

    def test_tab_goes_round_each_page_both_ways(self):
        self.start(size=(800, 600))
        for screen in self.tour():
            with self.subTest(screen):
                stops = self.list_stops('Tab')
                self.assertGreater(len(stops), 2)
                self.assertGreater(len(stops & self.list_stops('shift+Tab')), 2)

    def test_in_english(self):
        self.check_all('en')

    def test_in_french(self):
        self.check_all('fr')


if __name__ == '__main__':
    main()
