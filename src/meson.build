# The rooms, in order: each may include only rooms that come before it.
foreach room : ['rules', 'engine', 'model', 'pdn', 'store', 'learn', 'cli', 'board', 'app']
  subdir(room)
endforeach
