<?xml version="1.0" encoding="UTF-8"?>
<rule-book>
  <source>This game is not on the original rule sheet. Its rules are those of the World Draughts Federation (FMJD), as played in clubs.</source>

  <section>
    <title>Setting up</title>
    <p>The board has 100 squares, with a dark corner at each player’s left. Each player has twenty pieces, called men, on the dark squares. White moves first, then the players take turns.</p>
    <p>If you know Standard Checkers, three things differ above all: men take backward too, a king moves and takes from afar, and you must take the most.</p>
    <diagram>The start of a game.</diagram>
  </section>

  <section rule="I1">
    <title>Stepping</title>
    <p>A man steps one square diagonally forward, onto an empty square.</p>
    <p>A king, the piece with a crown, goes as far as it likes along a diagonal, forward or back, as long as the squares are empty.</p>
    <diagram position="W:W33:B3" moves="33-28" arrows="33-28 33-29">A man has two ways to go.</diagram>
    <diagram position="W:WK28:B3" moves="28-10" arrows="28-5 28-6 28-46 28-50">A king may stop anywhere along these lines.</diagram>
  </section>

  <section rule="I2">
    <title>How a man takes</title>
    <p>When an enemy piece is next to your man and the square just beyond it is empty, your man jumps over it and takes it.</p>
    <p>A man jumps forward or backward. It may take a king.</p>
    <diagram position="W:W32:B3,28" moves="32x23">A man takes forward.</diagram>
    <diagram position="W:W23:B3,29" moves="23x34">A man takes backward.</diagram>
    <coach when="man-takes-back">A man has just taken backward: in this game, men jump both ways.</coach>
  </section>

  <section rule="I3">
    <title>How a king takes</title>
    <p>A king jumps an enemy piece at any distance along a diagonal, if the squares between them are empty. It lands on any of the empty squares that follow that piece.</p>
    <p>It jumps one piece at a time, and never one of its own. If it can go on jumping from some of those squares, it must land where it takes the most.</p>
    <diagram position="W:WK47:B3,29" moves="47x20" marks="24 20 15">The king may land on any marked square.</diagram>
    <diagram position="W:WK46:B3,24,32" moves="46x19x35">Here it must land where it can jump again.</diagram>
    <coach when="king-takes-from-afar">A king takes from afar: it flies along a diagonal, over one enemy piece, to an empty square beyond.</coach>
  </section>

  <section rule="I4">
    <title>You must take the most</title>
    <p>If you can jump, you must. If the same piece can then jump again, it must go on.</p>
    <p>When you have several ways to take, you must play the one that takes the most pieces. A king counts as one piece, and has no priority over a man. Between ways that take as many, the choice is yours.</p>
    <diagram position="W:W32:B3,19,K27,28" moves="32x23x14">White must take the two men, not the king.</diagram>
    <coach when="must-jump">A jump is possible, so it must be played: in this game, jumping is compulsory.</coach>
    <coach when="must-take-most">There are several ways to take here, and only one that takes the most pieces is allowed.</coach>
    <coach when="second-jump">That was more than one jump in a move: a piece that can jump again must go on.</coach>
  </section>

  <section rule="I5">
    <title>Taken pieces stay until the end</title>
    <p>The pieces that you jump leave the board only when your move is over. Until then they block the way, and none can be jumped a second time.</p>
    <p>An empty square may be crossed more than once, and so may the square where the move began.</p>
    <diagram position="W:WK46:B24,28,33,34" moves="46x19x30x39" marks="33">The marked man is safe: the first man taken still stands behind it.</diagram>
    <diagram position="W:W32:B3,17,18,27,28" moves="32x21x12x23x32">A man goes all the way round.</diagram>
    <coach when="taken-piece-blocks">That king could jump no further: the pieces that it takes stay in its way until the move is over.</coach>
  </section>

  <section rule="I6">
    <title>Becoming a king</title>
    <p>A man that ends its move on the far row is crowned. It moves as a king from its next turn on.</p>
    <p>A man that only passes there, in the middle of its jumps, stays a man.</p>
    <diagram position="W:W8:B16" moves="8-3">The man reaches the far row and gets its crown.</diagram>
    <diagram position="W:W12:B8,9,16" moves="12x3x14">This man has to jump on, and is not crowned.</diagram>
    <coach when="crown">A man stopped on the far row and became a king. It now moves and takes from afar, along the diagonals.</coach>
    <coach when="man-passes-far-row">That man only passed through the far row, so it stays a man. To be crowned, it must end its move there.</coach>
  </section>

  <section rule="I7">
    <title>Winning</title>
    <p>You win when your opponent cannot move: either you have taken all their pieces, or those that are left are blocked.</p>
    <diagram position="W:W36,37:B26" moves="36-31">The black man can neither step nor jump. White wins.</diagram>
  </section>

  <section rule="I8">
    <title>Draws</title>
    <ours>Only one detail is ours: the counts of 16 and 5 moves, below, start as soon as so few pieces are left, and nothing restarts them.</ours>
    <p>Nobody wins if the same position comes up for the third time, with the same player to move.</p>
    <p>It is also a draw after 25 moves by each player in which nothing was taken and no man moved.</p>
    <p>When a lone king faces three pieces, at least one of them a king, the game is drawn after 16 more moves each. When it faces one or two pieces, at least one of them a king, after 5 more moves each.</p>
    <p>Even on the last of these moves, a player who cannot move has lost.</p>
    <diagram position="W:W36,K48:BK3,15" moves="48-43 3-8 43-48 8-3 48-43 3-8 43-48 8-3">The kings go to and fro until it is a draw.</diagram>
    <diagram position="W:WK47,K49:BK5" moves="47-36 5-46 49-35 46-5 36-4 5-46 35-2 46-5 2-16 5-46">Two kings against one: after 5 moves each, it is a draw.</diagram>
    <coach when="repetition-near">This position has now come up twice. A third time, and the game is a draw: nobody wins.</coach>
    <coach when="stall-near">A draw is near: unless a piece is taken or a man moves, the game ends within ten moves each, and nobody wins.</coach>
    <coach when="countdown">One side has only a king left, so the moves are now counted: 16 each against three pieces, 5 against fewer. If nobody has won by then, it is a draw.</coach>
  </section>

  <section>
    <title>Stopping early</title>
    <p>A player may resign, and so lose the game. The two players may also agree to a draw.</p>
  </section>
</rule-book>
