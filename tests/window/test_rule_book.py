#!/usr/bin/python3
"""The rule book: its diagrams, its marks, and the links that lead to it and from it."""
import re

from driver import WindowTest, main, until

BOOK = 'DamierRuleBookWindow'


class RuleBook(WindowTest):
    def rule(self, title):
        return self.app.wait(title, type='DamierRuleView')

    def wait_opened_at(self, title):
        def is_at_top():
            rule = self.app.find(title, type='DamierRuleView', focused=True)
            page = self.app.find(type='GtkViewport', within=BOOK)
            return rule and 0 <= rule.box[1] - page.box[1] < 40
        until(is_at_top, f'the rule {title!r} at the top of the book')

    def test_f1_opens_the_rules_of_the_game_on_the_board(self):
        app = self.start(self.write('game.pdn', '[Variant "Stack\'Em"]\n1. 22-18 *'))
        app.key('F1')
        self.rule('Stacks')
        app.click('Coast-to-Coast', within=BOOK)
        self.rule('The free move')
        app.key('Escape')
        app.wait_gone(type=BOOK)

    def test_our_rules_are_marked_and_no_others(self):
        app = self.start()
        app.key('F1')
        for game, prefix, ours in (('Standard Checkers', 'S', '6 7'),
                                   ('Coast-to-Coast', 'C', '3 5 7 9 10'),
                                   ('Stack’Em', 'K', '4 5 6 7 9'),
                                   ('International Draughts', 'I', '8')):
            app.click(game, within=BOOK)
            app.wait(game, role='heading', within=BOOK)
            self.assertIn('(FMJD)' if prefix == 'I' else 'a rule sheet that has gaps',
                          app.wait(id='source').text)
            rules = [view.texts() for view in app.find_all(type='DamierRuleView')]
            numbered = [texts for texts in rules if texts[0].isdigit()]
            self.assertEqual([texts[0] for texts in numbered if 'Our addition' in texts],
                             ours.split(), prefix)
            for texts in numbered:
                self.assertRegex(texts[-1], '^Try the lesson')

    def test_a_diagram_plays_its_move_and_goes_back(self):
        def wait_for_board(words):
            until(lambda: any(words in each.description and each.type == 'DamierBoard'
                              for each in self.rule('Becoming a king').walk()), words)
        app = self.start()
        app.activate("win.show-rule('S4')")
        self.wait_opened_at('Becoming a king')
        wait_for_board('arrow 27-31')
        app.key('Tab', 'Return')
        app.wait('Rewind', focused=True)
        wait_for_board('31, last move')
        app.key('Return')
        wait_for_board('arrow 27-31')

    def test_a_refusal_leads_to_its_rule_then_its_lesson_then_back(self):
        app = self.start(self.write('game.pdn', '1. 11-15 22-18 *'))
        app.type('9-13\n')
        app.click('Read the Rule')
        self.wait_opened_at('You must jump')
        app.click(re.compile('Try the lesson “You must jump”'))
        app.wait_gone(type=BOOK)
        app.wait('Task 1 of 2')
        app.click('Back to Your Game')
        app.wait('18, white man', within='DamierPlayPage')

    def test_tab_reads_the_book_rule_by_rule(self):
        app = self.start()
        app.key('F1')
        self.rule('Stepping')
        stops = []
        for _ in range(7):
            app.key('Tab')
            stops.append(app.focused().name.split('.')[0])
        self.assertEqual(stops, ['Setting up', 'The start of a game', 'Stepping', 'Watch', 'Watch',
                                 'Try the lesson “One step at a time”', 'Jumping and taking'])

    def test_a_lesson_leads_to_its_rule(self):
        app = self.start()
        app.activate("win.start-lesson('race-free-move')")
        app.click('Rule Book')
        self.wait_opened_at('The free move')


if __name__ == '__main__':
    main()
