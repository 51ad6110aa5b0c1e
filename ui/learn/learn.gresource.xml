<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/learn">
    <file>chapter.ui</file>
    <file>coach-line.ui</file>
    <file>course-map.ui</file>
    <file>course-meter.ui</file>
    <file>feedback.ui</file>
    <file>learn-page.ui</file>
    <file>lesson-card.ui</file>
    <file>lesson-end.ui</file>
    <file>lesson-player.ui</file>
    <file>task-brief.ui</file>
    <file>task-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
