app_sources += files(
  'advice-marks.c',
  'coach-line.c',
  'date-note.c',
  'match-actions.c',
  'offer.c',
  'play-page.c',
  'share.c',
  'status-view.c',
  'study-panels.c',
  'table.c',
  'tags-dialog.c',
  'tool-bar.c',
)
