#!/usr/bin/python3
"""The Play page's side panel, with everything in it at once."""
from driver import WindowTest, main

GAME = '1. 11-15 24-20 2. 8-11 28-24 3. 4-8 23-19 4. 9-14 22-17 5. 15-18 26-23 6. 12-16 19x12 *\n'
DEFAULT_SIZE = (1040, 760)


class Crowded(WindowTest):
    def crowd(self):
        app = self.start(self.write('archive.pdn', GAME * 3), size=DEFAULT_SIZE)
        app.click(type='DamierGameRow')
        app.wait(type='DamierExplorer')
        app.key('ctrl+r')
        app.wait(type='DamierReviewPanel')
        app.wait_gone('Reviewing the game…')
        app.key('ctrl+e')
        app.wait(type='DamierLineRow')
        app.settle()
        return app

    def test_the_arrows_and_the_switch_stay_in_view(self):
        app = self.crowd()
        _, top, _, height = app.find(id='scroller').box
        bottom = app.find(type='DamierToolBar').box[1]
        for control in (app.find('Previous Move'), app.find(id='analysis_switch')):
            self.assertLessEqual(top + height, control.box[1])
            self.assertLessEqual(control.box[1] + control.box[3], bottom)

    def test_a_part_folds_and_opens_again(self):
        app = self.crowd()
        app.click('Analysis', id='heading')
        app.wait_gone(type='DamierLineRow')
        app.tab_to('Analysis', id='heading')
        app.key('space')
        app.wait(type='DamierLineRow')


if __name__ == '__main__':
    main()
