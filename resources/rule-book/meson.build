rule_book_resources = gnome.compile_resources('rule-book-resources', 'rule-book.gresource.xml',
  c_name: 'damier_rule_book',
)
