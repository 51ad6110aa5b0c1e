<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-back" game="coast-to-coast">
  <title>The way back</title>

  <lesson id="race-free-move" teaches="C5">
    <title>The free move</title>
    <rule>The free move is any move of a king: one step, or a whole run.</rule>
    <task id="race-crowning/jump" position="B:We5,g7:Bd4" opponent="waits">
      <goal kind="crown" par="1"/>
      <text>
        A run of jumps can take you there too. Get a king in one move, and play its free move.
      </text>
      <idea>Two jumps straight ahead lead to White’s home.</idea>
      <remark to="f6">You stopped too soon: one more jump was waiting.</remark>
      <remark>One step is not enough. Jump over the white men instead.</remark>
    </task>
    <task id="run" position="B:We5,g7:Bg8" opponent="waits">
      <goal kind="stars" squares="d4" par="1"/>
      <text>
        The free move can be a whole run of jumps, backwards too. Be crowned and reach the star, all
        in one move.
      </text>
      <idea>Step onto White’s home, then jump over both white men.</idea>
      <success>Your king is halfway home already.</success>
      <remark to="f6">You stopped too soon: one more jump was waiting.</remark>
    </task>
    <task id="same" position="B:Wf8,g8,h6,h7:Bg7" opponent="waits">
      <goal kind="crown" par="1"/>
      <text>The free move may end where your man started. Get a king, even in this crowd.</text>
      <idea>Step onto White’s home, then straight back.</idea>
      <success>The way you came is always open.</success>
    </task>
  </lesson>

  <lesson id="race-king" teaches="C1 C3">
    <title>The king</title>
    <rule>A king steps and jumps in all eight directions.</rule>
    <task id="jumps" position="B:Wf6,e4,d3,f4:BKg7" opponent="waits">
      <goal kind="stars" squares="c3" par="1"/>
      <text>A king jumps in any direction too. Reach the star in one move.</text>
      <idea>Jump straight back first, then turn twice.</idea>
    </task>
    <task id="race-home/order" position="B:Wh1:BKb2,Kc3" opponent="waits">
      <goal kind="home" count="2" par="2"/>
      <text>Bring both kings home in two moves. Which one goes first?</text>
      <idea>One king can jump over the other, but only while it is still there.</idea>
      <remark from="b2" to="a1">
        That king has left the board, so the other has nothing to jump.
      </remark>
    </task>
  </lesson>

  <lesson id="race-far-home" teaches="C7">
    <title>No stopping here</title>
    <rule>A king may jump through your opponent’s home, but not stop there.</rule>
    <task id="stop" position="B:Wh1:BKg7" opponent="waits">
      <goal kind="try" move="g7-h8" reason="stops-on-far-home"/>
      <text>Can a king go back to White’s home? Try to follow the arrow.</text>
    </task>
    <task id="through" position="B:Wg8,h7:BKf8" opponent="waits">
      <goal kind="stars" squares="h6" par="1"/>
      <text>
        A king may bounce through White’s home in a run of jumps. Reach the star in one move.
      </text>
      <idea>Jump into the corner, and out on the other side.</idea>
    </task>
  </lesson>
</chapter>
