<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-runs" game="international">
  <title>Long runs and flying kings</title>

  <lesson id="international-no-choice" teaches="I4">
    <title>Black must jump too</title>
    <rule>Both players must jump when they can.</rule>
    <task id="movers" position="W:W31,34,46,48:B27,29" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>Choose each man that you are allowed to move now.</text>
      <idea>If any man can jump, only the men that can jump may move.</idea>
      <success>Each of them takes one man, so you may choose either.</success>
      <remark from="46 48">That man could only step, and there is a jump to make.</remark>
    </task>
    <task id="offer" position="W:W33,38,43:B15,23" arrows="33-28">
      <goal kind="take" par="2"/>
      <text>Black must jump, just like you. Offer a man along the arrow, then take one back.</text>
      <idea>Make Black land right in front of your next man.</idea>
      <success>Black had no choice. One man for one is called a trade.</success>
      <remark if="taken">Black takes that man and lands out of your reach.</remark>
      <remark>That offers nothing, so Black is free to walk away.</remark>
      <tip after="33-28 23x32">Black had to jump. Now take one back.</tip>
    </task>
  </lesson>

  <lesson id="international-king" teaches="I1 I3" themes="flying-king">
    <title>The flying king</title>
    <rule>A king jumps one piece at a time, and lands where it can take the most.</rule>
    <task id="landings" position="W:WK36:B22" opponent="waits">
      <goal kind="pick" what="landings" from="36"/>
      <text>Your king can take the black man. Choose each square where it may land.</text>
      <idea>Follow the diagonal behind the black man, all the way to the edge.</idea>
      <success>With nothing more to take, the king lands where it likes.</success>
      <remark from="27 31">
        That square comes before the black man. The king has to jump over it.
      </remark>
    </task>
    <task id="wall" position="W:WK46:B23,28" opponent="waits">
      <goal kind="try" move="46x19" reason="two-at-once"/>
      <text>Can a king jump two men that touch each other? Try to follow the arrow.</text>
      <success>These two men protect each other.</success>
    </task>
    <task id="turn" position="W:WK46:B24,32" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>If your king can land where it jumps again, it must. Take both men in one move.</text>
      <idea>Land where your diagonal crosses that of the second man.</idea>
      <success>A king can turn a corner between two jumps.</success>
    </task>
    <task id="sweep" position="W:WK46:B17,18,31,32" opponent="waits">
      <goal kind="take" count="4" par="1"/>
      <text>Now take all four men in one run.</text>
      <idea>After each jump, look left and right for the next man.</idea>
      <success>Men with gaps between them are easy prey for a king.</success>
    </task>
  </lesson>

  <lesson id="international-counting" teaches="I4" themes="multiple-jump">
    <title>Every piece counts as one</title>
    <rule>Only the number of pieces counts, and between equal runs you choose.</rule>
    <task id="king-or-men" position="W:W32:B19,K27,28" opponent="waits">
      <goal kind="try" move="32x21" reason="must-take-most"/>
      <text>Your man could take one king, or two men. Try to take the king.</text>
      <success>A king counts as one piece, just like a man.</success>
    </task>
    <task id="movers" position="W:W28,35,K46:B20,30,37" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>
        Your king can jump, and so can one of your men. Choose the piece that you have to play.
      </text>
      <idea>Count what each of them would take.</idea>
      <success>
        The man takes two and the king only one. A crown gives no right to go first.
      </success>
      <remark from="46">Your king would take only one man. Can you take more?</remark>
    </task>
    <task id="choice" position="W:W32,45:B16,27,28">
      <goal kind="gain" par="1"/>
      <text>
        When two jumps take as many pieces, you choose. Find the one after which Black can take
        nothing.
      </text>
      <idea>For each jump, look at what Black does next.</idea>
      <success>You took a man, and gave nothing back.</success>
      <remark if="taken">You take one, but Black takes your man straight back.</remark>
    </task>
  </lesson>

  <lesson id="international-far-row" teaches="I6" themes="crowning">
    <title>Passing is not enough</title>
    <rule>A man is crowned only if its move ends on the far row.</rule>
    <task id="through" position="W:W12:B8,9" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>
        A man that can jump again must, even from the far row. Take both men, and see if yours is
        crowned.
      </text>
      <idea>Jump to the far row, then backwards.</idea>
      <success>No crown: your man only passed through.</success>
    </task>
    <task id="stop" position="W:W13,25:B7,8,10,20" opponent="waits">
      <goal kind="crown" par="1"/>
      <text>Each of your men can take two. Play the one that gets a crown.</text>
      <idea>Look at where each run ends.</idea>
      <success>This run ended on the far row.</success>
      <remark from="13">That man only passes through the far row, so it stays a man.</remark>
    </task>
    <task id="pause" position="W:W12:B8,20" opponent="waits">
      <goal kind="take" count="2" par="2"/>
      <text>
        A new king has to wait for its next move before it flies. Take both men, and see how many
        moves it needs.
      </text>
      <idea>Jump to the far row first. The new king jumps on its next move.</idea>
      <success>Two moves: in a real game, Black would have had time to run.</success>
      <tip after="12x3">Your new king had to stop. Now it may take from afar.</tip>
    </task>
  </lesson>

  <lesson id="international-taken-stay" teaches="I5">
    <title>Taken, but still there</title>
    <rule>The pieces that you jump stay in your way until the move is over.</rule>
    <task id="circle" position="W:W32:B17,18,27,28" opponent="waits">
      <goal kind="take" count="4" par="1"/>
      <text>
        The men that you jump leave the board only when your move is over. Go all the way round, and
        watch them.
      </text>
      <idea>Go round either way, and finish on the square you left.</idea>
      <success>The ride stops there, since each piece is jumped only once.</success>
    </task>
    <task id="no-return" position="W:WK28:B19,37" opponent="waits">
      <goal kind="take" count="2" par="2"/>
      <text>
        Your king can’t fly back over a man that it has just jumped. Take both men, and see how many
        moves it needs.
      </text>
      <idea lasts="yes">Take one man, then come back for the other.</idea>
      <success>The way back was free only on your second move.</success>
      <tip>That man has left the board. Now go back for the other one.</tip>
    </task>
    <task id="blocked" position="W:W43,K46:B24,28,33,34" opponent="waits">
      <goal kind="take" count="3" par="1"/>
      <text>
        There are four black men, but your king can take only three. Take them, and see what saves
        the fourth.
      </text>
      <idea>Start with the man on your king’s diagonal, then turn right twice.</idea>
      <success>
        The first man that you jumped was still standing behind the fourth, so there was no room to
        land.
      </success>
    </task>
  </lesson>

  <lesson id="international-winning" teaches="I7" themes="blockade finish">
    <title>How to win</title>
    <rule>You win when your opponent has no piece left, or no move.</rule>
    <task id="block" position="W:W36,37:B26">
      <goal kind="win" par="1"/>
      <text>
        You win when Black has no piece left, but also when Black can’t move. Shut the last black
        man in.
      </text>
      <idea>Stand in its way, and leave it no square to land on.</idea>
      <success>Black can neither step nor jump, and loses.</success>
      <remark if="taken">You left the square behind your man empty, so Black jumps out.</remark>
      <remark>The black man is not shut in: it still has a square to step on.</remark>
    </task>
    <task id="wait" position="W:W29:B15">
      <goal kind="win" par="2"/>
      <text>Black has to move, even into danger. Lie in wait, and win in two moves.</text>
      <idea>The black man has only one square to go to. Stand next to that square.</idea>
      <success>No black piece is left, so the game is yours.</success>
      <remark turn="1">From there your man doesn’t watch the black man’s next square.</remark>
      <tip>It worked. Now take!</tip>
    </task>
  </lesson>

  <lesson id="international-draws" teaches="I8">
    <title>When nobody wins</title>
    <rule>
      The same position three times, or twenty-five moves each where nothing happens, is a draw.
    </rule>
    <task id="repeat" position="W:WK46:BK6,15,16,26" replies="6-1 1-6" arrows="46-41">
      <goal kind="draw" par="4"/>
      <text>
        When the same position comes up three times, the game is a draw: nobody wins. Go to and fro,
        as Black does.
      </text>
      <idea lasts="yes">Go out and come back, twice.</idea>
      <success>That’s the third time. A draw is a good result when you are behind.</success>
      <remark if="taken">There Black takes your king.</remark>
      <remark>That makes a new position. Go back to the square where you began.</remark>
      <tip>Keep stepping out and back, until the first position has come up three times.</tip>
    </task>
    <task id="twenty-five" position="W:WK46:BK1,K6,K26,K35" idle="48">
      <goal kind="draw" par="1"/>
      <text>
        It’s also a draw after twenty-five moves each with nothing taken and no man moved. Only one
        is left: keep your king safe!
      </text>
      <idea>Follow the diagonals of the black kings, and stop on none of them.</idea>
      <success>Time is up for Black: it’s a draw.</success>
      <remark if="taken">A black king watches that square from afar, and takes your king.</remark>
    </task>
    <task id="reset" position="W:W9,K45:B16,K47" idle="49">
      <goal kind="crown" par="1"/>
      <text>
        One more king move makes a draw. Start the count again by moving your man, and crown it.
      </text>
      <idea>Any move by a man sets the count back to zero.</idea>
      <success>Taking a piece starts the count again, too.</success>
      <remark from="45">That was the last of the twenty-five moves, so the game is drawn.</remark>
    </task>
  </lesson>

  <lesson id="international-lone-king" teaches="I8">
    <title>A king on its own</title>
    <rule>
      Against a king and two more pieces, a lone king draws after sixteen moves; against fewer,
      five.
    </rule>
    <task id="five" position="W:WK46:BK1,K16" idle="6">
      <goal kind="draw" par="2"/>
      <text>
        A lone king draws if it lasts five moves against a king, alone or with one other piece. Two
        moves are left: hold on!
      </text>
      <idea lasts="yes">Follow the diagonals of the black kings, and stop on none of them.</idea>
      <success>Five moves each have gone by: it’s a draw.</success>
      <remark if="taken">A black king watches that square from afar, and takes your king.</remark>
      <tip>Stay safe for one more move.</tip>
    </task>
    <task id="sixteen" position="W:WK47:BK2,K6,K49" idle="30">
      <goal kind="draw" par="1"/>
      <text>
        Against a king and two other pieces, a lone king has to last sixteen moves. Only one is
        left: find a safe square.
      </text>
      <idea>Follow the diagonals of the black kings, and stop on none of them.</idea>
      <success>It’s a draw. Even moving a man does not start these two counts again.</success>
      <remark if="taken">A black king watches that square from afar, and takes your king.</remark>
    </task>
  </lesson>
</chapter>
