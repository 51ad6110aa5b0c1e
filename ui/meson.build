ui_resources = []

subdir('shell')
subdir('play')
subdir('games')
subdir('learn')
subdir('rule-book')
subdir('puzzles')
subdir('analysis')
subdir('editor')
