<?xml version="1.0" encoding="UTF-8"?>
<chapter id="stack-em-crowning" game="stack-em-crowning">
  <title>Another way to play: a jump crowns</title>

  <lesson id="stack-em-jump-crowns" teaches="K8">
    <title>Every jump crowns</title>
    <rule>With “A Jump Crowns”, every jump makes a king, and the king jumps on.</rule>
    <task id="first" position="W:W22:B18" opponent="waits">
      <goal kind="crown" par="1"/>
      <text>
        There is another way to play this game, where every jump makes a king. Try it: get a king in
        one move.
      </text>
      <idea>You don’t need the far row. Just jump.</idea>
      <success>To play whole games this way, turn on “A Jump Crowns” in New Game.</success>
    </task>
    <task id="back" position="W:W22:B18,19" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>When a jump crowns, the new king must jump on, even backward. Take both men.</text>
      <idea>After the first jump you have a king. Look behind it.</idea>
    </task>
    <task id="far-row" position="W:W11,24:B6,7,19" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>
        When a jump crowns, even the far row doesn’t stop your new king. Choose the jump that takes
        two.
      </text>
      <idea>After the first jump you have a king. Look behind it.</idea>
      <remark>That king has nothing more to jump. Try your other man.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-jump-again" teaches="K9">
    <title>Over and back again</title>
    <rule>With “A Jump Crowns”, you jump a stack again while your opponent is on top.</rule>
    <task id="first" position="W:W22:B18(b)" opponent="waits" uses="K8">
      <goal kind="take" count="2" par="1"/>
      <text>
        When a jump crowns, you can also jump the same stack again. Jump over this one, then straight
        back.
      </text>
      <idea>Land behind the stack, then go back to the square where you began.</idea>
      <success>Each jump takes one checker from the top.</success>
    </task>
    <task id="free" position="W:W22:B18(bbww)" opponent="waits">
      <goal kind="free" count="2" par="1"/>
      <text>
        When a jump crowns, you keep jumping a stack while Black is on top. Free your two checkers.
      </text>
      <idea>Three black checkers are in the way, so it takes three jumps.</idea>
      <success>Once your checker is on top, the stack is yours, and you stop jumping it.</success>
    </task>
    <task id="all" position="W:W22:B11(b),18(b)" opponent="waits">
      <goal kind="take" count="4" par="1"/>
      <text>When a jump crowns, you can empty several stacks in one move. Take all four checkers.</text>
      <idea>Go all the way out before you turn back.</idea>
      <remark>You turned back too early, and the other stack is now out of reach.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-crowning-tricks">
    <title>No stack is safe</title>
    <rule>With “A Jump Crowns”, look at every jump that a new king could make next.</rule>
    <task id="run" position="W:W15(w),32:B6,10" marks="15">
      <goal kind="survive" moves="1"/>
      <text>Black’s jumps crown too, so Black could take your whole marked stack. Keep it safe.</text>
      <idea>Step away from the black man that touches it.</idea>
      <remark if="taken">Black jumps your stack, comes straight back, and takes both checkers.</remark>
    </task>
    <task id="lend" position="W:W18,21:B4,10(b)" uses="K9">
      <goal kind="gain" count="2" par="2"/>
      <text>Lend a man to the strong black stack, then take both its black checkers.</text>
      <idea>Make Black land right in front of your man.</idea>
      <success>Two jumps over one stack, and your own checker is free again.</success>
    </task>
    <task id="lead" position="W:W21,22,26:B6,10,19" uses="K8">
      <goal kind="gain" count="2" par="2"/>
      <text>Black’s new king has to jump backward too. Lend two men, and lead it to your third.</text>
      <idea>Your man on the edge makes the last jump.</idea>
    </task>
  </lesson>
</chapter>
