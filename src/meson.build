# The rooms, in order: each may include only rooms that come before it.
rooms = ['system', 'rules', 'engine', 'model', 'pdn', 'store', 'learn', 'play', 'cli', 'board', 'app']
foreach room : rooms
  subdir(room)
endforeach
