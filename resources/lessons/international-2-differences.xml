<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-differences" game="international">
  <title>If you know Standard Checkers</title>

  <lesson id="international-from-standard">
    <title>From 64 squares to 100</title>
    <rule>Men take backwards, kings fly, and you must take the most.</rule>
    <shortcut>I Already Play on 64 Squares</shortcut>
    <task id="back" position="W:W27:B32,33" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>
        On 100 squares White moves first, and a man takes backwards as well as forward. Take both
        men.
      </text>
      <idea>Jump backwards first, then forward.</idea>
      <success>A man steps only forward, but it takes both ways.</success>
    </task>
    <task id="fly" position="W:WK48:B14,34" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>
        A king flies along a whole diagonal, takes from afar, and lands on any empty square beyond.
        Take both men in one move.
      </text>
      <idea>Land where your diagonal crosses that of the second man.</idea>
      <success>When a king can land where it jumps again, it must.</success>
    </task>
    <task id="most" position="W:W31,40:B24,K27,34" opponent="waits">
      <goal kind="try" move="31x22" reason="must-take-most"/>
      <text>
        On 64 squares you may choose any jump. Try to take the king here, instead of the two men.
      </text>
      <success>A king counts as one piece, just like a man.</success>
    </task>
    <task id="through" position="W:W14:B8,9" opponent="waits">
      <goal kind="take" count="2" par="1"/>
      <text>
        On 64 squares, reaching the far row ends a man’s move. Here it must jump on: take both men.
      </text>
      <idea>Jump to the far row, then backwards.</idea>
      <success>No crown: your man only passed through.</success>
    </task>
    <task id="blocked" position="W:WK5,8:B17,18,23,27" opponent="waits">
      <goal kind="take" count="3" par="1"/>
      <text>
        The pieces that you jump stay in your way until the move is over. Take three men, and see
        what saves the fourth.
      </text>
      <idea>Start with the man on your king’s diagonal, then turn right twice.</idea>
      <success>
        The first man that you jumped was still standing behind the fourth, so there was no room to
        land.
      </success>
    </task>
    <task id="draw" position="W:WK5:BK35,K50" idle="8">
      <goal kind="draw" par="1"/>
      <text>
        A lone king draws after five moves against one or two kings, or sixteen against three. Stay
        safe for the last one.
      </text>
      <idea>Follow the diagonals of the black kings, and stop on none of them.</idea>
      <success>
        One last difference: a game where nothing is taken and no man moves is drawn after
        twenty-five moves each, not forty.
      </success>
      <remark if="taken">A black king watches that square from afar, and takes your king.</remark>
    </task>
  </lesson>
</chapter>
