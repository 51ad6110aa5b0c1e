<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-tricks" game="international">
  <title>Winning pieces</title>

  <lesson id="international-hanging-piece" themes="hanging-piece squeeze defence">
    <title>A man on its own</title>
    <rule>A man with no friend behind it is easy to attack.</rule>
    <task id="cover" position="W:W28,39,46:B12,17,22" marks="28">
      <goal kind="survive" moves="1"/>
      <text>Black is about to take your man on 28. Keep it safe.</text>
      <idea>A man can’t be jumped while a friend stands right behind it.</idea>
      <success>Before every move, ask yourself what your opponent could take.</success>
      <remark from="39 46">The square behind your man is still empty, so Black jumps it.</remark>
    </task>
    <task id="squeeze" position="W:W39,40:B2,30">
      <goal kind="gain" par="2"/>
      <text>The black man on 30 has no friend nearby. Attack it so that it can’t get away.</text>
      <idea>Attack from the edge, where you can’t be jumped.</idea>
      <success>If it stays, it is taken; if it runs, it is taken too.</success>
      <remark turn="1" if="taken">There your man is the one in danger.</remark>
      <tip>It worked. Now take!</tip>
    </task>
  </lesson>

  <lesson id="international-direct" themes="two-for-one shot">
    <title>Two for one</title>
    <rule>Give one piece when it lets you take two.</rule>
    <task id="first" position="W:W25,30,32:B10,12,29" arrows="30-24">
      <goal kind="gain" par="2"/>
      <text>
        Black must jump whatever you offer. Give one man along the arrow and take two: you win one.
      </text>
      <idea>Pull a black man to where it starts a run for you.</idea>
      <success>One man given and two taken: a trick like this is called a shot.</success>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="30-24 29x20">Black had to jump. Now take two.</tip>
    </task>
    <task id="find" position="W:W29,33,36,38,43,49:B6,10,18,21,27,30">
      <goal kind="gain" par="2"/>
      <text>Now find the gift yourself. Give one, take two.</text>
      <idea>Imagine a black man on 29. What could you take then?</idea>
      <success>Don’t forget the jumps that go backwards.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Black had to jump. Now take two.</tip>
    </task>
    <task id="avoid" position="W:W32,34,45,49:B5,14,19,23">
      <goal kind="survive" moves="2"/>
      <text>
        This time Black is planning a shot, starting with 23-29. Play two moves without falling
        behind.
      </text>
      <idea>Black’s shot needs your man on 34 and your man on 32. Move one of them away.</idea>
      <success>Look for your opponent’s shots as well as your own.</success>
      <tip>That shot no longer works. Play one more move without falling behind.</tip>
    </task>
  </lesson>

  <lesson id="international-three-for-two" themes="three-for-two">
    <title>Three for two</title>
    <rule>Count to the last jump before you give anything.</rule>
    <task id="walk" position="W:W26,31,33,41:B12,13,20,23" arrows="33-28">
      <goal kind="gain" par="3"/>
      <text>
        With one gift after another, you can take a black man for a walk. Start along the arrow, and
        lead it to 21.
      </text>
      <idea>From 21, a black man would start a run for your man on 26.</idea>
      <success>Count to the very end: two given, three taken.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="33-28 23x32">You are one man down, so don’t stop now. Offer the second one.</tip>
      <tip after="33-28 23x32 31-27 32x21">Now take three.</tip>
    </task>
    <task id="find" position="W:W25,33,35,38,39,46:B1,9,19,21,22,28">
      <goal kind="gain" par="2"/>
      <text>Give two men in one go, and take three.</text>
      <idea>Lead a black man to square 30.</idea>
      <success>Three for two, and a king as well.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Now take three.</tip>
    </task>
  </lesson>

  <lesson id="international-lunette" themes="breeches fork">
    <title>The breeches</title>
    <rule>A man that steps between two pieces attacks them both.</rule>
    <task id="first" position="W:W23,26,50:B11,13,22">
      <goal kind="gain" par="2"/>
      <text>
        A man that steps right between two others attacks both: this is called the breeches. Do it,
        and win a man.
      </text>
      <idea>Between them you are safe, since each one fills the other’s landing square.</idea>
      <success>Whichever one moves, you take the other.</success>
      <remark turn="1">Your man has to stand between two black men.</remark>
      <tip>It worked. Now take!</tip>
    </task>
    <task id="find" position="W:W24,27,32,37,38:B3,8,9,14,23">
      <goal kind="gain" par="2"/>
      <text>Find the breeches, and win a man.</text>
      <idea>Look for two black men on one diagonal, with a gap between them.</idea>
      <success>Black could save only one of them.</success>
      <remark turn="1">Your man has to stand between two black men.</remark>
      <tip>It worked. Now take!</tip>
    </task>
  </lesson>

  <lesson id="international-majority" themes="majority">
    <title>Black must take the most</title>
    <rule>Offer more pieces on one side, and your opponent has to go that way.</rule>
    <task id="first" position="W:W29,33,41,43,49:B2,17,20,27,30" arrows="29-24">
      <goal kind="gain" par="2"/>
      <text>
        After the arrow’s move, two black men can jump, but one takes more. Play it, and see where
        that man ends up.
      </text>
      <idea>The man on 30 would take one, and the man on 20 takes two.</idea>
      <success>The rule chose Black’s move for you.</success>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="29-24 20x29x38">Black had to take two. Now take three.</tip>
    </task>
    <task id="stick" position="W:W27,28,36,39,41:B16,19,20,23,29">
      <goal kind="gain" par="2"/>
      <text>
        Black is about to take two men, and so can’t take just one. Use that to step right up to a
        black man.
      </text>
      <idea>The man on 23 is going to leave. What could you take once its square is empty?</idea>
      <success>Your man was in danger, but Black was not allowed to take it.</success>
      <tip>Black had to take two. Now take three.</tip>
    </task>
  </lesson>

  <lesson id="international-spare-move">
    <title>The spare move</title>
    <rule>When your opponent has to take anyway, you have a move to spare.</rule>
    <task id="first" position="W:W23,28,30,50:B9,17,20,22" marks="28">
      <goal kind="gain" par="2"/>
      <text>
        Black attacks your man on 28, and will have to take it: that gives you a spare move. Use it
        to attack two men.
      </text>
      <idea>Leave that man where it is, and attack the man on 20 from the edge.</idea>
      <success>Black saw your attack, but had to take first.</success>
      <tip after="30-25 22x33">Black had to jump. Now take two.</tip>
    </task>
    <task id="find" position="W:W27,29,31,48:B8,17,26,30">
      <goal kind="gain" par="2"/>
      <text>Black attacks your man on 31. Find the best use of your spare move.</text>
      <idea>Attack the man on 17, from a square where you can’t be jumped.</idea>
      <success>
        Before you attack a man, ask what your opponent could do with the spare move.
      </success>
      <tip>Black had to jump. Now take two.</tip>
    </task>
    <task id="two" position="W:W25,31,34,39,46,47:B3,10,17,18,26,30">
      <goal kind="gain" par="3"/>
      <text>
        Your man on 31 is attacked again. Give two others first, and you will still have your spare
        move.
      </text>
      <idea>Lead the man on 30 to 28. Then prepare to meet the man that will land on 37.</idea>
      <success>Three given and four taken.</success>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-sent-to-king" themes="sent-to-king">
    <title>A king as a gift</title>
    <rule>A king must take from afar, so it is easy to lead where you want it.</rule>
    <task id="first" position="W:W25,35,37,39,42,50:B6,12,18,19,26,27" arrows="37-31">
      <goal kind="gain" par="3"/>
      <text>
        Sometimes it pays to give Black a king, since a king must take too. Start along the arrow.
      </text>
      <idea>The man on 26 will be crowned on 48. From there you can bring it to 30.</idea>
      <success>The new king lasted just one move.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="37-31 26x37x48">
        Black has a king. Offer it a man, so that it has to stop on 30.
      </tip>
      <tip after="37-31 26x37x48 39-34 48x30">Now take the king, and three men with it.</tip>
    </task>
    <task id="find" position="W:W30,38,40,43,44,45:B9,13,16,19,27,29">
      <goal kind="gain" par="3"/>
      <text>Give Black a king, then catch it at the start of a long run.</text>
      <idea>Send a black man to 49, then bring the king to 40.</idea>
      <success>Black’s king is gone, and you have one of your own.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>
</chapter>
