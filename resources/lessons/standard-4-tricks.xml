<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-tricks" game="standard">
  <title>Winning pieces</title>

  <lesson id="standard-hanging-piece" themes="hanging-piece squeeze">
    <title>A man on its own</title>
    <rule>A man with no friend behind it is easy to attack.</rule>
    <task id="cover" position="B:W18,22,23:B6,13,14" marks="14">
      <goal kind="survive" moves="1"/>
      <text>White is about to take your man on 14. Keep it safe.</text>
      <idea>A man can’t be jumped while a friend stands right behind it.</idea>
      <success>Before every move, ask yourself what your opponent could take.</success>
      <remark from="6">The square behind your man is still empty, so White jumps it.</remark>
    </task>
    <task id="squeeze" position="B:W17,28:B9,10">
      <goal kind="gain" par="2"/>
      <text>The white man on 17 has no friend nearby. Attack it so that it can’t get away.</text>
      <idea>Attack from the edge, where you can’t be jumped.</idea>
      <success>If it stays, it is taken; if it runs, it is taken too.</success>
      <remark turn="1" if="taken">There your man is the one in danger.</remark>
    </task>
    <task id="behind" position="B:W9,23:B15,K22">
      <goal kind="gain" par="2"/>
      <text>A man can’t hit back at a king that stands behind it. Win a piece.</text>
      <idea>Your man already watches both squares in front of the man on 23.</idea>
      <success>Your king pushed it towards your man.</success>
    </task>
  </lesson>

  <lesson id="standard-two-for-one" themes="two-for-one shot in-and-out">
    <title>Two for one</title>
    <rule>Give one piece when it lets you take two.</rule>
    <task id="first" position="B:W25,27,29:B9,14,18" arrows="18-22">
      <goal kind="gain" par="2"/>
      <text>White must jump whatever you offer. Give one man along the arrow and take two: you win one.</text>
      <idea>Pull a white man to where it starts a double jump for you.</idea>
      <success>One man given and two taken: a trick like this is called a shot.</success>
      <remark if="taken">White takes that man, and no double jump follows.</remark>
      <remark>That forces nothing, so White has time to get ready.</remark>
      <tip after="18-22 25x18">White had to jump. Now take two.</tip>
    </task>
    <task id="find" position="B:W11,13,15:B1,5,22">
      <goal kind="gain" par="2"/>
      <text>Now find the gift yourself. Give one, take two.</text>
      <idea>Imagine a white man on 6. What could you jump then?</idea>
      <remark>That forces nothing, so White has time to get ready.</remark>
    </task>
    <task id="crowd" position="B:W7,21,25,26,28:B8,12,13,16,19">
      <goal kind="gain" par="2"/>
      <text>The same trick hides in this crowd. Come out one man ahead.</text>
      <idea>Look for a white man with an empty square behind it, then build a road to it.</idea>
      <success>Two for one, and a king as well.</success>
      <remark if="taken">White takes that man, and no double jump follows.</remark>
    </task>
    <task id="avoid" position="B:W15,19,24:B4,6,8,9">
      <goal kind="survive" moves="2"/>
      <text>
        This time White is planning a shot, starting with 15-11. Play two moves without falling
        behind.
      </text>
      <idea>White’s shot starts by making your man on 8 jump. Move that man first.</idea>
      <success>Look for your opponent’s shots as well as your own.</success>
    </task>
  </lesson>

  <lesson id="standard-three-for-two" themes="three-for-two shot">
    <title>Three for two</title>
    <rule>Count to the last jump before you give anything.</rule>
    <task id="first" position="B:W16,21,24,26:B2,3,10,13" arrows="13-17">
      <goal kind="gain" par="2"/>
      <text>
        A bigger gift can bring a bigger prize. Follow the arrow to give two men, then take three.
      </text>
      <idea>White has to keep jumping, and ends up just in front of your men at the back.</idea>
      <success>Count to the very end: two given, three taken.</success>
      <remark turn="1">That forces nothing, so White has time to get ready.</remark>
      <tip after="13-17 21x14x7">White had to jump twice. Now take three.</tip>
    </task>
    <task id="find" position="B:W8,19,26,27:B1,6,14,18">
      <goal kind="gain" par="2"/>
      <text>Give two men in one go, and take three.</text>
      <idea>Lead a white man to square 10.</idea>
    </task>
    <task id="twice" position="B:W12,16,21,24:B2,3,6,13">
      <goal kind="gain" par="3"/>
      <text>
        Here the two gifts come one after the other. Lead a white man where you need it, and take
        three.
      </text>
      <idea>The man on 21 can be led to 14, and from there to 7.</idea>
      <success>White never had a choice.</success>
      <tip after="13-17 21x14">You are one man down, so don’t stop now. Offer the second one.</tip>
      <tip after="13-17 21x14 6-10 14x7">Now take three.</tip>
    </task>
  </lesson>

  <lesson id="standard-fork" themes="fork">
    <title>The fork</title>
    <rule>Attack two pieces at once, since only one can run.</rule>
    <task id="first" position="B:W15,16:BK24">
      <goal kind="gain" par="2"/>
      <text>
        A fork attacks two pieces at once, and only one can run. Find the square for your king.
      </text>
      <idea>One square touches both white men from behind.</idea>
      <success>White saved one man, and you took the other.</success>
      <remark turn="1">From there you don’t attack both men.</remark>
    </task>
    <task id="find" position="B:W10,11,26,30:B12,13,K19">
      <goal kind="gain" par="2"/>
      <text>Win a man with a fork.</text>
      <idea>Look for two white men side by side.</idea>
      <remark turn="1" if="taken">That walks into a jump.</remark>
    </task>
    <task id="avoid" position="B:WK10,29:B4,18,19">
      <goal kind="survive" moves="2"/>
      <text>
        The white king wants to fork your two men from 15. Play two moves without losing one.
      </text>
      <idea>Don’t leave your two men side by side.</idea>
      <success>With a king behind you, watch your men’s backs.</success>
      <remark from="4" turn="1">
        Your two men are still side by side, and the king attacks them.
      </remark>
    </task>
  </lesson>

  <lesson id="standard-breeches" themes="breeches">
    <title>The breeches</title>
    <rule>A king that steps between two pieces attacks them both.</rule>
    <task id="first" position="B:W10,17:BK9">
      <goal kind="gain" par="2"/>
      <text>
        A king can step right between two pieces, like putting on a pair of breeches. Do it, and win
        a man.
      </text>
      <idea>Between them you are safe, since each one fills the other’s landing square.</idea>
      <success>Whichever one moves, you take the other.</success>
      <remark turn="1">Your king has to stand between the two men.</remark>
    </task>
    <task id="kings" position="B:WK15,K22:B3,K14">
      <goal kind="gain" par="2"/>
      <text>It works against kings too. Win one.</text>
      <idea>Look for two white pieces on one slanting line, with a gap between them.</idea>
      <remark turn="1" if="taken">That walks into a jump.</remark>
    </task>
    <task id="save" position="B:WK19,K26:BK18">
      <goal kind="hold-ending" moves="3"/>
      <text>
        One king against two is nearly always lost. Find the move that saves you, and hold on for
        three moves.
      </text>
      <idea>Look for two white pieces on one slanting line, with a gap between them.</idea>
      <success>One king each: White can no longer win by force.</success>
    </task>
  </lesson>
</chapter>
