<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sounds">
    <file>crown.wav</file>
    <file>home.wav</file>
    <file>land.wav</file>
    <file>take.wav</file>
  </gresource>
</gresources>
