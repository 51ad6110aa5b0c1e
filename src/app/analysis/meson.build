app_sources += files(
  'analysis-panel.c',
  'arrow.c',
  'chances-graph.c',
  'finding-card.c',
  'line-row.c',
  'review-panel.c',
  'review-summary.c',
  'wording.c',
)
