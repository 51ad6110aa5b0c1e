#!/usr/bin/python3
"""Takes the pictures of docs/screenshots, which the READMEs and the AppStream data show."""
import re

from driver import ROOT, App, Desktop

PLAY = ('1. 11-15 23-19 2. 8-11 22-17 3. 4-8 {The Old Fourteenth.} 17-13 (3... 25-22 4. 9-13) '
        '4. 15-18 24-20 5. 11-15 28-24 6. 8-11 26-23 7. 9-14 31-26 *')
RACE = ('[Variant "Coast-to-Coast"] 1. c3-d4 f6-e5 2. b2-c3 g7-f6 3. a3-c5 h6-f4 4. c1-e3 f8-d6 '
        '5. a2-c4 g8-e6 *')
REVIEW = ('1. 11-15 24-20 2. 8-11 28-24 3. 4-8 23-19 4. 9-14 22-17 5. 15-18 26-23 6. 5-9 17-13 '
          '7. 11-15 20-16 8. 7-11 16x7 9. 2x11 24-20 10. 15x24 25-22 11. 18x25 29x22 *')
STACKS = '[Variant "Stack\'Em"] [FEN "W:W18(wbb),21,23(b),27,30:B3,K6(w),9(bww),12,16"] *'
INTERNATIONAL = ('[GameType "20"] '
                 '[FEN "W:W25,35,36,39,40,43,45,K46,48,49:B2,3,6,9,11,13,15,16,18,32"] *')


def open_game(app, text):
    path = app.home / 'game.pdn'
    path.write_text(text, encoding='utf-8')
    app.activate(f"win.open-uri('{path.as_uri()}')")
    app.wait(type='DamierPlayPage')


def play(app):
    open_game(app, PLAY)
    app.click('6, black man')


def learn(app):
    app.activate("win.start-lesson('standard-multiple-jumps')")
    app.wait(type='DamierTaskView')


def race(app):
    open_game(app, RACE)
    app.click(re.compile('^c3, '))


def review(app):
    open_game(app, REVIEW)
    app.key('ctrl+r')
    app.wait(type='DamierReviewStory', seconds=120)
    app.click('Close Call')


def course(app):
    app.activate("win.show-place('learn')")
    app.wait(type='DamierCourseMap')


def stacks(app):
    open_game(app, STACKS)


def international(app):
    open_game(app, INTERNATIONAL)
    app.click('46, white king')
    app.click('23, empty')


def welcome(app):
    app.wait(type='DamierWelcome')


def main():
    with Desktop() as desktop:
        for prepare, options in ((play, {}), (learn, {}), (race, {'dark': True}), (review, {}),
                                 (course, {'language': 'fr'}), (stacks, {'language': 'fr'}),
                                 (international, {}), (welcome, {})):
            path = ROOT / f'docs/screenshots/{prepare.__name__}.png'
            app = App(desktop).start(size=(1000, 700), font='Cantarell 11',
                                     settings={'coach': False}, **options)
            prepare(app)
            app.screenshot(path)
            app.quit()
            desktop.run('mogrify', '-strip', path)


if __name__ == '__main__':
    main()
