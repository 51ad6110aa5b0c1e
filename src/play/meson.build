play_deps = [engine_dep, learn_dep, store_dep]

play_lib = static_library('damier-play',
  'actions.c',
  'clocks.c',
  'computer.c',
  'context.c',
  'course-record.c',
  'draft.c',
  'edit.c',
  'hinter.c',
  'intent.c',
  'match.c',
  'move-text.c',
  'new-game.c',
  'puzzle-series.c',
  'review-run.c',
  'score-sheet.c',
  'status.c',
  'streak.c',
  'thinker.c',
  'titles.c',
  'training.c',
  'wording.c',
  dependencies: play_deps,
)

play_dep = declare_dependency(link_with: play_lib, dependencies: play_deps)
