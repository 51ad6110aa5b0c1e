app_sources += files(
  'learner-button.c',
  'learner-row.c',
  'learners-dialog.c',
  'level-plot.c',
  'report-dialog.c',
  'report-table.c',
)
