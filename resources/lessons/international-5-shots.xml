<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-shots" game="international">
  <title>Shots that have a name</title>

  <lesson id="international-mazette">
    <title>The coup de mazette</title>
    <rule>Line up three enemy men in front of yours, then pull out the middle one.</rule>
    <task id="first" position="W:W27,31,33,36,39,44:B8,11,16,18,22,30" arrows="27-21">
      <goal kind="gain" par="3"/>
      <text>
        The coup de mazette, or beginner’s shot, makes a hole in a line of three men. First build
        the line, along the arrow.
      </text>
      <idea>Bring a black man to 27, then get rid of the man on 22.</idea>
      <success>One gift built the line, and the other made the hole.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="27-21 16x27">
        Three black men stand in line: 27, 22 and 18. Make the middle one jump away.
      </tip>
      <tip after="27-21 16x27 33-28 22x33">Now take three.</tip>
    </task>
    <task id="find" position="W:W29,32,34,38,40,43:B2,4,7,18,20,23">
      <goal kind="gain" par="3"/>
      <text>Find the coup de mazette on the other side of the board.</text>
      <idea>Your man on 34 will make the run. Bring a black man to 29 first.</idea>
      <success>Three for two, and a king as well.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-philippe">
    <title>The coup Philippe</title>
    <rule>A trade clears the men that are in the way, and one more gift starts the run.</rule>
    <task id="first" position="W:W27,32,34,35,38,40,45:B4,10,12,16,18,23,25" arrows="27-22">
      <goal kind="gain" par="4"/>
      <text>
        The coup Philippe clears squares 18 and 16, then runs through the middle. Start with a
        trade, along the arrow.
      </text>
      <idea>Your man on 40 will make the run, and it needs to land on 18.</idea>
      <success>Three given and four taken.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="27-22 18x27">
        Square 18 is empty. Take back, and the man on 16 will have to jump too.
      </tip>
      <tip after="27-22 18x27 32x21 16x27">The road is clear. Now bring a black man to 34.</tip>
      <tip after="27-22 18x27 32x21 16x27 34-30 25x34">Now take three.</tip>
    </task>
    <task id="find" position="W:W27,32,33,34,37,38,42:B2,5,13,16,18,23,24">
      <goal kind="gain" par="4"/>
      <text>Here is another coup Philippe. This time your man on 38 makes the run.</text>
      <idea>Clear square 18 with a trade, then bring a black man to 33.</idea>
      <success>Watch for this shot whenever men stand on 27 and 32, facing 18 and 23.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-heel">
    <title>The coup du talon</title>
    <rule>Take backwards to open a trapdoor, and an enemy man has to fall into it.</rule>
    <task id="first" position="W:W28,33,38,39,40,42:B6,9,17,22,24,30" arrows="39-34">
      <goal kind="gain" par="3"/>
      <text>
        In the coup du talon, or heel shot, you take backwards and leave a hole for Black. Start
        along the arrow.
      </text>
      <idea>If your man on 33 left, the man on 22 would have to jump there.</idea>
      <success>Your backward jump opened the trapdoor.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="39-34 30x39">Take backwards, and watch the square that you leave.</tip>
      <tip after="39-34 30x39 33x44 22x33">Black fell into the hole. Now take two.</tip>
    </task>
    <task id="find" position="W:W29,33,34,38,39,40,44,46:B11,16,18,20,23,24,27">
      <goal kind="gain" par="3"/>
      <text>Find the coup du talon. Which of your men should take backwards?</text>
      <idea>Your man on 33 is all that stops the man on 24 from jumping.</idea>
      <success>Your backward jump opened the trapdoor.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-express">
    <title>The coup de l’express</title>
    <rule>Four gifts in a row bring two men from the edge into your run.</rule>
    <task id="first" position="W:W27,28,33,37,38,39:B6,10,16,19,20,26" arrows="37-31">
      <goal kind="gain" par="5"/>
      <text>
        The coup de l’express gives four men without a stop, to fetch two black men from the edge.
        Start along the arrow.
      </text>
      <idea>Your man on 33 will make the run. It needs black men on 28 and 18.</idea>
      <success>Four given, five taken, and a king at the end of the line.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="37-31 26x37">One has left the edge. Now fetch the man on 16.</tip>
      <tip after="37-31 26x37 27-21 16x27">Send the man on 27 back to 18.</tip>
      <tip after="37-31 26x37 27-21 16x27 28-22 27x18">
        One last gift: bring the man on 37 to 28.
      </tip>
      <tip after="37-31 26x37 27-21 16x27 28-22 27x18 38-32 37x28">Now take five.</tip>
    </task>
    <task id="find" position="W:W33,34,38,42,43,44,45:B9,10,11,12,21,25,35">
      <goal kind="gain" par="5"/>
      <text>The express runs on the other side too. Give four men, and take five.</text>
      <idea>
        Fetch both black men from the right edge, the nearer one first. Lead one to 23, then the
        other to 33.
      </idea>
      <success>Black never had a choice.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-napoleon">
    <title>The coup Napoléon</title>
    <rule>Build a zigzag run from its far end, and place its first man last.</rule>
    <task id="first" position="W:W26,27,29,32,37:B2,9,17,18,30" arrows="29-23">
      <goal kind="gain" par="3"/>
      <text>
        The coup Napoléon ends in a zigzag: forward, back, forward. Follow the arrow to place its
        second man first.
      </text>
      <idea>With black men on 28, 29 and 30, your man on 32 takes all three.</idea>
      <success>With three men, this is the little coup Napoléon.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="29-23 18x29">Two black men stand side by side. Bring a third to 28.</tip>
      <tip after="29-23 18x29 27-22 17x28">Now take three.</tip>
    </task>
    <task id="find" position="W:W26,28,29,31,36,50:B3,11,16,17,18,20">
      <goal kind="gain" par="4"/>
      <text>
        Now build the whole zigzag yourself, for your man on 31. Give three, and take four.
      </text>
      <idea lasts="yes">Bring black men to 29, then 28, then 27.</idea>
      <success>The shape of the run is said to look like Napoleon’s hat.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-royal">
    <title>The coup royal</title>
    <rule>Let a man take three in a half circle, and it lands where your run begins.</rule>
    <task id="first" position="W:W27,28,32,38,39,40,45,50:B3,8,13,14,18,19,23,24" arrows="27-22">
      <goal kind="gain" par="3"/>
      <text>
        In the coup royal, the man on 23 has to take three, and lands on 34. Start with a trade,
        along the arrow.
      </text>
      <idea>Your man on 32 is all that stops the man on 23 from jumping.</idea>
      <success>Four given and five taken. The trade also emptied 18, where your run ended.</success>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="27-22 18x27">
        Take back. That empties square 32, and opens the road for the man on 23.
      </tip>
      <tip after="27-22 18x27 32x21 23x32x43x34">
        Black took three. Now your man on 40 winds its way over four.
      </tip>
    </task>
    <task id="find" position="W:W27,28,32,38,39,40,45,47:B12,13,14,17,18,19,23,24">
      <goal kind="gain" par="3"/>
      <text>
        The man on 17 seems to spoil the coup royal. Play it all the same, and count to the end.
      </text>
      <idea>Black may not take one man when another jump takes three.</idea>
      <success>Five given and six taken. Your men on 40 and 45 are the sign of this shot.</success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>

  <lesson id="international-turkish">
    <title>The coup turc</title>
    <rule>A king that is stopped by the pieces it has taken can be caught where it stands.</rule>
    <task id="first" position="W:W28,32,33,38,39,42:B3,7,8,9,K12,17" arrows="28-23">
      <goal kind="gain" par="2"/>
      <text>
        In the coup turc, a king is stopped by the very men that it takes. Offer it four, along the
        arrow.
      </text>
      <idea>The king has to go all the way round, and ends on 28.</idea>
      <success>
        Taken pieces stay until the move is over, and that saved the man that made your run.
      </success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip after="28-23 12x34x48x37x28">
        The king couldn’t take your man on 33, since a taken man still stood behind it. Now take
        five.
      </tip>
    </task>
    <task id="find" position="W:W22,29,33,34,38,44:B8,9,10,11,K14,20">
      <goal kind="gain" par="2"/>
      <text>Find the coup turc. Follow the king’s run to its very end before you move.</text>
      <idea>Make the king go round and stop on 29.</idea>
      <success>
        Taken pieces stay until the move is over, and that saved the man that made your run.
      </success>
      <remark if="taken">Black takes, and this time you don’t come out ahead.</remark>
      <remark>That forces nothing, so Black has time to get ready.</remark>
      <tip>It worked. Now take!</tip>
    </task>
  </lesson>

  <lesson id="international-raphael">
    <title>The coup Raphaël</title>
    <rule>While your opponent must take two, stand against another man, and make two runs.</rule>
    <task id="first" position="W:W27,35,38,46,48,49:B5,16,17,21,24,28,34,39" arrows="49-44">
      <goal kind="gain" count="3" par="3"/>
      <text>
        This is the end of a coup Raphaël, where the man on 21 has to take two. Use your spare move
        along the arrow.
      </text>
      <idea>The man on 39 won’t be allowed to take just one.</idea>
      <success>Your first run cleared the way for the second.</success>
      <tip after="49-44 21x32x43">Black had to take two. Now take three.</tip>
      <tip after="49-44 21x32x43 44x33x22x11 16x7">
        Square 39 is empty now, so your man on 48 has a run too.
      </tip>
    </task>
    <task id="find" position="W:W27,32,36,37,38,42,48,49:B3,16,17,21,24,26,34,39">
      <goal kind="gain" par="4"/>
      <text>Now start one move earlier. Give two men so that Black has to take two more.</text>
      <idea>Lead the man on 26 to 28. That empties square 32.</idea>
      <success>Many players call this the most beautiful shot of all.</success>
      <tip>Go on, and count to the end of the shot.</tip>
    </task>
  </lesson>
</chapter>
