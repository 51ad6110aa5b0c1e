<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-start" game="standard">
  <title>A first game in five minutes</title>

  <lesson id="standard-goal">
    <title>The goal of the game</title>
    <rule>Take all your opponent’s pieces to win.</rule>
    <step>You play Black, at the bottom. To win, take all the white pieces.</step>
    <step moves="11-15 24-19">Each player in turn moves one piece forward.</step>
    <step moves="15x24">Black jumps over a white piece, and takes it!</step>
    <step position="B:W19,32:B1,6,26">Much later, White has only two pieces left.</step>
    <step moves="26-31">
      A piece that crosses the board wins a crown. Now it may go backwards too.
    </step>
    <step moves="32-27 31x24x15">It takes the last two white pieces: Black wins!</step>
  </lesson>

  <lesson id="standard-steps" teaches="S1">
    <title>One step at a time</title>
    <rule>A man steps one square forward on a slant, never back.</rule>
    <task id="first" position="B:W:B10" opponent="waits" arrows="10-15">
      <goal kind="stars" squares="15" par="1"/>
      <text>You play Black, and this piece is called a man. Choose it, then choose the star.</text>
      <idea>A man steps to a dark square that touches its own by a corner.</idea>
      <success>That’s how a man moves: one square forward, on a slant.</success>
      <remark>That’s a good step, but the star is on the other side.</remark>
    </task>
    <task id="back" position="B:W:B15" opponent="waits">
      <goal kind="try" move="15-10" reason="man-moves-back"/>
      <text>Can a man step back? Try to follow the arrow.</text>
      <success>So think before each step.</success>
    </task>
    <task id="zigzag" position="B:W:B2" opponent="waits">
      <goal kind="stars" squares="10 19 26" par="6"/>
      <text>Stop on all three stars. Look ahead, since you can’t come back!</text>
      <idea lasts="yes">Head for the nearest star, always on a slant.</idea>
      <success>You have crossed almost the whole board.</success>
      <remark>From there you would walk past a star, and a man can’t come back for it.</remark>
    </task>
  </lesson>

  <lesson id="standard-jumps" teaches="S2">
    <title>Jump and take</title>
    <rule>Jump forward over an enemy, onto an empty square, to take it.</rule>
    <task id="first" position="B:W15:B10" opponent="waits" arrows="10-19">
      <goal kind="take" par="1"/>
      <text>To take a white man, jump over it. Land on the empty square just behind it.</text>
      <idea>Choose your man, then the square behind the white one.</idea>
      <success>The man you jumped leaves the board.</success>
    </task>
    <task id="back" position="B:W10:B15" opponent="waits">
      <goal kind="try" move="15x6" reason="man-jumps-back"/>
      <text>This white man is behind yours. Try to jump it.</text>
      <success>That is not like checkers on 100 squares, where a man takes backwards too.</success>
    </task>
    <task id="danger" position="B:W13,18,19,24:B9,11,14,15,20" opponent="waits">
      <goal kind="pick" what="threatened"/>
      <text>
        White’s men come towards you, and they jump too. Choose each of your men that White could
        take.
      </text>
      <idea>Find your men that touch a white one, then look at the square behind them.</idea>
      <success>A man is in danger when the square behind it is empty.</success>
      <remark from="14">That one is safe: your own man stands where White would land.</remark>
      <remark from="20">A man on the edge can’t be jumped: there is nowhere to land.</remark>
    </task>
  </lesson>

  <lesson id="standard-must-jump" teaches="S3">
    <title>You must jump</title>
    <rule>If you can jump you must, and keep jumping while you can.</rule>
    <task id="refuse" position="B:W18:B4,14" opponent="waits">
      <goal kind="try" move="4-8" reason="must-jump"/>
      <text>One of your men can jump. Try to move the other one instead.</text>
      <success>When you can jump, no other move is allowed.</success>
    </task>
    <task id="standard-multiple-jumps/double" position="B:W10,18:B6"
          opponent="waits" arrows="6-15-22">
      <goal kind="take" count="2" par="1"/>
      <text>If your man can jump again after landing, it must. Take both men in one move.</text>
      <idea>Choose your man, then each square where it lands.</idea>
      <success>
        Two jumps in one move: a double jump. When there are several roads, you may choose any, even
        the shortest.
      </success>
    </task>
  </lesson>

  <lesson id="standard-crowning" teaches="S4">
    <title>A man becomes a king</title>
    <rule>On the far row a man becomes a king, which goes backwards too.</rule>
    <task id="first" position="B:W:B22" opponent="waits" marks="29 30 31 32">
      <goal kind="crown" par="2"/>
      <text>
        A man that reaches the far row is crowned, and becomes a king. Walk yours to any marked
        square.
      </text>
      <idea lasts="yes">Keep stepping forward: any marked square will do.</idea>
      <success>Your man now wears a crown: it is a king.</success>
    </task>
    <task id="standard-king/sweep" position="B:W6,7,15,23,24:BK27" opponent="waits">
      <goal kind="take" count="4" par="1"/>
      <text>
        A king still steps one square, but it may step and jump backwards too. Take four men in one
        move.
      </text>
      <idea>Your king can turn back in the middle of its jumps.</idea>
      <success>Four at once: that’s why everyone wants a king.</success>
      <remark>That road ends too soon. Try the other one.</remark>
    </task>
  </lesson>

  <lesson id="standard-short-game">
    <title>A short game</title>
    <rule>Before each move, look at what your opponent could take.</rule>
    <short-game>Four men each, against the computer. Take all the white pieces to win!</short-game>
  </lesson>
</chapter>
