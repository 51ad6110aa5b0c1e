learn_sources += files(
  'coach.c',
  'event.c',
  'rule-book.c',
)
learn_sources += rule_book_resources
