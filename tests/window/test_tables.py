#!/usr/bin/python3
"""The six-piece tables, in Preferences and in the analysis. No test lets them be made whole."""
import re

from driver import WindowTest, main, until

CARD = 'DamierTablesCard'
COST = re.compile(r'takes up to \d+ min, .* of memory and .* of disk space')
SIX_PIECES = '[FEN "B:W30,31,32:B1,2,3"] *'


class Tables(WindowTest):
    def begin(self, game=SIX_PIECES):
        return self.start(self.write('game.pdn', game),
                          env={'XDG_CACHE_HOME': str(self.app.home / 'cache')})

    def test_the_analysis_offers_them_only_where_they_would_help(self):
        app = self.begin('[FEN "B:W18,29,30,31,32:B1,2,3,14"] 1. 14x23 *')
        self.assertIsNone(app.find(type=CARD))
        app.key('ctrl+e')
        app.wait(COST, within='DamierAnalysisPanel')
        app.click('Previous Move')
        app.wait_gone(type=CARD)

    def test_they_are_paused_resumed_and_removed(self):
        made = self.write('cache/damier/standard-results-1/6-3k0m-3k0m', 'x' * 2000)
        app = self.begin('*')
        app.activate('app.preferences')
        app.wait(re.compile(r'^Paused at \d+%'))
        app.click('Resume')
        app.wait(re.compile(r'^Making the tables: \d+%'))
        app.click('Pause')
        app.click('Remove…')
        app.click('Cancel')
        app.wait_gone('Cancel')
        self.assertTrue(made.exists())

        app.click('Remove…')
        app.click('Remove')
        app.wait('Make the Tables')
        app.wait_gone('Remove…')
        until(lambda: not made.exists(), 'the removal')

    def test_a_failure_is_said_and_can_be_tried_again(self):
        obstacle = self.write('cache/damier/standard-results-1', 'not a folder')
        app = self.begin('*')
        app.activate('app.preferences')
        app.tab_to('Make the Tables')
        app.key('Return')
        app.wait(re.compile('standard-results-1'), within=CARD)
        app.wait(re.compile('could not be made'), within='DamierToasts')

        obstacle.unlink()
        app.wait('Try Again', focused=True)
        app.key('Return')
        app.wait('Pause')
        app.quit()


if __name__ == '__main__':
    main()
