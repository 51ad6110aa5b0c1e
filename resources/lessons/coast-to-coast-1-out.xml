<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-out" game="coast-to-coast">
  <title>The way out</title>

  <lesson id="race-paths" teaches="C1 C2">
    <title>Find the way</title>
    <rule>Look ahead before you move: a run may turn, but a man never goes back.</rule>
    <task id="race-steps/back" position="B:Wh1:Bd4" opponent="waits">
      <goal kind="try" move="d4-c3" reason="man-moves-back"/>
      <text>Can a man step back? Try to follow the arrow.</text>
    </task>
    <task id="race-steps/tour" position="B:Wh1:Bc3" opponent="waits">
      <goal kind="stars" squares="d4 c5 e5 f6" par="5" moves="6"/>
      <text>Stop on every star, in as few moves as you can.</text>
      <idea lasts="yes">
        Collect the stars that are level with each other before you go farther.
      </idea>
      <remark from="d4" to="e5">You leave a star behind, and a man can’t go back for it.</remark>
    </task>
    <task id="race-jumps/turn" position="B:Wc3,f5:Bb2,e4" opponent="waits">
      <goal kind="stars" squares="f6" par="1"/>
      <text>A run may turn after each jump. Reach the star in one move.</text>
      <idea>Jump straight ahead, then on a slant, then on the other slant.</idea>
      <remark from="b2" to="f4">You stopped too soon: one more jump was waiting.</remark>
    </task>
  </lesson>

  <lesson id="race-stopping" teaches="C2">
    <title>Jump only if you like</title>
    <rule>A move is one step or some jumps, and you never have to jump.</rule>
    <task id="decline" position="B:Wd4:Bc3" opponent="waits">
      <goal kind="stars" squares="c4" par="1"/>
      <text>You never have to jump. Just step to the star.</text>
      <idea>The star is right next to your man.</idea>
      <remark to="e5">That jump is allowed, but it flies past the star.</remark>
    </task>
    <task id="unmixed" position="B:We5:Bc3" opponent="waits">
      <goal kind="stars" squares="f6" par="2"/>
      <text>A move is either one step or some jumps, never both. Reach the star in two moves.</text>
      <idea>First step up to the white man, then jump it.</idea>
      <remark turn="1">From there, no jump lands on the star.</remark>
    </task>
  </lesson>

  <lesson id="race-directions" teaches="C3">
    <title>Which way to jump</title>
    <rule>A piece jumps in the directions that it steps, and never lands twice on a square.</rule>
    <task id="sideways" position="B:Wd3,f3:Bc4" opponent="waits">
      <goal kind="stars" squares="g4" par="1"/>
      <text>
        A man jumps in the same five directions as it steps. Start with a sideways jump to reach the
        star.
      </text>
      <idea>Jump sideways, then straight ahead.</idea>
      <remark to="e2">A good first jump. Now go on!</remark>
    </task>
    <task id="back" position="B:Wd4:Be5" opponent="waits">
      <goal kind="try" move="e5-c3" reason="man-jumps-back"/>
      <text>This white man is behind yours. Try to jump it.</text>
    </task>
    <task id="once" position="B:Wa5,a6,b3,b4,b5,c4,c6,d1:Ba4" opponent="waits">
      <goal kind="pick" what="landings" from="a4"/>
      <text>
        A run never comes back to a square where it has stood. Choose each square where your man can
        end its move.
      </text>
      <idea>Your man can’t step. Find its first jump, then see if it can go on.</idea>
      <success>Jumping there and back would be no move at all.</success>
      <remark from="a4">A run can’t end where it began.</remark>
    </task>
  </lesson>
</chapter>
