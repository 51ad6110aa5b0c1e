<?xml version="1.0" encoding="UTF-8"?>
<rule-book>
  <source>These rules come from a rule sheet that has gaps. Where we filled one, it says “Our addition”.</source>

  <section>
    <title>Setting up</title>
    <p>Each player has twelve checkers on the dark squares, as in Standard Checkers. But in this game White moves first.</p>
    <diagram>The start of a game.</diagram>
  </section>

  <section rule="K1">
    <title>Stacks</title>
    <p>Checkers pile up in stacks of any height. A lone checker is a stack of one.</p>
    <p>A stack belongs to the player whose checker is on top, and it always moves whole.</p>
    <diagram position="W:W22(wbb):B5" moves="22-18">White is on top, so White moves the whole stack.</diagram>
  </section>

  <section rule="K2">
    <title>Stepping</title>
    <p>A stack steps one square diagonally, onto an empty square. With a man on top it goes forward only. With a king on top, the checker with a crown, it may also go back.</p>
    <diagram position="W:W22(b):B4" moves="22-18" arrows="22-17 22-18">Under a man, a stack has two ways to go.</diagram>
    <diagram position="W:WK18(b):B4" moves="18-23" arrows="18-14 18-15 18-22 18-23">Under a king, it has four.</diagram>
  </section>

  <section rule="K3">
    <title>Winning</title>
    <p>You win when your opponent cannot move: either they are on top of no stack, or all their stacks are blocked.</p>
    <diagram position="W:W8,15(b):B4" moves="15-11">Black can neither step nor jump. White wins.</diagram>
  </section>

  <section rule="K4">
    <title>Jumping and taking prisoners</title>
    <ours>The original rule sheet breaks off before this. We follow the stacking games Lasca and Bashni.</ours>
    <p>You jump over an enemy stack next to yours, onto the empty square just beyond. Men jump forward only. If you can jump, you must, and a stack that can jump again must go on. Among several jumps, choose any.</p>
    <p>A jump takes only the top checker, which goes to the bottom of your stack as a prisoner. The rest stays where it is, and belongs to whoever is now on top.</p>
    <p>A square is jumped only once in a move, and being crowned ends the move.</p>
    <p>If you turn on “A Jump Crowns”, rules 8 and 9 replace that last sentence.</p>
    <diagram position="W:W22:B4,18" moves="22x15">The black checker becomes a prisoner.</diagram>
    <diagram position="W:W22:B4,18(ww)" moves="22x15">Taking the top checker frees two white prisoners.</diagram>
    <coach when="must-jump">A jump is possible, so it must be played: in this game, jumping is compulsory.</coach>
    <coach when="imprison">A jump takes only the top checker, which goes under the jumping stack as a prisoner.</coach>
    <coach when="second-jump">That was more than one jump in a move: a stack that can jump again must go on.</coach>
    <coach when="free">Prisoners were freed! With their captor gone, they play for their own side again.</coach>
  </section>

  <section rule="K5">
    <title>A captured king</title>
    <ours>The original rule sheet breaks off before this.</ours>
    <p>A king that is taken prisoner loses its crown. If it is freed later, it is only a man.</p>
    <p>So only a top checker can be a king, and a stack is always some checkers of one colour, with any prisoners beneath them.</p>
    <diagram position="W:W22:B4,K18" moves="22x15">The black king goes under the stack without its crown.</diagram>
    <coach when="take-king">A king was taken prisoner and lost its crown.</coach>
  </section>

  <section rule="K6">
    <title>The far row</title>
    <ours>The original rule sheet promises a way to remove captured pieces, then breaks off.</ours>
    <p>When your stack ends its move on the far row, the man on top is crowned, and all its prisoners leave the game for good.</p>
    <p>A king that comes back to that row unloads its prisoners again, but not if it only passes through in a run of jumps.</p>
    <diagram position="W:W6(bb):B12" moves="6-2">White gets a crown, and two prisoners leave the game.</diagram>
    <coach when="crown">A stack reached the far row, and its top checker became a king. It can now go backward too.</coach>
    <coach when="unload">On the far row a stack unloads its prisoners. They have left the game for good.</coach>
  </section>

  <section rule="K7">
    <title>Draws</title>
    <ours>The original rule sheet breaks off before this.</ours>
    <p>Nobody wins if the same position comes up for the third time, with the same player to move.</p>
    <p>It is also a draw after 40 moves by each player in which nothing was taken, nothing was unloaded and no man moved. Even then, a player who cannot move has lost.</p>
    <diagram position="W:WK27(w):BK6(b)" moves="27-23 6-10 23-27 10-6 27-23 6-10 23-27 10-6">The kings go to and fro until it is a draw.</diagram>
    <coach when="repetition-near">This position has now come up twice. A third time, and the game is a draw: nobody wins.</coach>
    <coach when="stall-near">A draw is near: unless a checker is taken or unloaded, or a man moves, the game ends within ten moves each, and nobody wins.</coach>
  </section>

  <section>
    <title>Stopping early</title>
    <ours>The original rule sheet does not say.</ours>
    <p>A player may resign, and so lose the game. The two players may also agree to a draw.</p>
  </section>

  <section choice="stack-em-crowning">
    <title>Another way to play: a jump crowns</title>
    <p>Turn on “A Jump Crowns” in New Game to add the two rules below. Kings come sooner, and games are shorter. Everything else stays the same.</p>
    <p>The original rule sheet was translated from the English leaflet of the set King Me. A few sentences of its missing part are quoted on the web, with no source. From their wording we believe that they are the leaflet’s, and these two rules come from them.</p>
  </section>

  <section rule="K8" choice="stack-em-crowning">
    <title>Every jump crowns</title>
    <p>With “A Jump Crowns”, the top checker of a jumping stack becomes a king as it lands.</p>
    <p>The new king must go on jumping if it can, backward too. So being crowned never ends a run of jumps, even on the far row.</p>
    <diagram position="W:W22:B4,18,19" moves="22x15x24">The first jump makes a king, and the king jumps backward.</diagram>
    <coach when="crown">A new king! With these rules every jump crowns, and so does the far row.</coach>
  </section>

  <section rule="K9" choice="stack-em-crowning">
    <title>Jumping a stack again</title>
    <ours>The leaflet lets a stack be jumped again, and says no more. We allow it even straight back, and any number of times.</ours>
    <p>With “A Jump Crowns”, a stack can be jumped again in the same move, as long as your opponent’s checker is on top. Each jump takes one more checker.</p>
    <p>If you can jump again, you must. But once your own checker is on top, the stack is yours and you cannot jump it.</p>
    <diagram position="W:W22:B4,18(bb)" moves="22x15x22x15">Over, back and over again: three prisoners.</diagram>
    <diagram position="W:W22:B4,18(bw)" moves="22x15x22">After two jumps White is on top, so the move ends.</diagram>
    <coach when="same-stack">That stack was jumped more than once. With these rules it can be, until it is gone or changes hands.</coach>
  </section>
</rule-book>
