#!/usr/bin/python3
"""Games in and out of the window, and what happens when the disk lets it down."""
import itertools
import re
import resource

from driver import BUILD, App, WindowTest, main, until
from session_manager import SessionManager

GAME = '[Event "Club"]\n1. 11-15 23-19 *\n'


class FilesTest(WindowTest):
    def open_game(self, text=GAME, square='19, white man', **options):
        self.file = self.write('club.pdn', text)
        self.start(self.file, **options).wait(square)
        return self.app

    def saved(self):
        return {path: path.read_text() for path in self.app.data.glob('games/*.pdn')}

    def wait_saved(self, text):
        """Returns the file among the games that holds it."""
        return until(lambda: next((path for path, held in self.saved().items() if text in held),
                                  None), f'{text} on the disk')

    def play(self, move):
        self.app.type(f'{move}\n')
        return self.wait_saved(move)

    def wait_banner(self, words):
        return self.app.wait(re.compile(words), within='DamierSaveBanner')


class Saving(FilesTest):
    def test_each_game_is_saved_as_and_opened(self):
        app = self.start()
        for tags, move, square in [('[GameType "21"]', '11-15', '15, black man'),
                                   ('[Variant "Coast-to-Coast"]', 'c3-d4', 'd4, black man'),
                                   ('[Variant "Stack\'Em"]', '22-18', '18, white man')]:
            app.key('ctrl+o')
            app.choose_file(self.write(f'{move}.pdn', f'{tags} *'))
            app.wait(f'{square.split(",")[0]}, empty')
            app.type(f'{move}\n')
            app.wait(square)
            app.key('ctrl+shift+s')
            app.choose_file(app.home / f'after {move}.pdn')
            app.wait(f'Saved “after {move}.pdn”')
            self.assertIn(f'{tags}\n[DamierFormat "1"]\n\n1. {move} *',
                          (app.home / f'after {move}.pdn').read_text())
        app.activate("win.show-place('games')")
        app.click('Recent Files and Paste')
        app.click('after 11-15.pdn')
        app.wait('15, black man')

    def test_an_opened_file_changes_only_when_saved(self):
        app = self.open_game()
        self.play('8-11')
        app.relaunch().wait('11, black man')
        self.assertEqual(self.file.read_text(), GAME)
        app.key('ctrl+s')
        app.wait('Saved “club.pdn”')
        self.assertIn('2. 8-11', self.file.read_text())

    def test_save_asks_before_replacing_a_changed_file(self):
        app = self.open_game()
        self.file.write_text('9-13 *')
        app.key('ctrl+s')
        app.click('Cancel')
        app.wait_gone('Replace the Changed File?')
        self.assertEqual(self.file.read_text(), '9-13 *')
        app.key('ctrl+s')
        app.click('Replace')
        app.wait('Saved “club.pdn”')
        self.assertIn('23-19', self.file.read_text())

    def test_a_kill_loses_nothing(self):
        app = self.open_game()
        self.play('8-11')
        app.key('ctrl+z')
        self.play('9-13')
        app.key('ctrl+z')
        self.wait_saved('23-19 {[%damier cursor]}')
        app.kill()
        app.start().wait('13, empty')
        app.wait('19, white man')
        app.key('ctrl+shift+z')
        app.wait('13, black man')
        app.wait(re.compile('8-11'))


