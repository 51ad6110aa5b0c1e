<?xml version="1.0" encoding="UTF-8"?>
<rule-book>
  <source>These rules come from a rule sheet that has gaps. Where we filled one, it says “Our addition”.</source>

  <section>
    <title>The board</title>
    <p>This game is a race, on all 64 squares. The board is turned like a diamond. The corner that points at you is your home, and the far corner is your opponent’s. Each home is marked with a crown.</p>
    <p>Each of your pieces travels to the far home, becomes a king, and comes all the way back. Black moves first.</p>
  </section>

  <section>
    <title>Setting up</title>
    <ours>The original rule sheet’s picture is lost. We use the usual corner camp of race games.</ours>
    <p>Each player has twelve pieces, called men, on the squares around their own home. The homes start empty.</p>
    <diagram>The start of a game.</diagram>
  </section>

  <section rule="C1">
    <title>Stepping</title>
    <p>A man steps to an empty square next to it: straight forward, diagonally forward or sideways, but never back. A king, the piece with a crown, steps in any direction.</p>
    <diagram position="B:Wh6:Bd4" moves="d4-e5" arrows="d4-c5 d4-d5 d4-e5 d4-e4 d4-e3">A man has five ways to go.</diagram>
    <diagram position="B:Wh6:BKd4" moves="d4-c3" arrows="d4-c5 d4-d5 d4-e5 d4-e4 d4-e3 d4-d3 d4-c3 d4-c4">A king has eight.</diagram>
  </section>

  <section rule="C2">
    <title>Jumping</title>
    <p>Instead of stepping, a piece may jump over a neighbour of either colour, onto the empty square just beyond. Nothing is ever taken.</p>
    <p>You never have to jump. You may go on jumping, and stop after any jump. You cannot mix a step and a jump in one move.</p>
    <diagram position="B:Wf5,h6:Bb2,c3,e4" moves="b2-d4-f4-f6">Three jumps in one move, over friends and rivals.</diagram>
    <coach when="second-jump">That was several jumps in one move. Jumps take nothing here, and you may stop after any of them.</coach>
  </section>

  <section rule="C3">
    <title>Where jumps may go</title>
    <ours>The original rule sheet does not say.</ours>
    <p>A piece jumps in the same directions as it steps, so a man never jumps back.</p>
    <p>A run of jumps never lands twice on the same square, nor on the square where it began.</p>
    <diagram position="B:Wd5,h6:Bc6,f4" moves="c6-e4-g4">A man jumps sideways, then forward.</diagram>
  </section>

  <section rule="C4">
    <title>Becoming a king</title>
    <p>A man that lands on the opponent’s home is crowned. At once it makes a free move, which takes it off the home. So both homes are empty at the end of every turn.</p>
    <diagram position="B:Wc5:Bg7" moves="g7-h8-h7">The man is crowned, then steps off the home.</diagram>
    <coach when="crown">A man reached the far home, became a king and made its free move. Now it heads back to its own home.</coach>
  </section>

  <section rule="C5">
    <title>The free move</title>
    <ours>The original rule sheet does not say.</ours>
    <p>Landing on the far home ends the man’s jumps. The free move is any move of a king: one step, or a new run of jumps. It may even end where the man started.</p>
    <diagram position="B:Wg8,e7:Bf6,g7" moves="f6-h8-f8-d6">One jump in, then two jumps out as a king.</diagram>
  </section>

  <section rule="C6">
    <title>Coming home</title>
    <p>A king that lands on its own home has finished its trip. It leaves the board at once, and that ends the move.</p>
    <diagram position="B:Wf6:BKb2,e3" moves="b2-a1">The king is home.</diagram>
    <coach when="go-home">A king came home and left the board. The first player to bring every piece home wins.</coach>
  </section>

  <section rule="C7">
    <title>Kings and the far home</title>
    <ours>The original rule sheet does not say.</ours>
    <p>A king may pass through the opponent’s home in a run of jumps, but it may not stop there.</p>
    <diagram position="B:Wg7,h7:BKf6" moves="f6-h8-h6">The king jumps in and straight out again.</diagram>
  </section>

  <section rule="C8">
    <title>Winning</title>
    <p>The first player whose pieces have all come home wins.</p>
    <diagram position="B:We5,f6:BKb2" moves="b2-a1">The last black king comes home. Black wins.</diagram>
  </section>

  <section rule="C9">
    <title>Passing</title>
    <ours>The original rule sheet does not say.</ours>
    <p>If you have no move at all, you pass, and your opponent plays again. You may not pass at any other time.</p>
    <diagram position="B:Wg2,h2,f3,h3:Bh1" moves="pass f3-e2">The black man is shut in, so White plays again.</diagram>
    <coach when="pass">A player with no move at all passes, and the other plays again.</coach>
  </section>

  <section rule="C10">
    <title>A stalled race</title>
    <ours>The original rule sheet does not say. Without this rule, men that never move could wall off a home for ever.</ours>
    <p>Your distance to go is the number of rows that all your pieces still have to travel. For a king, count the rows to its own home. For a man, count the rows to the far home, and add 14 for the way back.</p>
    <p>The race has stalled after 40 moves by each player in which neither made that distance shorter than ever before.</p>
    <p>If just one player then still has a man on one of their twelve starting squares, that player loses. Otherwise it is a draw. Repeating a position is never a draw in this game.</p>
    <diagram position="B:WKe3,Kc5:Bb2,Kf5" marks="b2">This black man never left its camp. If the race stalls now, Black loses.</diagram>
    <coach when="stall-near">The race is stalling: unless someone gets further than ever before, it ends within ten moves each. A man still on a starting square could lose it.</coach>
  </section>

  <section>
    <title>Stopping early</title>
    <ours>The original rule sheet does not say.</ours>
    <p>A player may resign, and so lose the game. The two players may also agree to a draw.</p>
  </section>
</rule-book>
