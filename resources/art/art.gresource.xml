<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/art">
    <file>art.css</file>
    <file>board.svg</file>
    <file>glyphs.svg</file>
    <file>pieces.svg</file>
    <file>signs.svg</file>
    <file>themes/contrast.css</file>
    <file>themes/green.css</file>
    <file>themes/wood.css</file>
  </gresource>
  <gresource prefix="/icons/scalable/actions">
    <file alias="damier-book-symbolic.svg">icons/damier-book-symbolic.svg</file>
    <file alias="damier-flip-symbolic.svg">icons/damier-flip-symbolic.svg</file>
    <file alias="damier-games-symbolic.svg">icons/damier-games-symbolic.svg</file>
    <file alias="damier-hint-symbolic.svg">icons/damier-hint-symbolic.svg</file>
    <file alias="damier-learn-symbolic.svg">icons/damier-learn-symbolic.svg</file>
    <file alias="damier-play-symbolic.svg">icons/damier-play-symbolic.svg</file>
    <file alias="damier-puzzles-symbolic.svg">icons/damier-puzzles-symbolic.svg</file>
    <file alias="damier-review-symbolic.svg">icons/damier-review-symbolic.svg</file>
    <file alias="damier-star-symbolic.svg">icons/damier-star-symbolic.svg</file>
  </gresource>
</gresources>