class OwnFiles(FilesTest):
    FIRST = '[Event "Été"]\r\n1. 9-13 *\r\n\r\n'.encode('cp1252')
    SECOND = b'[Event "Winter"]\r\n1. 11-15 23-19 *\r\n\r\n'
    FOREIGN = b'[Event "Ten"]\r\n[GameType "40"]\r\n1. 32-28 *\r\n'
    SEASON = FIRST + SECOND + FOREIGN

    def write_season(self):
        self.season = self.write('season.pdn', '')
        self.season.write_bytes(self.SEASON)
        return self.season

    def open_winter(self):
        app = self.start(self.write_season())
        app.click('Winter')
        app.wait('19, white man')
        return app

    def test_a_game_is_saved_into_its_file_and_the_file_restored(self):
        app = self.open_winter()
        self.play('8-11')
        app.relaunch().wait(re.compile(r'· season\.pdn \(edited\) ·'))
        app.key('ctrl+s')
        app.wait(re.compile(r'· season\.pdn ·'))
        held = self.season.read_bytes()
        self.assertTrue(held.startswith(self.FIRST + b'[Event "Winter"]\r\n'))
        self.assertTrue(held.endswith(b'2. 8-11 *\r\n\r\n' + self.FOREIGN))
        app.relaunch().activate('win.restore-file')
        app.click('Restore')
        app.wait('Restored “season.pdn”')
        self.assertEqual(self.season.read_bytes(), self.SEASON)
        app.wait(re.compile(r'· season\.pdn \(edited\) ·'))

    def test_the_board_turns_through_the_games_found(self):
        last = '\n[Event "Winter Cup"]\n1. 10-14 *\n'
        self.write_season().write_bytes(self.SEASON + last.encode())
        app = self.start(self.season)
        app.click('Winter')
        app.wait('Game 2 of 4')
        app.type('8-11\n')
        app.key('ctrl+Page_Down')
        app.wait('Game 4 of 4')
        app.wait('14, black man')
        app.wait('Next Game of the File', sensitive=False)
        app.click('Previous Game of the File')
        app.wait(re.compile(r'· season\.pdn \(edited\) ·'))
        app.wait('8, empty')
        app.key('ctrl+s')
        app.wait(re.compile(r'· season\.pdn ·'))
        app.key('alt+4', 'ctrl+f')
        app.type('winter')
        app.wait('2 of 4 games')
        app.key('alt+1')
        app.wait('Game 1 of 2 found')
        app.wait('Previous Game of the File', sensitive=False)
        app.relaunch().wait('Game 1 of 2 found')
        app.key('ctrl+n')
        app.click('Start')
        app.wait_gone('Next Game of the File')

    def test_a_mistyped_game_is_mended_in_its_file(self):
        self.write_season().write_bytes(self.SEASON.replace(b'23-19 *', b'23-20 8-11 1-0'))
        app = self.start(self.season)
        app.click('Winter')
        app.click('Open Up to the Fault')
        app.wait(re.compile(r'· season\.pdn ·'))
        self.play('23-19')
        app.key('ctrl+s')
        app.wait('Saved “season.pdn”')
        held = self.season.read_bytes()
        self.assertTrue(held.startswith(self.FIRST + b'[Event "Winter"]'))
        self.assertIn(b'[Result "1-0"]', held)
        self.assertTrue(held.endswith(b'1. 11-15 {23-20 8-11} 23-19 *\r\n\r\n' + self.FOREIGN))
        self.season.rename(app.home / 'moved.pdn')
        app.key('ctrl+s')
        app.wait(re.compile('^“season.pdn” had been moved or deleted'))
        self.assertEqual(self.season.read_text().count('[Event'), 1)

    def test_a_game_changed_by_another_program_is_not_replaced(self):
        app = self.open_winter()
        theirs = self.SEASON.replace(b'23-19', b'24-20')
        self.season.write_bytes(theirs)
        app.key('ctrl+s')
        app.wait('The File Has Changed')
        self.assertIsNone(app.find('Replace'))
        app.click('Add to the File')
        app.wait('Added to “season.pdn”')
        self.assertTrue(self.season.read_bytes().startswith(theirs))
        app.activate("win.show-place('games')")
        app.wait('4 games')

    def test_adding_remembers_the_file(self):
        app = self.open_game()
        app.activate('win.add-to-file')
        app.choose_file(self.write_season())
        app.wait('Added to “season.pdn”')
        self.play('8-11')
        app.key('ctrl+s')
        app.wait('Saved “season.pdn”')
        app.relaunch(self.write('other.pdn', '10-14 *')).wait('14, black man')
        app.activate('win.add-to-file')
        app.click('Add', sensitive=True, within='GtkFileChooserDialog')
        app.wait('Added to “season.pdn”')
        held = self.season.read_bytes()
        self.assertTrue(held.startswith(self.SEASON))
        self.assertEqual([held.count(part) for part in (b'"Club"', b'8-11', b'10-14')], [1, 1, 1])

    def test_replacing_a_game_is_asked_and_undone(self):
        app = self.open_game()
        other = self.write('other.pdn', '9-13 *')
        app.key('ctrl+shift+s')
        app.choose_file(other, replace=True)
        app.wait('This File Holds a Game')
        app.click('Replace', within='AdwMessageDialog')
        app.wait('Saved “other.pdn”')
        self.assertIn('23-19', other.read_text())
        app.click('Undo', within='DamierToast')
        app.wait('Restored “other.pdn”')
        self.assertEqual(other.read_text(), '9-13 *')

    def test_a_game_is_deleted_from_its_file_and_comes_back(self):
        app = self.start(self.write_season())
        app.wait('3 games')
        app.tab_to(re.compile('^Été, '))
        app.key('Delete')
        app.wait('2 games')
        self.assertEqual(self.season.read_bytes(), self.SECOND + self.FOREIGN)
        app.click('Undo', within='DamierToast')
        app.wait('3 games')
        self.assertEqual(self.season.read_bytes(), self.SEASON)
        app.wait(re.compile('^Été, '), focused=True)
        app.key('Down', 'Delete')
        app.wait('2 games')
        self.season.write_bytes(self.FIRST)
        app.wait('1 game')
        app.key('ctrl+f', 'ctrl+z')
        app.wait('2 games')
        self.assertEqual(self.season.read_bytes().strip(), (self.FIRST + self.SECOND).strip())

    def test_a_long_list_keeps_its_place_after_a_deletion(self):
        games = ''.join(f'[Event "Round {n}"]\n1. 9-13 *\n\n' for n in range(1, 61))
        app = self.start(self.write('long.pdn', games))
        app.wait('60 games')
        app.tab_to(re.compile('^Round 1, '))
        app.key('End', 'Up', 'Up', 'Delete')
        app.wait('59 games')
        app.wait(re.compile('^Round 59, '), focused=True)
        app.wait('Round 57')

    def test_the_moves_alone_are_exported_but_not_onto_their_file(self):
        app = self.start(self.write('many.pdn', '1. 9-13 {Note} (1. 9-14) *\n\n1. 10-14 1-0'))
        app.wait('2 games')
        app.click('Export the Listed Games')
        app.choose_file(app.home / 'many.pdn', replace=True)
        app.wait(re.compile('that very file'))
        app.click('Close', within='AdwMessageDialog')
        app.click('Export the Listed Games')
        app.click('Moves only, for other programs')
        app.choose_file(app.home / 'plain.pdn')
        app.wait('Exported to “plain.pdn”')
        self.assertEqual(re.findall('^1.*', (app.home / 'plain.pdn').read_text(), re.M),
                         ['1. 9-13 *', '1. 10-14 1-0'])


