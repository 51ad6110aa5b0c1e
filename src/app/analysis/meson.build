app_sources += files(
  'analysis-panel.c',
  'arrow.c',
  'chances-graph.c',
  'explorer-row.c',
  'explorer.c',
  'finding-card.c',
  'line-row.c',
  'review-panel.c',
  'review-summary.c',
)
