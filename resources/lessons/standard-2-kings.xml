<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-kings" game="standard">
  <title>Kings</title>

  <lesson id="standard-far-row" teaches="S4" themes="crowning">
    <title>The way to a crown</title>
    <rule>A man is crowned on the far row, whether it steps or jumps there.</rule>
    <task id="standard-crowning/gap" position="B:W29,30,32:B13" opponent="waits">
      <goal kind="crown" par="4"/>
      <text>White has left one gap in the far row. Get there and be crowned.</text>
      <idea lasts="yes">The gap is far to one side, so every step must lead towards it.</idea>
      <remark>From there your man can no longer reach the gap.</remark>
    </task>
    <task id="standard-crowning/jump" position="B:W16,18,26:B12,15" opponent="waits">
      <goal kind="crown" par="1"/>
      <text>A jump can crown a man too. Get a king in one move.</text>
      <idea>Look for a jump that goes on to the far row.</idea>
      <remark>That jump stops short of the far row.</remark>
    </task>
  </lesson>

  <lesson id="standard-king" teaches="S1 S2">
    <title>The king</title>
    <rule>A king steps one square and jumps, forward or backwards.</rule>
    <task id="stars" position="B:W:BK15" opponent="waits">
      <goal kind="stars" squares="7 14 18" par="4" moves="6"/>
      <text>
        A king steps backwards as well as forward. Stop on every star, in as few moves as you can.
      </text>
      <idea>Start with a star that touches your king.</idea>
    </task>
    <task id="far" position="B:W:BK10" opponent="waits">
      <goal kind="try" move="10-24" reason="too-far"/>
      <text>Can a king slide a long way? Try to follow the arrow.</text>
      <success>In this game, kings don’t fly.</success>
    </task>
    <task id="man-takes-king" position="B:WK15,K23:B10" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>A crown is no shield. Take both kings with your man.</text>
      <idea>Jump a king just as you would jump a man.</idea>
    </task>
  </lesson>

  <lesson id="standard-crown-stops" teaches="S6">
    <title>A pause to be crowned</title>
    <rule>Being crowned ends the move, and no piece is jumped twice.</rule>
    <task id="pause" position="B:W26,27:B22" opponent="waits">
      <goal kind="take" count="2" par="2"/>
      <text>Crowning always ends the move. Take both men, and see how many moves it needs.</text>
      <idea>Jump to the far row first. The new king jumps on its next move.</idea>
      <success>Two moves: in a real game, White would have had time to run.</success>
      <tip after="22x31">Your new king had to stop. Now it may jump backwards.</tip>
    </task>
    <task id="already" position="B:W17,18,26,27:B13,K24" opponent="waits">
      <goal kind="take" count="3" par="1"/>
      <text>
        A piece that is already a king doesn’t stop on the far row. Take three men in one move.
      </text>
      <idea>Only the king can bounce off the far row.</idea>
      <remark from="13">Your man is crowned after two jumps, and that ends its move.</remark>
    </task>
    <task id="circle" position="B:W14,15,22,23:BK10" opponent="waits">
      <goal kind="take" count="4" par="1"/>
      <text>
        A king may jump all the way round to where it started. Take all four, one jump at a time.
      </text>
      <idea>Go round either way, and finish on the square you left.</idea>
      <success>The ride stops there, since each piece is jumped only once.</success>
    </task>
  </lesson>
</chapter>
