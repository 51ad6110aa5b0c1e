<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/analysis">
    <file>analysis-panel.ui</file>
    <file>chances-graph.ui</file>
    <file>finding-card.ui</file>
    <file>line-row.ui</file>
    <file>review-panel.ui</file>
    <file>review-summary.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
