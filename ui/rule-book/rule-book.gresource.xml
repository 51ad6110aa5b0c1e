<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/rule-book">
    <file>diagram-view.ui</file>
    <file>rule-book-window.ui</file>
    <file>rule-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
