<?xml version="1.0" encoding="UTF-8"?>
<chapter id="stack-em-start" game="stack-em">
  <title>A first game in five minutes</title>

  <lesson id="stack-em-goal">
    <title>The goal of the game</title>
    <rule>Leave your opponent with no checker on top, and you win.</rule>
    <step>You play White, at the bottom. To win, capture all the black checkers.</step>
    <step moves="22-18 11-15">Each player in turn moves one piece forward.</step>
    <step moves="18x11">White jumps over a black checker, and carries it off underneath!</step>
    <step moves="8x15">
      But Black jumps too: the white checker is caught, and the black one is free again.
    </step>
    <step position="W:WK10,23,27(b):B18(w)">
      Much later, Black has only one checker left on top.
    </step>
    <step moves="23x14">Now no black checker is on top: White wins!</step>
  </lesson>

  <lesson id="stack-em-top" teaches="K1">
    <title>The top decides</title>
    <rule>A stack belongs to the colour on top, and moves whole.</rule>
    <task id="own" position="W:W19(bb),22,27(w):B10(w),15(b),13(ww)" opponent="waits">
      <goal kind="pick" what="own"/>
      <text>
        Here checkers pile up in stacks, and a stack belongs to the colour on top. You play White:
        choose each of yours.
      </text>
      <idea>Look only at the top checker. A checker on its own is a stack too.</idea>
      <success>
        A lone checker is a stack of one. The top one is called a man, or a king once it wears a
        crown.
      </success>
      <remark from="10 13">There is white inside, but a black checker is on top.</remark>
    </task>
    <task id="whole" position="W:W22(wbb):B" opponent="waits" arrows="22-18">
      <goal kind="stars" squares="18" par="1"/>
      <text>
        A stack moves whole, one square forward on a slant; its numbers count the checkers of each
        colour. Choose yours, then choose the star.
      </text>
      <idea>Step one square forward, on a slant.</idea>
      <success>The black checkers underneath come along: they are your prisoners.</success>
      <remark>That’s a good step, but the star is on the other side.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-prisoners" teaches="K4" themes="multiple-jump">
    <title>Taking prisoners</title>
    <rule>If you can jump you must, and each jump takes the top checker prisoner.</rule>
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
      <success>The other two stay where they were.</success>
    </task>
    <task id="must" position="W:W22,28:B18(b)" opponent="waits">
      <goal kind="try" move="28-24" reason="must-jump"/>
      <text>One of your men can jump. Try to move the other one instead.</text>
    </task>
    <task id="run" position="W:W31:B11,18(b),26,27" opponent="waits">
      <goal kind="take" count="3" par="1"/>
      <text>A stack that can jump again must go on. Take three prisoners in one move.</text>
      <idea>Follow each road with your eyes before you move.</idea>
      <success>Three jumps, but only one move.</success>
      <remark>That road ends after one jump.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-rescue" teaches="K4">
    <title>To the rescue</title>
    <rule>Take the top off a stack to free the checkers under it.</rule>
    <task id="first" position="W:W22:B18(ww)" opponent="waits">
      <goal kind="free" count="2" par="1"/>
      <text>Black holds two of your checkers prisoner. Jump the stack to take its top off.</text>
      <idea>Jump a stack just as you would jump a man.</idea>
      <success>White is on top again, so that stack is yours.</success>
    </task>
    <task id="use" position="W:W27:B19,23(w)" opponent="waits">
      <goal kind="take" count="2" par="2"/>
      <text>A freed stack plays like any other. Take two prisoners.</text>
      <idea>Free your checker first, then jump with it.</idea>
      <tip after="27x18">Your checker is free. Now jump with it.</tip>
    </task>
  </lesson>

  <lesson id="stack-em-unloading" teaches="K6">
    <title>The far row</title>
    <rule>On the far row the top is crowned, and the prisoners leave the game.</rule>
    <task id="first" position="W:W10(bb):B" opponent="waits" marks="1 2 3 4">
      <goal kind="unload" count="2" par="2"/>
      <text>
        Bring your stack to the far row, on any marked square, to unload it. Watch the top, and
        watch the prisoners.
      </text>
      <idea lasts="yes">Keep stepping forward: any marked square will do.</idea>
      <success>The top is crowned, and the prisoners leave the game for good.</success>
    </task>
    <task id="stack-em-steps/king" position="W:WK18(wb):B" opponent="waits">
      <goal kind="stars" squares="14 23 26" par="4" moves="6"/>
      <text>With a king on top, a stack may step and jump backwards too. Stop on every star.</text>
      <idea>Go to the lone star first, then turn back.</idea>
    </task>
  </lesson>

  <lesson id="stack-em-short-game">
    <title>A short game</title>
    <rule>Before each move, look at what your opponent could take.</rule>
    <short-game>
      Four men each, against the computer. Leave Black with no stack, and you win!
    </short-game>
  </lesson>
</chapter>
