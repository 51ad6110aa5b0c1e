<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/engine">
    <file>standard.weights</file>
    <file>coast-to-coast.weights</file>
    <file>coast-to-coast-master.weights</file>
    <file>stack-em.weights</file>
    <file>stack-em-crowning.weights</file>
    <file>international.weights</file>
    <file>odds.ini</file>
  </gresource>
</gresources>
