#!/usr/bin/python3
"""In a small window and in French, what the program says is read whole, without scrolling."""
from driver import WindowTest, main, until
from in_view import is_in_view

SIZE = (360, 600)
LARGE_TEXT = 'Cantarell 14'
LOST = '[FEN "B:W26:B7,14"] 1. 7-11 26-22 2. 14-18 22x15x8 0-1'
STACKS = ('[DamierClock "3600+5"] [Variant "Stack\'Em"] [Black "Marie-Christine Delacroix"] '
          '[FEN "W:W18(wbb),21,23(b),27,30:B3,K6(w),9(bww),12,16"] *')


class Phone(WindowTest):
    def open(self, text, size=SIZE, font='Cantarell 11'):
        return self.start(self.write('game.pdn', text), size=size, language='fr', font=font)

    def wait_in_view(self, **fields):
        until(lambda: is_in_view(self.app.wait(**fields)), f'all of {fields}')

    def review_to_the_blunder(self):
        self.app.key('ctrl+r')
        self.app.wait(type='DamierReviewStory', seconds=120)
        self.app.click(id='view_button')
        self.app.click(id='graph')
        self.app.key('Home', 'Right', 'Right', 'Right')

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

    def test_a_moment_comes_into_view(self):
        self.open(LOST).key('ctrl+r')
        self.app.wait(type='DamierReviewStory', seconds=120)
        self.assert_nothing_is_cut('DamierReviewStory')
        self.wait_in_view(id='step_button')

    def test_a_finding_and_the_analysis_come_into_view(self):
        app = self.open(LOST)
        self.review_to_the_blunder()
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

    def test_dialogs_open_whole_and_no_larger_than_the_window(self):
        app = self.open(LOST, font=LARGE_TEXT)
        for action, kind in (("win.new-game('')", 'DamierNewGameDialog'),
                             ('win.set-up', 'DamierEditorDialog'),
                             ("win.show-rule('')", 'DamierRuleBookWindow'),
                             ('app.preferences', 'DamierPreferences'),
                             ('win.show-shortcuts', 'DamierPageDialog'),
                             ('play.edit-tags', 'DamierTagsDialog')):
            app.activate(action, app.wait(type='DamierPlayPage'))
            width, height = app.wait(type=kind).box[2:]
            self.assertLessEqual(width, SIZE[0], kind)
            self.assertLessEqual(height, SIZE[1], kind)
            self.assert_nothing_is_cut(kind)
            app.key('Escape')
            app.wait_gone(type=kind)

    def test_a_long_result_leaves_its_buttons_in_view(self):
        app = self.open('[FEN "B:W18:B14"] *')
        app.wait(type='DamierBoardSquare')
        app.activate('play.from-here', app.wait(type='DamierPlayPage'))
        app.type('14x23\n')
        app.wait(app.tr('You win. Well played!'))
        for name in ('status', 'rematch_button', 'review_ended_button'):
            self.wait_in_view(id=name)

    def test_large_text_leaves_a_rematch_in_view(self):
        self.open(LOST, font=LARGE_TEXT)
        self.wait_in_view(id='rematch_button')

    def test_selecting_games_does_not_widen_the_window(self):
        self.write('.local/share/damier/games/lost.pdn', LOST)
        app = self.open(LOST, font=LARGE_TEXT)
        app.activate("win.show-place('games')")
        app.click(app.tr('Select Games'))
        app.wait(app.tr('Select _All'))
        self.assertEqual(app.resize(*SIZE), SIZE)

    def test_a_finding_is_whole_beside_the_board_with_very_large_text(self):
        self.open(LOST, size=(900, 700), font='Cantarell 18')
        self.review_to_the_blunder()
        self.assert_nothing_is_cut('DamierFindingCard')


if __name__ == '__main__':
    main()
