subdir('engine')
subdir('puzzles')
subdir('lessons')
subdir('odds')
