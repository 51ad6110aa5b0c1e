app_sources += files(
  'analysis-panel.c',
  'arrow.c',
  'chances-graph.c',
  'explorer-row.c',
  'explorer.c',
  'finding-card.c',
  'lesson-link.c',
  'line-row.c',
  'review-details.c',
  'review-panel.c',
  'review-story.c',
  'review-summary.c',
)
