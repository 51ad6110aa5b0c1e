<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/art">
    <file>board.css</file>
    <file>board.svg</file>
    <file>glyphs.css</file>
    <file>glyphs.svg</file>
    <file>pieces.css</file>
    <file>pieces.svg</file>
    <file>signs.css</file>
    <file>signs.svg</file>
    <file>themes/contrast.css</file>
    <file>themes/green.css</file>
    <file>themes/wood.css</file>
  </gresource>
</gresources>
