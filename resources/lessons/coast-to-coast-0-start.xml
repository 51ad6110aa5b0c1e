<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-start" game="coast-to-coast">
  <title>A first game in five minutes</title>

  <lesson id="race-goal">
    <title>The goal of the game</title>
    <rule>Be the first to take all your pieces there and back.</rule>
    <step marks="a1 h8">
      This is a race, and you play Black. Each of your pieces must go up to the top corner, then
      come back down.
    </step>
    <step moves="b2-d4 f6-e5">A piece steps, or jumps over a neighbour. Nobody is ever taken.</step>
    <step moves="d4-f6-h8-f6">In the top corner it wins a crown, and turns round.</step>
    <step moves="h5-g4 f6-d4-b2 e8-d7 b2-a1">
      Back in its own corner, it leaves the board. One is done, and eleven to go!
    </step>
    <step position="B:WKe5,Kg6:BKb2">Much later, Black has only one piece left to bring back.</step>
    <step moves="b2-a1">All the black pieces are back first: Black wins!</step>
  </lesson>

  <lesson id="race-steps" teaches="C1">
    <title>Five ways to step</title>
    <rule>A man steps one square forward or sideways, never back.</rule>
    <task id="first" position="B:Wh1:Bc3" opponent="waits" arrows="c3-d4">
      <goal kind="stars" squares="d4" par="1"/>
      <text>You play Black, and this piece is called a man. Choose it, then choose the star.</text>
      <idea>Step straight up the board, towards the far corner.</idea>
      <success>Straight ahead, up the board, is the fastest step.</success>
      <remark>That step is allowed, but the star is straight ahead.</remark>
    </task>
    <task id="five" position="B:Wh1:Bd4" opponent="waits">
      <goal kind="pick" what="landings" from="d4"/>
      <text>
        A man steps one square: ahead, ahead on a slant, or sideways. Choose the five squares that
        yours can reach.
      </text>
      <idea>
        Eight squares touch your man, by a side or a corner. Leave out the three behind it.
      </idea>
      <success>Light or dark, every square is used in this game.</success>
      <remark from="d4">That is where your man stands now.</remark>
      <remark from="c3 c4 d3">That square is behind your man.</remark>
      <remark>That square is not next to your man.</remark>
    </task>
  </lesson>

  <lesson id="race-jumps" teaches="C2">
    <title>Leapfrog</title>
    <rule>Jump over any neighbour, again and again, and stop when you like.</rule>
    <task id="first" position="B:Wd4:Bc3" opponent="waits" arrows="c3-e5">
      <goal kind="stars" squares="e5" par="1"/>
      <text>
        A man can jump over its neighbour, to the empty square just behind. Jump to the star.
      </text>
      <idea>Choose your man, then the square behind the white one.</idea>
      <success>The white man stays: nothing is ever taken in this game.</success>
      <remark>A step goes only one square. Jump over the white man instead.</remark>
    </task>
    <task id="run" position="B:Wf6:Bc3,d4" opponent="waits">
      <goal kind="stars" squares="g7" par="1"/>
      <text>
        You may jump your own pieces too, and keep on jumping. Choose your last man, then each
        square where it lands, up to the star.
      </text>
      <idea>Start with the man at the back.</idea>
      <success>
        Several jumps in one move are called a run. Pieces lined up for one make a ladder.
      </success>
      <remark from="c3" to="e5">You stopped too soon: one more jump was waiting.</remark>
      <remark from="d4">That man has nothing to jump. Use it as a stepping stone.</remark>
    </task>
    <task id="race-stopping/stop" position="B:Wd4,f6:Bc3" opponent="waits">
      <goal kind="stars" squares="e5" par="1"/>
      <text>
        You may stop a run after any jump. Jump to the star, then choose your man again to stop
        there.
      </text>
      <idea>Make one jump only, then end your move.</idea>
      <remark to="g7">One jump too many: a star counts only if you stop on it.</remark>
    </task>
  </lesson>

  <lesson id="race-crowning" teaches="C4">
    <title>The far corner</title>
    <rule>On your opponent’s home a man becomes a king, and moves again at once.</rule>
    <task id="first" position="B:Wh1:Bg7" opponent="waits" marks="h8">
      <goal kind="crown" par="1"/>
      <text>
        The marked corner is White’s home, where your man is crowned and becomes a king. Step on it,
        then step off at once: that’s its free move.
      </text>
      <idea>The new king moves again at once, to any empty square next to the home.</idea>
      <success>Nobody ever stays on a home. Now your king has to come all the way back.</success>
      <remark>Your man has to land on the corner itself.</remark>
    </task>
    <task id="race-king/stars" position="B:Wh1:BKe5" opponent="waits">
      <goal kind="stars" squares="d4 e3 d5" par="3" moves="5"/>
      <text>
        A king steps and jumps in all eight directions, backwards too. Stop on every star, in as few
        moves as you can.
      </text>
      <idea>The three stars make a chain: start at the end that touches your king.</idea>
    </task>
  </lesson>

  <lesson id="race-home" teaches="C6">
    <title>Home again</title>
    <rule>Bring each king back to your home: the first player with all of them home wins.</rule>
    <task id="first" position="B:Wh1:BKb2" opponent="waits" marks="a1">
      <goal kind="home" par="1"/>
      <text>The marked corner is your own home. Bring your king there.</text>
      <idea>It’s just one step away.</idea>
      <success>A king that gets home leaves the board: its trip is over.</success>
      <remark>Your king has to land on the corner itself.</remark>
    </task>
    <task id="run" position="B:Wb2,d4:BKe5" opponent="waits">
      <goal kind="home" par="1"/>
      <text>Bring this king home in one move.</text>
      <idea>Jump both white men.</idea>
      <remark to="c3">You stopped too soon: one more jump was waiting.</remark>
      <remark>One step is not enough. Jump over the white men instead.</remark>
    </task>
  </lesson>

  <lesson id="race-short-game">
    <title>A short race</title>
    <rule>Keep your pieces together, so that they can jump over each other.</rule>
    <short-game>
      Three men each, against the computer. Get all three crowned, and bring them home first!
    </short-game>
  </lesson>
</chapter>
