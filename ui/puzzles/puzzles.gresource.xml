<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/puzzles">
    <file>puzzle-home.ui</file>
    <file>puzzle-player.ui</file>
    <file>puzzles-page.ui</file>
    <file>retry-player.ui</file>
    <file>theme-card.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
