<?xml version="1.0" encoding="UTF-8"?>
<rule-book>
  <source>These rules come from a rule sheet that has gaps. Where we filled one, it says “Our addition”.</source>

  <section>
    <title>Setting up</title>
    <p>Each player has twelve pieces, called men, on the dark squares. The light squares are never used. Black moves first, then the players take turns.</p>
    <p>If you know checkers on a 10 × 10 board, three things differ here: men never jump backward, a king moves only one square, and you need not choose the longest jump.</p>
    <diagram>The start of a game.</diagram>
  </section>

  <section rule="S1">
    <title>Stepping</title>
    <p>A man steps one square diagonally forward, onto an empty square. A king, the piece with a crown, steps one square diagonally forward or back.</p>
    <diagram position="B:W29:B11" moves="11-15" arrows="11-15 11-16">A man has two ways to go.</diagram>
    <diagram position="B:W29:BK19" moves="19-15" arrows="19-15 19-16 19-23 19-24">A king has four.</diagram>
  </section>

  <section rule="S2">
    <title>Jumping and taking</title>
    <p>When an enemy piece is next to yours and the square just beyond it is empty, your piece jumps over it. The jumped piece leaves the board.</p>
    <p>Men jump forward only. A man may jump a king.</p>
    <diagram position="B:W18,32:B15" moves="15x22">Black jumps the white man and takes it.</diagram>
  </section>

  <section rule="S3">
    <title>You must jump</title>
    <p>If you can jump, you must. If the same piece can then jump again, it must go on.</p>
    <p>When you have several jumps, choose any of them. It need not be the longest.</p>
    <diagram position="B:W14,23,29:B9" moves="9x18x27">Two jumps in one move.</diagram>
    <coach when="must-jump">A jump is possible, so it must be played: in this game, jumping is compulsory.</coach>
    <coach when="second-jump">That was more than one jump in a move: a piece that can jump again must go on.</coach>
  </section>

  <section rule="S4">
    <title>Becoming a king</title>
    <p>A man that reaches the far row is crowned. From then on it is a king.</p>
    <diagram position="B:W21:B27" moves="27-31">The man reaches the far row and gets its crown.</diagram>
    <coach when="crown">A man reached the far row and became a king. It can now step and jump backward too.</coach>
  </section>

  <section rule="S5">
    <title>Winning</title>
    <p>You win when your opponent cannot move: either you have taken all their pieces, or those that are left are blocked.</p>
    <diagram position="B:W29:B18,25" moves="18-22">The white man can neither step nor jump. Black wins.</diagram>
  </section>

  <section rule="S6">
    <title>Where a run of jumps ends</title>
    <ours>The original rule sheet does not say. We follow tournament play.</ours>
    <p>Being crowned ends the move, even if the new king could jump again.</p>
    <p>A piece is jumped only once. A king’s jumps may pass through the square where it started, or end there.</p>
    <diagram position="B:W26,27:B22" moves="22x31">The new king has to wait before it can jump again.</diagram>
    <diagram position="B:W14,15,22,23,29:BK10" moves="10x17x26x19x10">A king goes all the way round.</diagram>
  </section>

  <section rule="S7">
    <title>Draws</title>
    <ours>The original rule sheet does not say. We follow tournament play.</ours>
    <p>Nobody wins if the same position comes up for the third time, with the same player to move.</p>
    <p>It is also a draw after 40 moves by each player in which nothing was taken and no man moved. Even then, a player who cannot move has lost.</p>
    <diagram position="B:WK27:BK6" moves="6-10 27-23 10-6 23-27 6-10 27-23 10-6 23-27">The kings go to and fro until it is a draw.</diagram>
    <coach when="repetition-near">This position has now come up twice. A third time, and the game is a draw: nobody wins.</coach>
    <coach when="stall-near">A draw is near: unless a piece is taken or a man moves, the game ends within ten moves each, and nobody wins.</coach>
  </section>

  <section>
    <title>Stopping early</title>
    <ours>The original rule sheet does not say.</ours>
    <p>A player may resign, and so lose the game. The two players may also agree to a draw.</p>
  </section>
</rule-book>
