subdir('engine')
subdir('puzzles')
subdir('lessons')