class Opening(FilesTest):
    def test_a_second_launch_hands_over_its_file(self):
        app = self.open_game()
        self.write('other.pdn', '9-13 *')
        self.desktop.run('env', '-C', app.home, app.program, 'other.pdn', HOME=str(app.home))
        app.wait('13, black man')

    def test_an_unreadable_file_leaves_the_game_on_screen(self):
        app = self.open_game()
        for name, text, cause in [('illegal.pdn', '1. 9-13 22-18\n2. 1-2', 'Line 2, column 4: 1-2'),
                                  ('ten.pdn', '[GameType "40"] 32-28', 'Frisian'),
                                  ('<b>.pdn', '%PDF-1.7', 'not a plain text'),
                                  ('empty.pdn', '', 'no game')]:
            app.activate(f"win.open-uri('{self.write(name, text).as_uri()}')")
            app.wait(f'Could Not Open “{name}”')
            app.wait(re.compile(cause))
            app.key('Return')
            app.wait_gone(re.compile(cause))
            app.wait('19, white man')

    def test_a_dropped_file_is_opened(self):
        app = self.open_game()
        source = App(self.desktop, program=BUILD / 'tests/window/drag-source')
        source.start(self.write('other.pdn', '9-13 *'))
        self.addCleanup(source.kill)
        xid = source.windows()[0].xid
        app.send(['windowmove', xid, 1500, 100, 'mousemove', '--window', xid, 50, 50,
                  'mousedown', 1])
        places = itertools.chain([1530, 1560, 1400], itertools.cycle([600, 400]))

        def is_accepted():
            app.send(['mousemove', next(places), 200])
            app.settle()
            return source.find('Accepted')
        until(is_accepted, 'a drop target')
        app.release()
        app.wait('13, black man')

    def paste(self, text):
        """The search field is a place to copy from."""
        self.app.activate("win.show-place('games')")
        self.app.wait(type='GtkSearchEntry')
        self.app.key('ctrl+f')
        self.app.type(text)
        self.app.key('ctrl+a', 'ctrl+x')
        self.app.activate("win.show-place('play')")
        self.app.key('ctrl+v')

    def test_a_position_a_game_and_many_are_pasted(self):
        app = self.open_game()
        self.play('8-11')
        self.paste('B:WKc4:Bb1')
        app.wait('c4, white king')
        self.paste('9-13 22-18')
        app.wait('18, white man')
        self.paste('B:W1:B1')
        app.wait('Square 1 is named twice')
        app.click('Close', within='AdwMessageDialog')
        self.paste('9-13 * 9-14 *')
        app.wait('Pasted Games')
        app.relaunch().wait('2 games')

    def test_pasted_text_tells_how_it_was_read(self):
        app = self.open_game()
        self.play('8-11')
        self.paste('Black men 9, 30. White men 21, 22. 9-14 Drawn')
        app.wait('30, black king')
        app.click('Details')
        app.wait('How This Game Was Read')
        said = ' '.join(app.texts())
        for notice in 'read as the position', 'The man on 30', '“Drawn” is read as a draw':
            self.assertIn(notice, said)


