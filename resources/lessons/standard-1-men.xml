<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-men" game="standard">
  <title>Men on the move</title>

  <lesson id="standard-steps" teaches="S1">
    <title>One step at a time</title>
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
      <idea>Head for the nearest star, always on a slant.</idea>
      <success>You have crossed almost the whole board.</success>
      <remark>From there you would walk past a star, and a man can’t come back for it.</remark>
    </task>
    <task id="movers" position="B:W:B1,5,6,12,16" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>A man needs an empty square to step on. Choose each man that can move.</text>
      <idea>Look at the dark squares just in front of each man.</idea>
      <success>The other two have to wait until their friends move on.</success>
      <remark from="1 12">That man is stuck: there is no empty square in front of it.</remark>
    </task>
  </lesson>

  <lesson id="standard-jumps" teaches="S2">
    <title>Jump and take</title>
    <task id="first" position="B:W15:B10" opponent="waits" arrows="10-19">
      <goal kind="take" par="1"/>
      <text>To take a white man, jump over it. Land on the empty square just behind it.</text>
      <idea>Choose your man, then the square behind the white one.</idea>
      <success>The man you jumped leaves the board.</success>
    </task>
    <task id="room" position="B:W14,15,19:B10" opponent="waits">
      <goal kind="take" par="1"/>
      <text>Two white men touch yours. Take the one that has an empty square behind it.</text>
      <idea>A jump goes in a straight line and needs room to land.</idea>
      <success>The other one was safe, with a friend right behind it.</success>
    </task>
    <task id="back" position="B:W10:B15" opponent="waits">
      <goal kind="try" move="15x6" reason="man-jumps-back"/>
      <text>This white man is behind yours. Try to jump it.</text>
      <success>
        If you know checkers on 100 squares, this game differs: men never take backwards, no piece
        slides far, and you need not choose the longest jump.
      </success>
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
    <task id="refuse" position="B:W18:B4,14" opponent="waits">
      <goal kind="try" move="4-8" reason="must-jump"/>
      <text>One of your men can jump. Try to move the other one instead.</text>
      <success>When you can jump, no other move is allowed.</success>
    </task>
    <task id="movers" position="B:W14,24:B3,9,12,20" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>Choose each man that you are allowed to move now.</text>
      <idea>If any man can jump, only the men that can jump may move.</idea>
      <success>With two jumps on offer, you may choose either one.</success>
      <remark from="3 12">That man could only step, and there is a jump to make.</remark>
    </task>
    <task id="offer" position="B:W22,29:B6,10,14" arrows="14-18">
      <goal kind="take" par="2"/>
      <text>
        Now White plays too, and must jump just like you. Offer a man along the arrow, then take one
        back.
      </text>
      <idea>Make White land right in front of your other man.</idea>
      <success>White had no choice. One man for one is called a trade.</success>
      <remark if="taken">White takes that man and lands out of your reach.</remark>
      <remark>That offers nothing, so White is free to walk away.</remark>
    </task>
  </lesson>

  <lesson id="standard-multiple-jumps" teaches="S3" themes="multiple-jump">
    <title>Jump again</title>
    <task id="double" position="B:W10,18:B6" opponent="waits" arrows="6-15-22">
      <goal kind="take" count="2" par="1"/>
      <text>If your man can jump again after landing, it must. Take both men in one move.</text>
      <idea>Choose your man, then each square where it lands.</idea>
      <success>Two jumps, but only one move.</success>
    </task>
    <task id="longest" position="B:W9,10,18,19,26:B6" opponent="waits">
      <goal kind="take" count="3" par="1"/>
      <text>Your man has several roads. Find the one that takes three.</text>
      <idea>Follow each road with your eyes before you move.</idea>
      <success>A man may turn between two jumps, as long as it goes forward.</success>
      <remark to="13">That road ends after one jump.</remark>
      <remark>That road takes only two. Turn the other way after the first jump.</remark>
    </task>
    <task id="choice" position="B:W13,16,17,24:B6,12,14">
      <goal kind="gain" par="1"/>
      <text>
        You don’t have to choose the longest jump. Find the jump after which White can take nothing.
      </text>
      <idea>For each jump, look at what White does next.</idea>
      <success>Here one man was worth more than two.</success>
      <remark>You take two, but White takes two straight back.</remark>
    </task>
  </lesson>
</chapter>
