learn_sources += files(
  'event.c',
  'rule-book.c',
  'rule-tips.c',
)
learn_sources += rule_book_resources
