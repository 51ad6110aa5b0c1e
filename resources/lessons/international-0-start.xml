<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-start" game="international">
  <title>A first game in five minutes</title>

  <lesson id="international-goal">
    <title>The goal of the game</title>
    <rule>Take all your opponent’s pieces to win.</rule>
    <step>You play White, at the bottom. To win, take all the black pieces.</step>
    <step moves="32-28 19-23">Each player in turn moves one piece forward.</step>
    <step moves="28x19">White jumps over a black piece, and takes it!</step>
    <step position="W:W7,36,46:B19,33">Much later, Black has only two pieces left.</step>
    <step moves="7-1">A piece that crosses the board wins a crown. Now it can fly a long way.</step>
    <step moves="19-23 1x29x38">It takes the last two black pieces: White wins!</step>
  </lesson>

  <lesson id="international-steps" teaches="I1">
    <title>One step at a time</title>
    <rule>A man steps one square forward, on a slant.</rule>
    <task id="first" position="W:W32:B" opponent="waits" arrows="32-28">
      <goal kind="stars" squares="28" par="1"/>
      <text>You play White, and this piece is called a man. Choose it, then choose the star.</text>
      <idea>A man steps to a dark square that touches its own by a corner.</idea>
      <success>That’s how a man moves: one square forward, on a slant.</success>
      <remark>That’s a good step, but the star is on the other side.</remark>
    </task>
    <task id="back" position="W:W28:B" opponent="waits">
      <goal kind="try" move="28-32" reason="man-moves-back"/>
      <text>Can a man step back? Try to follow the arrow.</text>
      <success>So think before each step.</success>
    </task>
  </lesson>

  <lesson id="international-jumps" teaches="I2" themes="backward-jump">
    <title>Jump and take</title>
    <rule>A man takes by jumping over an enemy, forward or backwards.</rule>
    <task id="first" position="W:W32:B28" opponent="waits" arrows="32-23">
      <goal kind="take" par="1"/>
      <text>To take a black man, jump over it. Land on the empty square just behind it.</text>
      <idea>Choose your man, then the square behind the black one.</idea>
      <success>The man you jumped leaves the board.</success>
    </task>
    <task id="back" position="W:W23:B29" opponent="waits">
      <goal kind="take" par="1"/>
      <text>This black man is behind yours. Take it: a man may jump backwards!</text>
      <idea>Choose your man, then the empty square on the other side of the black one.</idea>
      <success>A man steps only forward, but it takes both ways.</success>
    </task>
    <task id="danger" position="W:W24,26,28,37,42:B22,30,31" opponent="waits">
      <goal kind="pick" what="threatened"/>
      <text>
        Black’s men jump too, forward and backwards. Choose each of your men that Black could take.
      </text>
      <idea>
        Find your men that touch a black one, then look at the square on their other side.
      </idea>
      <success>A man is in danger when an enemy touches it and has room to land.</success>
      <remark from="37">That one is safe: your own man stands where Black would land.</remark>
      <remark from="26">A man on the edge can’t be jumped: there is nowhere to land.</remark>
    </task>
  </lesson>

  <lesson id="international-most" teaches="I4">
    <title>Take the most</title>
    <rule>If you can jump you must, and you must take as many pieces as you can.</rule>
    <task id="refuse" position="W:W32,44:B28" opponent="waits">
      <goal kind="try" move="44-40" reason="must-jump"/>
      <text>One of your men can jump. Try to move the other one instead.</text>
      <success>When you can jump, no other move is allowed.</success>
    </task>
    <task id="run" position="W:W37:B32,33" opponent="waits" arrows="37-28-39">
      <goal kind="take" count="2" par="1"/>
      <text>If your man can jump again after landing, it must. Take both men in one move.</text>
      <idea>Choose your man, then each square where it lands.</idea>
      <success>Several jumps in one move are called a run.</success>
    </task>
    <task id="most" position="W:W31,39:B24,27,34" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>Both your men can jump, but you must play the one that takes the most. Find it.</text>
      <idea>Count the jumps of each man before you move.</idea>
      <success>Two is more than one, so you had no choice.</success>
    </task>
  </lesson>

  <lesson id="international-crowning" teaches="I3 I6">
    <title>A man becomes a king</title>
    <rule>A man that stops on the far row becomes a king, which moves and takes from afar.</rule>
    <task id="first" position="W:W13:B" opponent="waits" marks="1 2 3 4 5">
      <goal kind="crown" par="2"/>
      <text>
        A man that stops on the far row is crowned, and becomes a king. Walk yours to any marked
        square.
      </text>
      <idea lasts="yes">Keep stepping forward: any marked square will do.</idea>
      <success>Your man now wears a crown: it is a king.</success>
    </task>
    <task id="fly" position="W:WK3:B" opponent="waits">
      <goal kind="stars" squares="25 48" par="2" moves="4"/>
      <text>
        A king flies as far as it likes along a slanting line, called a diagonal. Stop on both
        stars.
      </text>
      <idea lasts="yes">Look for a star on the same diagonal as your king.</idea>
      <success>A king flies forward or backwards, as long as the way is free.</success>
    </task>
    <task id="take" position="W:WK47:B29" opponent="waits">
      <goal kind="take" par="1"/>
      <text>
        A king takes from afar, too. Fly over the black man, and land on any empty square behind it.
      </text>
      <idea>Follow the diagonal from your king, past the black man.</idea>
      <success>That’s why everyone wants a king.</success>
    </task>
  </lesson>

  <lesson id="international-short-game">
    <title>A short game</title>
    <rule>Before each move, look at what your opponent could take.</rule>
    <short-game>Five men each, against the computer. Take all the black pieces to win!</short-game>
  </lesson>
</chapter>
