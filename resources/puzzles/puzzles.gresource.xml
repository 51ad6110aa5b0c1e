<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file>standard.tsv</file>
    <file>coast-to-coast.tsv</file>
    <file>stack-em.tsv</file>
    <file>international.tsv</file>
  </gresource>
</gresources>
