"""Uses the real program as a person would, on a private screen.

    class Playing(WindowTest):
        def test_a_typed_move_is_played(self):
            app = self.start(self.write('game.pdn', '1. 11-15 *'))
            app.type('22-18\\n')
            app.wait('18, white man')

    if __name__ == '__main__':
        main()

A test file runs by itself, with the names of tests as optional arguments. DAMIER_BUILD is the build
folder (default: build), DAMIER_PROGRAM another copy to test, and DAMIER_WRAPPER a command to run it
under, such as "gdb -batch -ex run -ex bt --args".
"""
from .app import App
from .case import WindowTest, main
from .desktop import APP_ID, BUILD, ROOT, Desktop
from .waiting import until

__all__ = ['APP_ID', 'App', 'BUILD', 'Desktop', 'ROOT', 'WindowTest', 'main', 'until']
