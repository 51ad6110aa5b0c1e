ui_resources += gnome.compile_resources('rule-book-ui', 'rule-book.gresource.xml',
  c_name: 'damier_rule_book_ui',
)
