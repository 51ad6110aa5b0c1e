<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-games" game="international">
  <title>Whole games</title>

  <lesson id="international-numbers" names-squares="yes">
    <title>Squares have numbers</title>
    <rule>A move is written with the numbers of its squares, and an x for a jump.</rule>
    <task id="find" position="W:W50:B" opponent="waits">
      <goal kind="pick" squares="5 28 46"/>
      <text>
        The dark squares are numbered from 1 to 50, starting on Black’s side. Choose 5, 28 and 46.
      </text>
      <idea>Your man stands on 50, and each row has five numbers.</idea>
    </task>
    <task id="step" position="W:W32,34:B" opponent="waits">
      <goal kind="stars" squares="28" par="1"/>
      <text>
        A move is written as where it starts and where it ends. Play 32-28, or type it and press
        Enter.
      </text>
      <idea>Move the man on 32 to square 28.</idea>
      <remark>That move has other numbers. Start on 32, and end on 28.</remark>
    </task>
    <task id="jump" position="W:W38:B21,23,32,33" opponent="waits">
      <goal kind="stars" squares="18" par="1"/>
      <text>
        A run of jumps is written as where it starts, an x, and where it ends. Play 38x18.
      </text>
      <idea>Land on 29, then on 18.</idea>
      <success>Now you can read the list of moves in a game.</success>
      <remark>That was 38x16. Jump the other way.</remark>
    </task>
  </lesson>

  <lesson id="international-review">
    <title>On your own</title>
    <rule>Look for jumps first: yours, then your opponent’s.</rule>
    <task id="movers" position="W:W21,40,47:B27,28,34" opponent="waits" uses="I2 I4">
      <goal kind="pick" what="movers"/>
      <text>Choose each piece that you may move.</text>
      <idea>Look for jumps backwards too, and count them.</idea>
      <success>That man takes two, starting backwards.</success>
      <remark from="40">That man takes only one, and another takes more.</remark>
      <remark from="47">That man could only step, and there is a jump to make.</remark>
    </task>
    <task id="behind" position="W:W8:B30" opponent="waits" uses="I1 I3 I6">
      <goal kind="take" par="2"/>
      <text>The black man is far behind yours. Take it in two moves.</text>
      <idea>Only a king takes from afar.</idea>
      <remark turn="1">On 3, your king is not on the black man’s diagonal.</remark>
      <tip>It worked. Now take!</tip>
    </task>
    <task id="which" position="W:WK32:B23,41" uses="I5">
      <goal kind="guard" moves="1"/>
      <text>Don’t let Black get a king.</text>
      <idea>You can’t take both men in one move. Which is more urgent?</idea>
      <remark>The man that you jumped blocks your way back, and the other one is crowned.</remark>
    </task>
    <task id="finish" position="W:W25,30:B9,29" uses="I7">
      <goal kind="win" par="2"/>
      <text>Win in two moves.</text>
      <idea>Black has to take what you offer, even backwards.</idea>
      <success>No black piece is left, so the game is yours.</success>
      <tip>It worked. Now take!</tip>
    </task>
    <task id="escape" position="W:WK36:BK1,K3,K16" idle="30" uses="I8">
      <goal kind="draw" par="1"/>
      <text>You have held out with one king against three for 15 moves. Save the game.</text>
      <idea>You only need to stay safe for one move.</idea>
      <remark if="taken">A black king watches that square from afar, and takes your king.</remark>
    </task>
  </lesson>

  <lesson id="international-guided-game" offers-game="yes">
    <title>A whole game</title>
    <rule>White starts, and the last player who can move wins.</rule>
    <task id="opening" position="W:W31-50:B1-20" arrows="32-28">
      <goal kind="survive" moves="3"/>
      <text>
        A full game starts like this, and White moves first. Play three moves without falling
        behind; 32-28 is a fine start.
      </text>
      <idea lasts="yes">Before each move, check what Black could jump afterwards.</idea>
      <success>A sound start. Let’s skip ahead to the end of a game.</success>
      <tip after="32-28 19-23">Black offers a trade. You must jump, and Black will jump back.</tip>
      <tip after="32-28 19-23 28x19 14x23">
        Each side has lost one man, so all is even. Now bring up a man from behind, such as 37-32.
      </tip>
      <tip>Play on, and check each time what Black could take.</tip>
    </task>
    <task id="ending" position="W:W24,34,40,45:B13,14,23" uses="I7">
      <goal kind="win" par="3"/>
      <text>
        You have four men against three, and Black must take what you offer. Play 24-20, then finish
        the game.
      </text>
      <idea>Lead a black man to 34, where your man on 40 can start a run.</idea>
      <success>You won! You know all the rules, and you are ready for a full game.</success>
      <tip after="24-20 14x25">Offer a second man, so that Black lands on 34.</tip>
      <tip after="24-20 14x25 34-30 25x34">Now take all three.</tip>
    </task>
  </lesson>
</chapter>
