<?xml version="1.0" encoding="UTF-8"?>
<chapter id="stack-em-stacks" game="stack-em">
  <title>Stacks and prisoners</title>

  <lesson id="stack-em-top" teaches="K1">
    <title>The top decides</title>
    <task id="own" position="W:W19(bb),22,27(w):B10(w),15(b),13(ww)" opponent="waits">
      <goal kind="pick" what="own"/>
      <text>
        Here checkers pile up in stacks, and a stack belongs to the colour on top. You play White:
        choose each of yours.
      </text>
      <idea>Look only at the top checker. A checker on its own is a stack too.</idea>
      <success>A lone checker is a stack of one.</success>
      <remark from="10 13">There is white inside, but a black checker is on top.</remark>
    </task>
    <task id="whole" position="W:W22(wbb):B" opponent="waits" arrows="22-18">
      <goal kind="stars" squares="18" par="1"/>
      <text>A stack always moves whole. Choose yours, then choose the star.</text>
      <idea>Step one square forward, on a slant.</idea>
      <success>The black checkers underneath come along: they are your prisoners.</success>
      <remark>That’s a good step, but the star is on the other side.</remark>
    </task>
    <task id="theirs" position="W:W28:B18(www)" opponent="waits">
      <goal kind="try" move="18-14" reason="not-yours"/>
      <text>This stack is mostly white. Try to move it along the arrow.</text>
    </task>
  </lesson>

  <lesson id="stack-em-steps" teaches="K2">
    <title>How stacks move</title>
    <task id="man" position="W:W30(wb):B" opponent="waits">
      <goal kind="stars" squares="22 15" par="4"/>
      <text>
        With a plain checker on top, called a man, a stack only steps forward, up the board and on a
        slant. Stop on both stars.
      </text>
      <idea>Head for the nearest star, always on a slant.</idea>
      <remark>From there you would walk past a star, and a man can’t come back for it.</remark>
    </task>
    <task id="back" position="W:W18(www):B" opponent="waits">
      <goal kind="try" move="18-23" reason="man-moves-back"/>
      <text>Does a tall stack have more rights? Try to step back with this one.</text>
      <success>Height changes nothing.</success>
    </task>
    <task id="king" position="W:WK18(wb):B" opponent="waits">
      <goal kind="stars" squares="14 23 26" par="4" moves="6"/>
      <text>
        With a crowned checker on top, called a king, a stack may step backwards too. Stop on every
        star.
      </text>
      <idea>Take the lone star first, then turn back.</idea>
    </task>
  </lesson>

  <lesson id="stack-em-prisoners" teaches="K4" themes="multiple-jump">
    <title>Taking prisoners</title>
    <task id="first" position="W:W22:B18" opponent="waits" arrows="22-15">
      <goal kind="take" par="1"/>
      <text>Jump over the black man, to the empty square behind it. Watch where it goes!</text>
      <idea>Choose your man, then the square behind the black one.</idea>
      <success>It doesn’t leave the board: it goes under your stack, as a prisoner.</success>
    </task>
    <task id="top" position="W:W23:B18(bb)" opponent="waits">
      <goal kind="take" par="1"/>
      <text>A jump takes only the top checker. Jump this stack of three.</text>
      <idea>Jump a stack just as you would jump a man.</idea>
      <success>
        The other two stay where they were. A man only jumps forward, but a king jumps both ways.
      </success>
    </task>
    <task id="must" position="W:W22,28:B18(b)" opponent="waits">
      <goal kind="try" move="28-24" reason="must-jump"/>
      <text>One of your men can jump. Try to move the other one instead.</text>
      <success>When you can jump, no other move is allowed.</success>
    </task>
    <task id="run" position="W:W31:B11,18(b),26,27" opponent="waits">
      <goal kind="take" count="3" par="1"/>
      <text>A stack that can jump again must go on. Take three prisoners in one move.</text>
      <idea>Follow each road with your eyes before you move.</idea>
      <remark>That road ends after one jump.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-rescue" teaches="K4">
    <title>To the rescue</title>
    <task id="first" position="W:W22:B18(ww)" opponent="waits">
      <goal kind="free" count="2" par="1"/>
      <text>Black holds two of your checkers prisoner. Jump the stack to take its top off.</text>
      <idea>Jump a stack just as you would jump a man.</idea>
      <success>White is on top again, so that stack is yours.</success>
    </task>
    <task id="choose" position="W:W23:B18(bw),19(w)" opponent="waits">
      <goal kind="free" par="1"/>
      <text>Both stacks hold a prisoner. Choose the jump that sets one free.</text>
      <idea>Count the black checkers above each prisoner.</idea>
      <remark>That stack had two black checkers on top, so it is still Black’s.</remark>
    </task>
    <task id="use" position="W:W27:B19,23(w)" opponent="waits">
      <goal kind="take" count="2" par="2"/>
      <text>A freed stack plays like any other. Take two prisoners.</text>
      <idea>Free your checker first, then jump with it.</idea>
    </task>
  </lesson>

  <lesson id="stack-em-once" teaches="K4">
    <title>Once per move</title>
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
