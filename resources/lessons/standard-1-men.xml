<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-men" game="standard">
  <title>Men on the move</title>

  <lesson id="standard-room" teaches="S1 S2">
    <title>Room to move</title>
    <rule>A step or a jump needs an empty square to land on.</rule>
    <task id="standard-steps/movers" position="B:W:B1,5,6,12,16" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>A man needs an empty square to step on. Choose each man that can move.</text>
      <idea>Look at the dark squares just in front of each man.</idea>
      <success>The other two have to wait until their friends move on.</success>
      <remark from="1 12">That man is stuck: there is no empty square in front of it.</remark>
    </task>
    <task id="standard-jumps/room" position="B:W14,15,19:B10" opponent="waits">
      <goal kind="take" par="1"/>
      <text>Two white men touch yours. Take the one that has an empty square behind it.</text>
      <idea>A jump goes in a straight line and needs room to land.</idea>
      <success>The other one was safe, with a friend right behind it.</success>
    </task>
  </lesson>

  <lesson id="standard-no-choice" teaches="S3">
    <title>White must jump too</title>
    <rule>Both players must jump when they can.</rule>
    <task id="standard-must-jump/movers" position="B:W14,24:B3,9,12,20" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>Choose each man that you are allowed to move now.</text>
      <idea>If any man can jump, only the men that can jump may move.</idea>
      <success>With two jumps on offer, you may choose either one.</success>
      <remark from="3 12">That man could only step, and there is a jump to make.</remark>
    </task>
    <task id="standard-must-jump/offer" position="B:W22,29:B6,10,14" arrows="14-18">
      <goal kind="take" par="2"/>
      <text>White must jump, just like you. Offer a man along the arrow, then take one back.</text>
      <idea>Make White land right in front of your other man.</idea>
      <success>White had no choice. One man for one is called a trade.</success>
      <remark if="taken">White takes that man and lands out of your reach.</remark>
      <remark>That offers nothing, so White is free to walk away.</remark>
      <tip after="14-18 22x15">White had to jump. Now take one back.</tip>
    </task>
  </lesson>

  <lesson id="standard-multiple-jumps" teaches="S3" themes="multiple-jump">
    <title>Jump again</title>
    <rule>Choose any jump you like, but play it to the end.</rule>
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
