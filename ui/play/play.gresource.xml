<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/play">
    <file>move-list.ui</file>
    <file>move-row.ui</file>
    <file>new-game-dialog.ui</file>
    <file>note-editor.ui</file>
    <file>play-page.ui</file>
    <file>player-strip.ui</file>
    <file>style.css</file>
    <file>table.ui</file>
    <file>tags-dialog.ui</file>
  </gresource>
</gresources>
