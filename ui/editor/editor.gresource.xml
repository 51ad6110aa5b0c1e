<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui/editor">
    <file>editor-dialog.ui</file>
    <file>palette.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
