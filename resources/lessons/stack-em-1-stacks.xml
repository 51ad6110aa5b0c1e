<?xml version="1.0" encoding="UTF-8"?>
<chapter id="stack-em-stacks" game="stack-em">
  <title>Stacks and prisoners</title>

  <lesson id="stack-em-steps" teaches="K2">
    <title>How stacks move</title>
    <rule>The top checker decides who moves a stack, and which way.</rule>
    <task id="man" position="W:W30(wb):B" opponent="waits">
      <goal kind="stars" squares="22 15" par="4"/>
      <text>
        With a man on top, a stack only steps forward, up the board and on a slant. Stop on both
        stars.
      </text>
      <idea lasts="yes">Head for the nearest star, always on a slant.</idea>
      <remark>From there you would walk past a star, and a man can’t come back for it.</remark>
    </task>
    <task id="back" position="W:W18(www):B" opponent="waits">
      <goal kind="try" move="18-23" reason="man-moves-back"/>
      <text>Does a tall stack have more rights? Try to step back with this one.</text>
      <success>Height changes nothing.</success>
    </task>
    <task id="stack-em-top/theirs" position="W:W28:B18(www)" opponent="waits">
      <goal kind="try" move="18-14" reason="not-yours"/>
      <text>This stack is mostly white. Try to move it along the arrow.</text>
    </task>
  </lesson>

  <lesson id="stack-em-once" teaches="K4">
    <title>Once per move</title>
    <rule>A square is jumped only once in a move.</rule>
    <task id="twice" position="W:WK22:B18(b)" opponent="waits">
      <goal kind="take" count="2" par="2"/>
      <text>
        Even a king may jump a square only once in a move. Take both black checkers, and count your
        moves.
      </text>
      <idea>Jump over, then jump back on your next move.</idea>
      <success>Two moves: in a real game, Black would have played in between.</success>
    </task>
    <task id="circle" position="W:WK26:B14(b),15(w),22(b),23" opponent="waits">
      <goal kind="take" count="4" par="1"/>
      <text>Take the top of all four stacks in one move, one jump at a time.</text>
      <idea>Go round either way, and finish on the square you left.</idea>
      <success>There is no second lap, even though black stacks are left.</success>
    </task>
  </lesson>
</chapter>
