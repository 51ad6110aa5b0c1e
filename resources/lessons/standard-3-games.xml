<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-games" game="standard">
  <title>Whole games</title>

  <lesson id="standard-winning" teaches="S5" themes="blockade">
    <title>How to win</title>
    <rule>You win when your opponent has no piece left, or no move.</rule>
    <task id="last" position="B:W15,23:B11,19">
      <goal kind="win" par="1"/>
      <text>You win when White has no piece left. Win in one move.</text>
      <idea>One of your men can take both.</idea>
      <success>No white piece is left, so the game is yours.</success>
      <remark>That takes only one man, and White plays on.</remark>
    </task>
    <task id="block" position="B:W28:B19,20">
      <goal kind="win" par="1"/>
      <text>You also win when White can’t move. Shut the last white man in.</text>
      <idea>Stand in its way, and leave it no square to land on.</idea>
      <success>White can neither step nor jump, and loses.</success>
      <remark if="taken">You left the square behind your man empty, so White jumps out.</remark>
      <remark>The white man is not shut in: it still has a square to step on.</remark>
    </task>
    <task id="wait" position="B:W21:BK26" uses="S2">
      <goal kind="win" par="2"/>
      <text>White has to move, even into danger. Lie in wait, and win in two moves.</text>
      <idea>The white man has only one square to go to. Stand next to that square.</idea>
      <remark turn="1">From there your king doesn’t watch the white man’s next square.</remark>
    </task>
  </lesson>

  <lesson id="standard-draws" teaches="S7">
    <title>When nobody wins</title>
    <rule>The same position three times, or 40 moves each where nothing happens, is a draw.</rule>
    <task id="repeat" position="B:WK23,K27:BK1" replies="23-26 26-23" arrows="1-5">
      <goal kind="draw" par="4"/>
      <text>
        When the same position comes up three times, the game is a draw: nobody wins. Step to and
        fro, as White does.
      </text>
      <idea lasts="yes">Go out and come back, twice.</idea>
      <success>That’s the third time. A draw is a good result when you are behind.</success>
      <remark>That makes a new position. Go back to the square where you began.</remark>
      <tip>Keep stepping out and back, until the first position has come up three times.</tip>
    </task>
    <task id="forty" position="B:WK15,K18:BK6" idle="76">
      <goal kind="draw" par="2"/>
      <text>
        It’s also a draw after 40 moves each with nothing taken and no man moved. Only two moves are
        left: keep your king safe!
      </text>
      <idea lasts="yes">Stay away from the white kings.</idea>
      <success>Time is up for White: it’s a draw.</success>
      <remark if="taken">Your king steps next to a white one, and is taken.</remark>
      <remark>Your king is trapped on the edge. The corner with two dark squares is safer.</remark>
    </task>
    <task id="reset" position="B:WK4:BK14,23" idle="79">
      <goal kind="crown" par="2" moves="3"/>
      <text>
        You are ahead, but one more king move makes a draw. Start the count again by moving your
        man, and crown it.
      </text>
      <idea>Any move by a man sets the count back to zero.</idea>
      <remark from="14" turn="1">That was the last of the 40 moves, so the game is drawn.</remark>
    </task>
  </lesson>

  <lesson id="standard-numbers" names-squares="yes">
    <title>Squares have numbers</title>
    <rule>A move is written with the numbers of its squares, and an x for a jump.</rule>
    <task id="find" position="B:W:B1" opponent="waits">
      <goal kind="pick" squares="4 15 32"/>
      <text>
        The dark squares are numbered from 1 to 32, starting on Black’s side. Choose 4, 15 and 32.
      </text>
      <idea>Your man stands on 1, and each row has four numbers.</idea>
    </task>
    <task id="step" position="B:W:B9,11" opponent="waits">
      <goal kind="stars" squares="15" par="1"/>
      <text>
        A move is written as where it starts and where it ends. Play 11-15, or type it and press
        Enter.
      </text>
      <idea>Move the man on 11 to square 15.</idea>
      <remark>That move has other numbers. Start on 11, and end on 15.</remark>
    </task>
    <task id="jump" position="B:W18,19,27:B15" opponent="waits">
      <goal kind="stars" squares="31" par="1"/>
      <text>A jump is written with an x before each landing square. Play 15x24x31.</text>
      <idea>Land on 24, then on 31.</idea>
      <success>Now you can read the list of moves in a game.</success>
      <remark>That was 15x22. Jump the other way.</remark>
    </task>
  </lesson>

  <lesson id="standard-review">
    <title>On your own</title>
    <rule>Look for jumps first: yours, then your opponent’s.</rule>
    <task id="movers" position="B:W7,10,23:B14,K11,27" opponent="waits" uses="S2 S3">
      <goal kind="pick" what="movers"/>
      <text>Choose each piece that you may move.</text>
      <idea>Look for jumps first, and remember which way each piece goes.</idea>
      <success>Only the king can take backwards, so it has to.</success>
      <remark from="14 27">That man can’t jump backwards, and another piece has a jump.</remark>
    </task>
    <task id="two" position="B:W26,27:B19,K30,22" opponent="waits" uses="S6">
      <goal kind="take" count="2" par="1"/>
      <text>Take both white men in one move.</text>
      <idea>One of your pieces would have to stop halfway.</idea>
      <remark from="22">Your man is crowned on 31, and that ends its move.</remark>
    </task>
    <task id="behind" position="B:W26:B27" opponent="waits" uses="S1 S4">
      <goal kind="take" par="2" moves="3"/>
      <text>Your man has walked past the white one. Take it all the same.</text>
      <idea>Only a king jumps backwards.</idea>
      <remark turn="1">On 32 your king is too far from the white man.</remark>
    </task>
    <task id="finish" position="B:W5,17:B1,2,6" uses="S5">
      <goal kind="win" par="2"/>
      <text>Win in two moves, without taking anything.</text>
      <idea>The man on 5 needs square 1. Drive the other one to the edge, and shut it in.</idea>
      <remark from="1">Leaving 1 opens the door for the man on 5.</remark>
    </task>
    <task id="escape" position="B:WK10,K19,K20:BK9" idle="78" uses="S7">
      <goal kind="draw" par="1"/>
      <text>One king against three, and nothing has happened for 39 moves. Save the game.</text>
      <idea>You only need to stay safe for one move.</idea>
      <remark if="taken">The king on 10 takes yours, just in time.</remark>
    </task>
  </lesson>

  <lesson id="standard-guided-game" offers-game="yes">
    <title>A whole game</title>
    <rule>Black starts, and the last player who can move wins.</rule>
    <task id="opening" position="B:W21-32:B1-12" arrows="11-15" uses="S2 S3">
      <goal kind="survive" moves="3"/>
      <text>
        A full game starts like this, and Black moves first. Play three moves without falling
        behind; 11-15 is a fine start.
      </text>
      <idea lasts="yes">Before each move, check what White could jump afterwards.</idea>
      <success>A sound start. Let’s skip ahead to the end of a game.</success>
      <tip after="11-15 22-18">White offers a trade. You must jump, and White will jump back.</tip>
      <tip after="11-15 22-18 15x22 25x18">
        Each side has lost one man, so all is even. Now bring up a man from behind, such as 8-11.
      </tip>
      <tip>Play on, and check each time what White could take.</tip>
    </task>
    <task id="ending" position="B:W16,21,24:B3,7,8,14,27" uses="S3 S5">
      <goal kind="win" par="5" moves="6"/>
      <text>You have five men against three. Trade one with 7-11, then finish the game.</text>
      <idea lasts="yes">
        White will run out of safe moves. Keep watch on the squares in front of the white men.
      </idea>
      <success>You won! You know all the rules, and you are ready for a full game.</success>
      <tip after="7-11 16x7">Take back.</tip>
      <tip after="7-11 16x7 3x10 24-19">
        The man on 19 can go to 15 or 16. You already watch 15, so watch 16 as well.
      </tip>
      <tip>Finish the game: leave White no piece, or no move.</tip>
    </task>
  </lesson>
</chapter>