class Faults(FilesTest):
    def block_folder(self):
        """Unlike permissions, a file in its place stops the superuser too."""
        games = self.app.data / 'games'
        games.rename(self.app.home / 'games')
        games.touch()

    def is_spared(self, move):
        return any(move in path.read_text()
                   for path in self.app.home.glob('.local/state/damier/*/[!.]*.pdn'))

    def test_saving_resumes_when_it_can_and_logout_waits_for_it(self):
        manager = SessionManager(self.desktop)
        self.addCleanup(manager.close)
        app = self.open_game()
        self.play('8-11')
        self.block_folder()
        app.type('22-17\n')
        self.wait_banner('This game cannot be saved: Not a directory')
        until(lambda: [*manager.holds.values()] == ['A Game Is Not Saved'], 'a hold on logout')
        app.type('4-8\n')
        app.wait('4, empty')
        until(lambda: self.is_spared('4-8'), 'the game kept somewhere else')
        (app.data / 'games').unlink()
        (app.home / 'games').rename(app.data / 'games')
        self.wait_saved('4-8')
        app.wait_gone(re.compile('cannot be saved'))
        until(lambda: not manager.holds, 'logout let go')
        self.assertFalse(self.is_spared('4-8'))

    def test_a_limit_on_file_size_is_a_full_disk(self):
        app = self.open_game(GAME.replace('*', '{' + 'Long. ' * 1000 + '} *'))
        self.play('8-11')
        pid = app.process.popen.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        held = self.file.read_text()
        app.type('22-17\n')
        self.wait_banner('This game cannot be saved: File too large')
        app.key('ctrl+s')
        self.wait_banner('“club.pdn” could not be saved.*File too large')
        self.assertEqual(self.file.read_text(), held)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        self.wait_saved('22-17')

    def test_quitting_with_an_unsaved_game_offers_save_as(self):
        app = self.open_game()
        self.play('8-11')
        self.block_folder()
        app.type('22-17\n')
        self.wait_banner('cannot be saved')
        app.key('ctrl+q')
        app.click('Cancel')
        app.click('Save As…', within='DamierSaveBanner')
        app.choose_file(app.home / 'rescued.pdn')
        app.wait('Saved “rescued.pdn”')
        self.assertIn('22-17', (app.home / 'rescued.pdn').read_text())
        app.quit()

    def test_an_unsaved_game_outlives_quitting_anyway(self):
        self.write('.local/share/damier/games', '')
        app = self.open_game()
        app.type('8-11\n')
        self.wait_banner('cannot be saved')
        app.key('ctrl+q')
        app.wait(re.compile('Damier has kept them somewhere else'))
        app.click('Quit Anyway')
        app.process.wait_for_exit()
        app.process.check()
        app.start().wait('8, empty')

    def test_an_unsaved_game_outlives_a_logout(self):
        app = self.open_game()
        self.play('8-11')
        self.block_folder()
        app.type('22-17\n')
        self.wait_banner('cannot be saved')
        app.process.popen.terminate()
        app.process.wait_for_exit()
        app.process.check()
        (app.data / 'games').unlink()
        (app.home / 'games').rename(app.data / 'games')
        app.start().wait('17, white man')
        self.wait_banner('has brought it back')
        self.wait_saved('22-17')
        self.assertEqual(len(self.saved()), 1)

    def test_a_vanished_file_is_saved_again(self):
        app = self.open_game()
        self.play('8-11')
        app.data.rename(app.home / 'gone')  # at once, since Damier may still be writing in it
        self.play('22-17')
        self.wait_banner('had vanished')
        app.click('Dismiss')
        app.wait_gone(type='DamierSaveBanner')
        app.relaunch().wait('17, white man')

    def test_another_programs_change_is_kept(self):
        self.open_game()
        theirs = self.play('8-11')
        theirs.write_text('9-13 *')
        self.assertNotEqual(self.play('22-17'), theirs)
        self.wait_banner('Another program changed')
        self.assertEqual(theirs.read_text(), '9-13 *')

    def test_a_damaged_or_newer_last_game_is_left_alone(self):
        app = self.open_game()
        last = self.play('8-11')
        for text, cause in [('11-15 {cut', 'never closed'),
                            ('[DamierFormat "99"] 11-15', 'newer version')]:
            app.quit()
            last.write_text(text)
            app.start()
            self.wait_banner(f'Your last game cannot be reopened.*{cause}')
            self.assertEqual(last.read_text(), text)

    def test_damaged_progress_is_set_aside_on_request(self):
        progress = self.write('.local/share/damier/progress.ini', 'not a key file')
        app = self.start()
        self.wait_banner('Your progress is not being saved')
        self.assertEqual(progress.read_text(), 'not a key file')
        app.click('Start Afresh')
        app.wait_gone(type='DamierSaveBanner')
        self.assertIn('not a key file', [path.read_text() for path in app.data.glob('progress*')])


if __name__ == '__main__':
    main()
