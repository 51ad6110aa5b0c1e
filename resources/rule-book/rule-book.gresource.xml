<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/rule-book">
    <file>standard.rules.xml</file>
    <file>coast-to-coast.rules.xml</file>
    <file>stack-em.rules.xml</file>
    <file>international.rules.xml</file>
  </gresource>
</gresources>
