<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-out" game="coast-to-coast">
  <title>The way out</title>

  <lesson id="race-steps" teaches="C1">
    <title>Five ways to step</title>
    <task id="first" position="B:Wh1:Bc3" opponent="waits" arrows="c3-d4">
      <goal kind="stars" squares="d4" par="1"/>
      <text>
        This game is a race to the top corner and back, and you play Black. Choose your piece,
        called a man, then the star.
      </text>
      <idea>Step straight up the board, towards the far corner.</idea>
      <success>
        Straight ahead, up the board, is the fastest step. The white man only watches for now.
      </success>
      <remark>That step is allowed, but the star is straight ahead.</remark>
    </task>
    <task id="five" position="B:Wh1:Bd4" opponent="waits">
      <goal kind="pick" what="landings" from="d4"/>
      <text>
        A man steps one square: ahead, ahead on a slant, or sideways. Choose the five squares that
        yours can reach.
      </text>
      <idea>
        Eight squares touch your man, by a side or a corner. Leave out the three behind it.
      </idea>
      <success>Light or dark, every square is used in this game.</success>
      <remark from="c3 c4 d3">That square is behind your man.</remark>
      <remark>That square is not next to your man.</remark>
    </task>
    <task id="back" position="B:Wh1:Bd4" opponent="waits">
      <goal kind="try" move="d4-c3" reason="man-moves-back"/>
      <text>Can a man step back? Try to follow the arrow.</text>
    </task>
    <task id="tour" position="B:Wh1:Bc3" opponent="waits">
      <goal kind="stars" squares="d4 c5 e5 f6" par="5" moves="6"/>
      <text>Stop on every star, in as few moves as you can.</text>
      <idea>Collect the stars that are level with each other before you go farther.</idea>
      <remark from="d4" to="e5">You leave a star behind, and a man can’t go back for it.</remark>
    </task>
  </lesson>

  <lesson id="race-jumps" teaches="C2">
    <title>Leapfrog</title>
    <task id="first" position="B:Wd4:Bc3" opponent="waits" arrows="c3-e5">
      <goal kind="stars" squares="e5" par="1"/>
      <text>
        A man can jump over its neighbour, to the empty square just behind. Jump to the star.
      </text>
      <idea>Choose your man, then the square behind the white one.</idea>
      <success>The white man stays: nothing is ever taken in this game.</success>
      <remark>A step goes only one square. Jump over the white man instead.</remark>
    </task>
    <task id="run" position="B:Wf6:Bc3,d4" opponent="waits">
      <goal kind="stars" squares="g7" par="1"/>
      <text>
        You may jump your own pieces too, and keep on jumping. Choose your last man, then each
        square where it lands, up to the star.
      </text>
      <idea>Start with the man at the back.</idea>
      <success>Several jumps in one move are called a run.</success>
      <remark from="c3" to="e5">You stopped too soon: one more jump was waiting.</remark>
      <remark from="d4">That man has nothing to jump. Use it as a stepping stone.</remark>
    </task>
    <task id="turn" position="B:Wc3,f5:Bb2,e4" opponent="waits">
      <goal kind="stars" squares="f6" par="1"/>
      <text>A run may turn after each jump. Reach the star in one move.</text>
      <idea>Jump straight ahead, then on a slant, then on the other slant.</idea>
    </task>
  </lesson>

  <lesson id="race-stopping" teaches="C2">
    <title>Jump only if you like</title>
    <task id="decline" position="B:Wd4:Bc3" opponent="waits">
      <goal kind="stars" squares="c4" par="1"/>
      <text>You never have to jump. Just step to the star.</text>
      <idea>The star is right next to your man.</idea>
      <remark to="e5">That jump is allowed, but it flies past the star.</remark>
    </task>
    <task id="stop" position="B:Wd4,f6:Bc3" opponent="waits">
      <goal kind="stars" squares="e5" par="1"/>
      <text>
        You may stop a run after any jump. Jump to the star, then choose your man again to stop
        there.
      </text>
      <idea>Make one jump only, then end your move.</idea>
      <remark to="g7">One jump too many: a star counts only if you stop on it.</remark>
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
