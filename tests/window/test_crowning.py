#!/usr/bin/python3
"""Stack'Em where a jump crowns: choosing it, and jumping one square several times."""
import re

from driver import WindowTest, main, until

EDITOR = 'DamierEditorDialog'
CHOICE = 'DamierChoiceRow'
NAME = 'Stack’Em, where a jump crowns'


def on(square):
    return re.compile(f'^{square}, ')


class Crowning(WindowTest):
    def choice_is_on(self):
        return self.app.wait(type='GtkSwitch', within=CHOICE).checked

    def set_up_a_tall_stack(self):
        app = self.start(self.write('game.pdn', '1. 11-15 *'),
                         settings={'against-computer': False})
        app.wait(type='DamierBoardSquare')
        app.activate('win.set-up')
        app.wait(type=EDITOR)
        self.assertIsNone(app.find(type=CHOICE))
        app.click('Stack’Em', within=EDITOR)
        self.assertFalse(self.choice_is_on())
        app.click(id='fen')
        app.key('ctrl+a')
        app.type('W:W22:B4,18(bb)')
        app.click(type='GtkSwitch', within=CHOICE)
        until(self.choice_is_on, 'the choice turned on')
        app.click(id='play', within=EDITOR)
        app.wait_gone(type=EDITOR)
        app.click('Start')
        app.wait(NAME)
        return app

    def take_back_the_run(self):
        self.app.wait('15, white king, holding 3 prisoners')
        self.app.wait('22x15x22x15')
        self.app.key('ctrl+z')
        self.app.wait('22, white man')

    def test_it_is_chosen_played_and_remembered(self):
        app = self.set_up_a_tall_stack()
        for square in (22, 15, 15):
            app.click(on(square))
        app.wait(re.compile('still your opponent’s'), type='GtkLabel')
        app.click('Read the Rule')
        app.wait('Jumping a stack again', type='DamierRuleView', classes='current')
        app.key('Escape')
        app.wait_gone(type='DamierRuleBookWindow')
        app.take_keyboard()
        app.drag(on(15), on(22))
        app.drag(on(22), on(15))
        self.take_back_the_run()

        app.type('22\n')
        for keys in (('Up', 'Up', 'Right'), ('Down', 'Down', 'Left'), ('Up', 'Up', 'Right')):
            app.key(*keys, 'Return')
        self.take_back_the_run()

        app.type('22x15\n')
        app.wait('22x15x22x15')
        app.relaunch()
        app.wait('15, white king, holding 3 prisoners')
        app.wait(NAME)
        app.key('ctrl+n')
        self.assertTrue(self.choice_is_on())
        app.click(type='GtkSwitch', within=CHOICE)
        app.click('Start')
        app.wait('Stack’Em')
        self.assertEqual(app.get_setting('choices'), '@as []')


if __name__ == '__main__':
    main()
