<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-back" game="coast-to-coast">
  <title>The way back</title>

  <lesson id="race-crowning" teaches="C4">
    <title>The far corner</title>
    <task id="first" position="B:Wh1:Bg7" opponent="waits" marks="h8">
      <goal kind="crown" par="1"/>
      <text>
        The marked corner is White’s home, and a man that lands there becomes a king. Step on it,
        then step off again.
      </text>
      <idea>The new king moves again at once, to any empty square next to the home.</idea>
      <success>That second step was the king’s free move. Nobody ever stays on a home.</success>
      <remark>Your man has to land on the corner itself.</remark>
    </task>
    <task id="jump" position="B:We5,g7:Bd4" opponent="waits">
      <goal kind="crown" par="1"/>
      <text>
        A run of jumps can take you there too. Get a king in one move, and play its free move.
      </text>
      <idea>Two jumps straight ahead lead to White’s home.</idea>
      <remark to="f6">You stopped too soon: one more jump was waiting.</remark>
    </task>
  </lesson>

  <lesson id="race-free-move" teaches="C5">
    <title>The free move</title>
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
    <task id="stars" position="B:Wh1:BKe5" opponent="waits">
      <goal kind="stars" squares="d4 e3 d5" par="3" moves="5"/>
      <text>
        A king steps one square in any of the eight directions. Stop on every star, in as few moves
        as you can.
      </text>
      <idea>The three stars make a chain: start at the end that touches your king.</idea>
    </task>
    <task id="jumps" position="B:Wf6,e4,d3,f4:BKg7" opponent="waits">
      <goal kind="stars" squares="c3" par="1"/>
      <text>A king jumps in any direction too. Reach the star in one move.</text>
      <idea>Jump straight back first, then turn twice.</idea>
    </task>
  </lesson>

  <lesson id="race-home" teaches="C6">
    <title>Home again</title>
    <task id="first" position="B:Wh1:BKb2" opponent="waits" marks="a1">
      <goal kind="home" par="1"/>
      <text>The marked corner is your own home. Bring your king there.</text>
      <idea>It’s just one step away.</idea>
      <success>A king that gets home leaves the board: its trip is over.</success>
    </task>
    <task id="run" position="B:Wb2,d4:BKe5" opponent="waits">
      <goal kind="home" par="1"/>
      <text>Bring this king home in one move.</text>
      <idea>Jump both white men.</idea>
      <remark to="c3">You stopped too soon: one more jump was waiting.</remark>
    </task>
    <task id="order" position="B:Wh1:BKb2,Kc3" opponent="waits">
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
