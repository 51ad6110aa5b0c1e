#!/usr/bin/python3
"""At 360 × 600 and in French, what the program has to say is read whole, without scrolling."""
from driver import WindowTest, main, until
from in_view import is_in_view

SIZE = (360, 600)
LOST = '[FEN "B:W26:B7,14"] 1. 7-11 26-22 2. 14-18 22x15x8 0-1'
STACKS = ('[DamierClock "3600+5"] [Variant "Stack\'Em"] [Black "Marie-Christine Delacroix"] '
          '[FEN "W:W18(wbb),21,23(b),27,30:B3,K6(w),9(bww),12,16"] *')


class Phone(WindowTest):
    def open(self, text):
        return self.start(self.write('game.pdn', text), size=SIZE, language='fr',
                          font='Cantarell 11')

    def wait_in_view(self, **fields):
        until(lambda: is_in_view(self.app.wait(**fields)), f'all of {fields}')

    def assert_nothing_is_cut(self, kind):
        self.app.wait(type=kind)
        self.app.settle()
        self.assertEqual([each.text for each in self.app.find_all(within=kind) if each.ellipsized],
                         [])

    def test_the_coach_comes_into_view_and_gives_it_back(self):
        app = self.open('1. 11-15 *')
        app.type('22-18\n')
        self.wait_in_view(type='DamierCoachLine')
        app.type('9-13\n' * 3)
        app.wait(app.tr('Try the _Lesson'))
        self.wait_in_view(type='DamierCoachLine')
        app.click(app.tr('Close the Coach’s Tip'))
        self.wait_in_view(id='game_name')

    def test_a_finding_and_the_analysis_come_into_view(self):
        app = self.open(LOST)
        app.key('ctrl+r')
        app.wait(type='DamierChancesGraph', seconds=120)
        self.wait_in_view(type='DamierFindingCard')
        app.key('ctrl+e')
        self.wait_in_view(type='DamierAnalysisPanel')

    def test_a_long_name_fits_beside_a_clock(self):
        self.open(STACKS)
        self.assert_nothing_is_cut('DamierPlayerStrip')

    def test_a_list_tells_the_players_and_why_a_game_is_unreadable(self):
        self.open('[Event "Match"] [Black "Tinsley, Marion"] [White "Chinook"] 1. 11-15 *\n\n'
                  '1. 11-33 *')
        self.assert_nothing_is_cut('DamierGameRow')

    def test_dialogs_open_no_larger_than_the_window(self):
        app = self.open(LOST)
        for action, kind in (("win.new-game('')", 'DamierNewGameDialog'),
                             ("win.show-rule('')", 'DamierRuleBookWindow'),
                             ('app.preferences', 'DamierPreferences'),
                             ('play.edit-tags', 'DamierTagsDialog')):
            app.activate(action, app.wait(type='DamierPlayPage'))
            width, height = app.wait(type=kind).box[2:]
            self.assertLessEqual(width, SIZE[0], kind)
            self.assertLessEqual(height, SIZE[1], kind)
            app.key('Escape')
            app.wait_gone(type=kind)


if __name__ == '__main__':
    main()
