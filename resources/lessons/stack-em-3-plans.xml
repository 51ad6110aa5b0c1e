<?xml version="1.0" encoding="UTF-8"?>
<chapter id="stack-em-plans" game="stack-em">
  <title>Clever stacking</title>

  <lesson id="stack-em-freeing" themes="free-prisoners">
    <title>The great escape</title>
    <rule>A rescue counts double: you take one checker, and get yours back.</rule>
    <task id="stack-em-rescue/choose" position="W:W23:B18(bw),19(w)" opponent="waits">
      <goal kind="free" par="1"/>
      <text>Both stacks hold a prisoner. Choose the jump that sets one free.</text>
      <idea>Count the black checkers above each prisoner.</idea>
      <remark>That stack had two black checkers on top, so it is still Black’s.</remark>
    </task>
    <task id="most" position="W:W21,26:B8(bww),15(ww),17(w),23(w)" opponent="waits">
      <goal kind="free" count="3" par="1"/>
      <text>
        A freed checker fights for you again, so a rescue counts double. Free three in one move.
      </text>
      <idea>Count the white checkers under each black top that you can jump.</idea>
      <remark>That frees only one.</remark>
    </task>
    <task id="hunt" position="W:W25,K26:B17(ww),27" marks="17">
      <goal kind="free" count="2" par="2"/>
      <text>A single black checker guards two of yours. Attack it so that it can’t get away.</text>
      <idea>Attack from the edge, where you can’t be jumped.</idea>
      <remark turn="1" if="taken">That walks into a jump.</remark>
    </task>
    <task id="wait" position="W:W22,K23:B9(ww),13">
      <goal kind="free" count="2" par="2"/>
      <text>Black has to move, even into danger. Lie in wait, and free your two checkers.</text>
      <idea>Watch the square in front of each black stack.</idea>
    </task>
  </lesson>

  <lesson id="stack-em-strong" themes="strong-stack">
    <title>Strong stacks</title>
    <rule>A stack with two of your checkers on top is still yours after a jump.</rule>
    <task id="which" position="W:W18(w),22(bb),23(wwb),25(b),27:B6,11(w)" opponent="waits">
      <goal kind="pick" what="strong"/>
      <text>
        A stack is strong if it is still yours after losing its top. Choose each of your strong
        stacks.
      </text>
      <idea>Look at the second checker from the top.</idea>
      <success>A strong stack has more than one life.</success>
      <remark from="22 25">
        The checker under that top is black, so one jump would give the stack to Black.
      </remark>
      <remark from="27">A lone checker has only one life.</remark>
    </task>
    <task id="hit-back" position="W:W18(w):BK19,28" arrows="18-15">
      <goal kind="gain" par="2"/>
      <text>A strong stack can lose its top and hit back. Follow the arrow, and see.</text>
      <idea>Let the king jump you so that it lands in front of what is left.</idea>
      <success>You took the king, and freed your own checker too.</success>
      <remark turn="1">That offers nothing, so Black is free to walk away.</remark>
      <tip after="18-15 19x10">Black had to jump. Now jump that stack.</tip>
    </task>
    <task id="find" position="W:W17,K19(ww):B8,K27">
      <goal kind="gain" par="2"/>
      <text>Use your strong stack to take the black king.</text>
      <idea>Let the king jump you so that it lands in front of what is left.</idea>
    </task>
  </lesson>

  <lesson id="stack-em-weak" themes="hanging-piece">
    <title>Weak stacks</title>
    <rule>Attack your opponent’s weak stacks, and keep yours out of reach.</rule>
    <task id="which" position="W:W27,30:B6(bww),9(ww),11,15(www),20(b)" opponent="waits">
      <goal kind="pick" what="weak"/>
      <text>
        A stack is weak if one checker guards all its prisoners. Choose each of Black’s weak stacks.
      </text>
      <idea>Look at the second checker from the top.</idea>
      <success>One jump, and such a stack changes sides.</success>
      <remark from="6">That stack has two black checkers on top, so one jump is not enough.</remark>
      <remark from="11 20">That one holds no prisoner.</remark>
    </task>
    <task id="run" position="W:W15(bbb),32:B6,10" marks="15">
      <goal kind="survive" moves="1"/>
      <text>If your marked stack is jumped, three black checkers go free. Keep it safe.</text>
      <idea>Step away from the black man that touches it.</idea>
      <remark if="taken">Black takes your top, and gets a strong stack of three.</remark>
    </task>
    <task id="choose" position="W:W22(bbb),23(ww):B8,11,18">
      <goal kind="gain" par="1"/>
      <text>
        Both your stacks can take the same man. Choose the jump that leaves you better off.
      </text>
      <idea>For each jump, look at what Black does next.</idea>
      <success>Let strong stacks do the fighting, and keep weak ones out of reach.</success>
      <remark>Your weak stack lands in danger, and its prisoners go free.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-sacrifice" themes="sacrifice">
    <title>Lend a checker</title>
    <rule>Lend a checker when you can jump the stack that takes it.</rule>
    <task id="first" position="W:W18,21:B10(ww),19" arrows="18-14">
      <goal kind="gain" count="2" par="2"/>
      <text>
        What you give away is not lost if you jump the stack that took it. Follow the arrow, then
        win them all back.
      </text>
      <idea>Make Black land right in front of your man.</idea>
      <success>Your three checkers now make one strong stack.</success>
      <tip after="18-14 10x17">Black had to jump. Now jump that stack.</tip>
    </task>
    <task id="two" position="W:W15,19,25,28:B5,6">
      <goal kind="gain" par="2"/>
      <text>Lend two men in one go, and win the stack back.</text>
      <idea>
        Black has to keep jumping. Make the last jump end in front of your man on the edge.
      </idea>
      <success>Two lone men went in, and a strong stack came out.</success>
    </task>
    <task id="twice" position="W:W15,24,28:B5,6">
      <goal kind="gain" par="3"/>
      <text>
        Here the two gifts come one after the other. Lead a black man to where you can jump it.
      </text>
      <idea>Your man on the edge makes the last jump.</idea>
      <tip after="15-10 6x15">You are one man down, so don’t stop now. Offer the second one.</tip>
      <tip after="15-10 6x15 24-19 15x24">Black had to jump. Now jump that stack.</tip>
    </task>
  </lesson>

  <lesson id="stack-em-shots" themes="two-for-one three-for-two shot">
    <title>Lend one, take two</title>
    <rule>Give one piece when it lets you take two.</rule>
    <task id="first" position="W:W15,19,25:B6,8,24" arrows="15-11">
      <goal kind="gain" count="2" par="2"/>
      <text>A gift can also open the road for a double jump. Follow the arrow, then take two.</text>
      <idea>Pull a black man to where it starts a double jump for you.</idea>
      <success>You took two, and even got your gift back.</success>
      <tip after="15-11 8x15">Black had to jump. Now take two.</tip>
    </task>
    <task id="find" position="W:W13,17,21:B5,7,16">
      <goal kind="gain" count="2" par="2"/>
      <text>Now find the gift yourself. Give one, take two.</text>
      <idea>Pull a black man to where it starts a double jump for you.</idea>
    </task>
    <task id="rescue" position="W:W24,28:B15(w),16,23">
      <goal kind="gain" count="3" par="2"/>
      <text>Take two black men and free your prisoner, all with one gift.</text>
      <idea>Offer a man to the stack that holds your checker.</idea>
    </task>
  </lesson>

  <lesson id="stack-em-when-to-unload" themes="unload crowning">
    <title>When to unload</title>
    <rule>Prisoners can still be freed until you unload them.</rule>
    <task id="now" position="W:W7(bbb),24:BK10,12">
      <goal kind="unload" count="3" par="1"/>
      <text>
        Prisoners can be freed until you unload them. The black king is right behind your stack, so
        don’t wait.
      </text>
      <idea lasts="yes">Your stack has to end its move on the far row.</idea>
      <success>Those three will never come back.</success>
      <remark>Too slow: the king jumps your stack, and frees all three.</remark>
    </task>
    <task id="road" position="W:W10(bbb),16:B8,K13">
      <goal kind="unload" count="3" par="2"/>
      <text>A loaded stack needs a safe road. Unload all three prisoners in two moves.</text>
      <idea>
        Black wants to make your other man jump. Choose the road that leaves that man nowhere to
        land.
      </idea>
    </task>
    <task id="guard" position="W:W10,13(bb):B2,18">
      <goal kind="unload" count="3" par="3"/>
      <text>A black man guards the far row. Lure it out, and unload it with the others.</text>
      <idea>Lend your lone man, never the loaded stack.</idea>
    </task>
    <task id="patience" position="W:W11(bb),18:B3,6">
      <goal kind="unload" count="3" par="3"/>
      <text>Rushing in would lose your stack. Wait for the right moment, and unload three.</text>
      <idea>Bring up your other man first, so that Black runs out of safe moves.</idea>
      <success>Unload when the road is safe, and hurry only when your stack is in danger.</success>
      <remark from="11" turn="1">The guard jumps your stack, and your prisoners go free.</remark>
    </task>
  </lesson>
</chapter>
