<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/games">
    <file>collection-view.ui</file>
    <file>explorer-row.ui</file>
    <file>explorer.ui</file>
    <file>game-list.ui</file>
    <file>game-menu.ui</file>
    <file>game-row.ui</file>
    <file>games-page.ui</file>
    <file>library-view.ui</file>
    <file>rename-dialog.ui</file>
    <file>save-banner.ui</file>
    <file>search-bar.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
